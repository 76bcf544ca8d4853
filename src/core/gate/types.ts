import type { Input, Subject } from "../../model/action.js";
import type { Coverage } from "../../model/coverage.js";
import type { Environment } from "../../model/environment.js";
import type { Added, Terms } from "../../model/terms.js";
import type { Verdict } from "../../model/verdict.js";
import type { Caller, Rated, StoredPermit } from "../permits/types.js";
import type { Entry } from "../requests/state.js";
import type { Wait } from "../requests/wait.js";
import type { Settings } from "../settings/load.js";

/** One action that a wrapper, hook, plugin or shim wants to let through. */
export type Call = Caller & {
  /** The environment that the command would get. */
  env: Environment;
  /** The environment that settings come from. Nothing that a model chose belongs in it. */
  hostEnv: Environment;
  /** What the caller knows and `assess` does not. */
  terms?: Terms;
  /** Whether the command will be confined if it runs without a person's approval. For the log. */
  confined?: (settings: Settings) => boolean;
  /** Set when stdin may carry input. It is called at most once, and only if the command cannot simply run. */
  readInput?: () => Promise<Input>;
  /** The command stands for typed keys or a scheduled job, so it may run elsewhere or later. */
  isIndirect?: boolean;
  /** What stdin is otherwise. */
  stdinIsTerminal?: boolean;
  /** `host`: as long as `hostWait` says. */
  wait?: Wait | "host";
  /** The longest wait that the host's own deadline leaves room for. It limits a wait of `host`. */
  maxWait?: number;
  /** When the host must have its answer, by `performance.now()`. */
  deadline?: number;
  /** Set by a host that can put a question to a person itself. It must then heed the run's `question`. */
  prompt?: {
    /** Whether a question about this call would reach a person. */
    isAttended(): boolean;
    /** The call is a subagent's, and may come while the main agent's is still open. */
    isAside: boolean;
  };
  /** Ends a wait early. The request stays pending. */
  signal?: AbortSignal;
  /** Called as a wait begins, when an approver can already see the request. */
  onWait?: (entry: Entry) => void;
};

/** What an agent's session has done so far. */
export interface SessionCheck {
  /** The temporary trees among the verdict's targets that the session made. */
  ownTrees(verdict: Verdict): string[];
  /** Marks the findings under which nothing would be lost at this moment. */
  markMoot(subject: Subject, verdict: Verdict): Verdict;
  findings(subject: Subject, verdict: Verdict): Added[];
  noteRun(subject: Subject, verdict: Verdict, byPerson: boolean): void;
  noteRequest(subject: Subject, verdict: Verdict, id: string): void;
}

/** What looks at more than the action itself. */
export interface Checks {
  /** Nothing if the call has no session, or nothing to do with its record. */
  session(rated: Rated): SessionCheck | undefined;
  skills(rated: Rated): Added[];
  /** Asked only if the settings name a reviewer. `failure` says why there was no answer. */
  reviewer(rated: Rated, hostEnv: Environment): Promise<{ finding?: Added; failure?: string }>;
}

/** A checkpoint. It belongs to no step until it is opened, so one whose action does not run needs no tidying. */
export interface Checkpoint {
  coverage: Coverage;
  /** Makes it the start of a step, under the id of the request if there is one. Gives the step's id. */
  open(requestId?: string): string | undefined;
}

export interface Recovery {
  /**
   * Nothing if undo is off or the action only reads. It does not throw: what a failure leaves uncovered is in
   * `coverage`. `permits` are those on which the action is about to run.
   */
  checkpoint(matter: Matter, permits: readonly StoredPermit[]): Checkpoint | undefined;
  /** What would be lost, and what a copy would cover. */
  impact(matter: Matter): { lines: string[]; undo: { possible: string; text: string; omits: string[] } };
  /** The action of a step that waited at a host's prompt was started at this Unix time in milliseconds, or later. */
  begin(step: string, at: number, settings: Settings): void;
  /** The step's action has ended, or never started. */
  close(step: string, settings: Settings): void;
}

/** The parts that lie above the core. */
export interface Parts {
  checks: Checks;
  recovery: Recovery;
}

/** A call as the gate knows it. The subject's terms hold what the checks have added. */
export interface Matter extends Rated {
  call: Call;
  parts: Parts;
  session?: SessionCheck;
  reviewerFailure?: string;
  /** Why the guard is off. The verdict is then only for the log and the checkpoint. */
  off?: { reason: string; isRated: boolean };
}

/** How an action ended. A host may not tell the status. */
export interface Ending {
  exitCode?: number;
  truncated?: boolean;
  /** When the host started it, in Unix milliseconds. */
  startedAt?: number;
  /** It has not ended, and goes on in the background. */
  isRunning?: boolean;
}

export interface Run {
  kind: "run";
  settings: Settings;
  /** Absent when the guard is off. */
  verdict?: Verdict;
  /** A person said yes to this call, to a command that it is part of, or to its like. It runs unconfined. */
  byPerson: boolean;
  /** What `readInput` consumed, which the command must still get. */
  input: Input;
  /** The request whose approval this run spends. */
  requestId?: string;
  /** Set only for a call with `prompt`: it may run if a person says yes to this. */
  question?: string;
  /** A failure that did not stop the command. */
  warning?: unknown;
  /** Closes the step and logs the outcome. The action has run, so a failure is returned as a warning. */
  finish(ending: Ending): unknown;
  /** Logs that the action could not be started after all. */
  abandon(cause: string): void;
}

export type Outcome =
  | Run
  | { kind: "denied"; verdict: Verdict }
  /** The command must not run here. `entry.state` says why: pending, rejected, expired or run by another process. */
  | { kind: "request"; settings: Settings; entry: Entry; warning?: Error };
