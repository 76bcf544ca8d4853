// What an agent asks for, and everything else that decides what it will do.
import type { Environment } from "./environment.js";
import type { Terms } from "./terms.js";

/** `write` replaces a whole file and `edit` changes part of one. `search` prints the lines that match. Paths are absolute. */
export type FileOperation =
  | { action: "search"; path: string; glob?: string }
  | { action: "read" | "write" | "edit" | "delete"; path: string }
  | { action: "move"; path: string; to: string };

/** The shells whose commands can be read. Each but bash is also the name of its language. */
export const SHELLS = ["bash", "zsh", "powershell", "cmd"] as const;
export type ShellName = (typeof SHELLS)[number];

export interface ShellChoice {
  /** By default bash. */
  shell?: ShellName;
  /** The host may use this one instead, and does not tell. The stricter reading counts. */
  orShell?: ShellName;
}

export interface ShellAction extends ShellChoice {
  kind?: "shell";
  command: string;
}

/** A call of a host's file tool. What it writes is the subject's `input`. */
export interface FileAction {
  kind: "file";
  /** A rendering, for people and the log. It is never parsed and never run. */
  command: string;
  tool: string;
  operations: FileOperation[];
}

/** A call of any other tool, such as one of an MCP server. */
export interface ToolAction {
  kind: "tool";
  /** A rendering, for lists and the log, which may leave long arguments out. It is never run. */
  command: string;
  /** As the host spells it, with the server's name. */
  tool: string;
  arguments: Record<string, unknown>;
}

export type Action = ShellAction | FileAction | ToolAction;

/** What a command gets on stdin. `idle` is an open pipe on which nothing has arrived, or a device, which is not read. */
export type Input =
  { kind: "none" | "terminal" | "idle" } | { kind: "complete" | "oversized" | "unfinished"; bytes: Buffer };

/** The most input that is kept with a request. */
export const MAX_INPUT_BYTES = 1024 * 1024;

/** An action together with everything that decides what it will do. */
export type Subject = Action & { cwd: string; env: Environment; input: Input; terms?: Terms };

/** The action alone, without the rest of the object that holds it. */
export function actionOf(action: Action): Action {
  const { command } = action;
  if (action.kind === "file") return { kind: "file", command, tool: action.tool, operations: action.operations };
  if (action.kind === "tool") return { kind: "tool", command, tool: action.tool, arguments: action.arguments };
  const [shell, { orShell }] = [otherShell(action), action];
  return { command, ...(shell && { shell }), ...(orShell && { orShell }) };
}

/** An action's shell, unless that is bash, which goes without saying wherever an action is stored or shown. */
export function otherShell(action: { kind?: string; shell?: ShellName } | undefined): ShellName | undefined {
  return action?.shell === "bash" ? undefined : action?.shell;
}

/** Throws unless `name` is a shell's. */
export function shellNamed(name: unknown): ShellName {
  const shell = SHELLS.find((each) => each === name);
  if (!shell) throw new TypeError(`Unknown shell ${JSON.stringify(name)}. The shells are: ${SHELLS.join(", ")}.`);
  return shell;
}
