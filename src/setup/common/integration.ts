// What `setup`, `status` and `doctor` need to know about one way of intercepting commands.

import type { Settings } from "../../core/settings/load.js";
import type { Environment } from "../../model/environment.js";

/** The user's machine, as the command that they typed sees it. */
export interface Machine {
  home: string;
  cwd: string;
  env: Environment;
  /** Defaults stand in if the file is broken. */
  settings: Settings;
  /** Absolute paths of Node, of this package's root, and of its `bin/safe-exec`. */
  node: string;
  root: string;
  launcher: string;
}

/** A text file's content. Without `before` the file is new; without `after` it is deleted. */
export interface FileChange {
  file: string;
  before?: string;
  after?: string;
}

/** Any other change. `summary` reads like "Install the plugin with: openclaw plugins install ...". */
export interface Action {
  summary: string;
  apply(): void | Promise<void>;
}

/** Making a plan changes nothing. `setup` shows it, and applies it in order unless `--dry-run` is given. */
export interface Plan {
  /** Empty when everything is already as wanted. */
  changes: (FileChange | Action)[];
  /** What the user still has to do, a sentence each. */
  next: string[];
  /** A removal after which the shims stay, since another agent may use them. */
  leavesShims?: boolean;
}

export interface SetupOptions {
  /** `--shims` or `--no-shims`, if either was given. */
  shims?: boolean;
  /** Asks a yes-or-no question. The answer is no where nobody can be asked. */
  confirm(question: string): Promise<boolean>;
}

export interface Check {
  /** Only a `fault` makes `doctor` fail. */
  state: "ok" | "warning" | "fault";
  message: string;
  remedy?: string;
}

/** A method reports what it cannot read or do by throwing a GuardError. */
export interface Integration {
  /** As typed after `setup`. */
  name: string;
  title: string;
  /** Whether the host is on this machine. */
  detect(machine: Machine): boolean;
  /** Whether the host's settings name the guard. It reads files and starts nothing. */
  installed(machine: Machine): boolean;
  /** The setting with which the host ignores an installed guard, if there is one. */
  obstacle?(machine: Machine): string | undefined;
  plan(machine: Machine, options: SetupOptions): Plan | Promise<Plan>;
  planRemoval(machine: Machine): Plan | Promise<Plan>;
  /** Passes a canary through the installed integration, as the host would. It leaves no pending request. */
  prove(machine: Machine): Promise<Check[]>;
  /** The routes to a shell or a file that it does not see, a sentence each. */
  unguarded(machine: Machine): string[];
}

/** The part that differs with how a host takes its hook. */
export type Installer = Omit<Integration, "name" | "title" | "detect" | "unguarded">;
