// All that the guard knows about a host that starts `safe-exec hook`. The descriptions are in ../agents.
import type { ShellChoice } from "../../model/action.js";
import type { Environment } from "../../model/environment.js";
import type { Fields } from "./payload.js";
import type { Tool } from "./tools.js";

/** The longest wait for a person, and the time to act on the answer. */
export const HOOK_SECONDS = 330;
/** What the hook gets after a call, to record what changed. */
export const AFTER_SECONDS = 30;

export interface ToolCall {
  tool: string;
  input: Fields;
  /** The same in the events before and after the call. */
  id?: string;
  /** Where the call runs, unless its arguments say. By default the project. */
  cwd?: string;
  /** Where the agent was started. By default `cwd`. */
  project?: string;
  session?: string;
}

/** What the event after a call says. A `running` command is in the background, and a `blocked` one never started. */
export type Report = { exitCode?: number } | "running" | "blocked";

/** A host's own prompt, for `askIn: "host"`. It lists only what has been seen to reach a person on the real host. */
export interface Prompt {
  /** The payload's field that names the permission mode, and the modes in which the question goes here. */
  modeField: string;
  modes: string[];
  /** The variables, with their values, by which the host says that a person is at its terminal. */
  attended: Record<string, string>;
  /** The payload's field that marks a subagent's call. */
  asideField: string;
  /** The field in which the event after a call gives the milliseconds that it ran, without the wait at the prompt. */
  durationField: string;
  /** A hook on this event can answer in the person's place. The queue stays if one of the files names it. */
  standIn: { event: string; files(account: Account, project: string): string[] };
  ask(question: string): unknown;
}

/** How a host and the hook talk. */
export interface Dialect {
  /** As typed after `hook` and `setup`. */
  name: string;
  read(payload: Fields, env: Environment): ToolCall;
  /** The shell that runs its commands, if that is not always bash. */
  shell?(env: Environment): ShellChoice;
  /** Its shell and file tools. */
  tools: Record<string, Tool>;
  /** Its own tools that change no file, or only through calls that come to the hook in turn. */
  harmless: string[];
  /** Reads the event after a call. By default the call has ended, with no known status. */
  ending?(payload: Fields, call: ToolCall): Report;
  deny(reason: string): unknown;
  /** Or why questions cannot go there. Without it, that has not been tried. */
  prompt?: Prompt | string;
  /** Only for a host that takes silence for a failure. */
  allow?: unknown;
  /** The seconds that the host gives a hook unless its settings say otherwise. */
  timeout: number;
  /** Another host that runs this one's hooks, if the payload is from there. */
  guest?(payload: Fields): Dialect | undefined;
  /** Its shell stays where a command left it, and a call without `cwd` runs there. */
  keepsDirectory?: true;
  /** Files in which the host has the model keep its plans and notes, and rewrite them whole. */
  notes?: RegExp;
  /** A project's files from which the host adds to a hook's environment. */
  environmentFiles?: string[];
}

export interface Account {
  home: string;
  env: Environment;
}

export interface HookEvent {
  name: string;
  /** It comes after the call. */
  isAfter?: true;
  /** Without one, the hook is called for every tool. */
  matcher?: string;
}

/** Settings that list, for each event, the commands to run. */
export interface HookSettings {
  /** Each file that needs the hook. */
  files(account: Account): string[];
  format: "json" | "yaml" | "toml";
  /** What the host reads besides plain JSON. */
  tolerates?: ("comments" | "a byte order mark")[];
  /** What a file needs at its top level besides the hooks. */
  header?: Fields;
  /** The file goes once it holds no hooks. */
  isOnlyForHooks?: true;
  /** The path at which the events' lists lie. */
  under: string[];
  /** All events share the one list at `under`, and this field of an entry names its event. */
  eventField?: string;
  events: HookEvent[];
  entry(command: string, seconds: number, event: HookEvent): Fields;
  /** The seconds that the hook gets before a call, if not HOOK_SECONDS. */
  seconds?: number;
  /** How many of the units of an entry's `timeout` make a second, if not one. */
  unitsPerSecond?: number;
  /** Cursor appends a here-document, which reaches the hook only if the command is one group. */
  isGrouped?: true;
  /** Side routes among `tools`. An entry that misses only these still guards the shell and the files. */
  lesser?: string[];
  /** A shell command, as the host would put it to the hook. */
  shellCall(command: string, cwd: string, event: string): unknown;
}

/** A module that the host loads, and that starts the hook. */
export interface Plugin {
  file(account: Account): string;
  /**
   * Its JavaScript. `await before(payload)` gives the reason for a refusal, if there is one, and throws if the hook
   * fails. `await after(payload)` never throws. `HARMLESS` lists the tools that need neither.
   */
  source: string;
  /** JavaScript that puts the shell `command` to the loaded `plugin` as the host would, and throws a refusal. */
  shellCall: string;
}

export interface Host<Install = HookSettings | Plugin> extends Dialect {
  title: string;
  /** One of these on PATH shows that the host is installed. */
  programs: string[];
  install: Install;
  /** Variables with which the host skips the hook. Checks that need code are in setup/agents. */
  switches?: string[];
  /** What the user has to do after `setup`. */
  next: string;
  /** The routes to a shell or a file that the hook does not see, a sentence each. */
  unguarded: string[];
}
