import type { Input } from "../../model/action.js";
import type { Environment } from "../../model/environment.js";
import type { Terms } from "../../model/terms.js";
import type { Verdict } from "../../model/verdict.js";
import type { Request, Requester } from "../requests/records.js";
import type { Entry } from "../requests/state.js";
import type { Queue } from "../requests/store.js";
import type { Wait } from "../requests/wait.js";
import type { Settings } from "../settings/load.js";

/** One command that a wrapper, hook, plugin or shim wants to let through. */
export interface Call {
  command: string;
  cwd: string;
  /** The environment that the command would get. */
  env: Environment;
  /** The environment that settings come from. Nothing that a model chose belongs in it. */
  hostEnv: Environment;
  requester: Requester;
  /** What the caller knows and `assess` does not. */
  terms?: Terms;
  /** Whether the command will be confined if it runs without a person's approval. For the log. */
  confined?: (settings: Settings) => boolean;
  /** Set when stdin may carry input. It is called at most once, and only if the command cannot simply run. */
  readInput?: () => Promise<Input>;
  /** What stdin is otherwise. */
  stdinIsTerminal?: boolean;
  /** Who starts an approved command: this process, or a host that only takes its answer. */
  runBy: "requester" | "host";
  /** `host`: as long as `hostWait` says. */
  wait?: Wait | "host";
  /** The longest wait that the host's own deadline leaves room for. It limits a wait of `host`. */
  maxWait?: number;
  /** When the host must have its answer, by `performance.now()`. */
  deadline?: number;
  /** Ends a wait early. The request stays pending. */
  signal?: AbortSignal;
  /** Called as a wait begins, when an approver can already see the request. */
  onWait?: (entry: Entry) => void;
}

export type Outcome =
  | {
      kind: "run";
      settings: Settings;
      /** Absent when the guard is off. */
      verdict?: Verdict;
      /** A person said yes to this call, to a command that it is part of, or to its like. It runs unconfined. */
      byPerson?: boolean;
      /** What `readInput` consumed, which the command must still get. */
      input?: Input;
      /** The request whose approval this run spends. Report its status with `finishRun`. */
      approved?: { queue: Queue; request: Request };
      /** The copy that was kept for a run under a standing approval. Report the run's end with `noteAfter`. */
      copy?: string;
      /** A failure that did not stop the command. */
      warning?: Error;
    }
  | { kind: "denied"; verdict: Verdict }
  /** The command must not run here. `entry.state` says why: pending, rejected, expired or run by another process. */
  | { kind: "request"; queue: Queue; entry: Entry; warning?: Error };
