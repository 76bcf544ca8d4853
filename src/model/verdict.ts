import type { EffectKind } from "./effect.js";
import type { RuleProperties } from "./properties.js";
import type { Risk } from "./risk.js";

/**
 * A read-only view of the file system. Paths are absolute. Only `kind` can say that a path is missing: where it finds
 * something, `undefined` from the other methods means that it cannot be read.
 */
export interface FileView {
  /** Does not follow a symlink in the last component. `unreadable`: whether anything is there cannot be told. */
  kind(path: string): "file" | "directory" | "symlink" | "other" | "unreadable" | undefined;
  readLink(path: string): string | undefined;
  list(directory: string): string[] | undefined;
  /** At most `limit` bytes from the start of a regular file. */
  read(path: string, limit: number): Uint8Array | undefined;
  /** Only for a disk whose names ignore case: the path, which exists and holds no symlink, as the disk spells it. */
  trueName?(path: string): string | undefined;
}

export interface Context {
  cwd: string;
  /** Where the agent was started, which decides the workspace. By default `cwd`. */
  project?: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  files: FileView;
  /**
   * What the command will get on stdin: its text if the guard has it, `"unseen"` for a pipe or file that it
   * has not read, nothing for a terminal or an empty input.
   */
  input?: { text: string } | "unseen";
  /**
   * For auditing code rather than deciding on a command: files in every language are read, what is uncertain in them
   * is reported too, and each effect and invocation says where it stands.
   */
  thorough?: boolean;
}

/** Half-open UTF-16 offsets into the rated command. */
export interface Span {
  start: number;
  end: number;
}

export interface Finding extends RuleProperties {
  rule: string;
  risk: Risk;
  reason: string;
  safer?: string;
  span: Span;
  /** The simple command that matched, which may lie in a script or a quoted string. */
  text: string;
  /** The path or statement that it is about. */
  target?: string;
  /** Part of `target` is not known. */
  precision?: "unknown";
  /** The script and line that hold `text`, when the command line does not. */
  file?: string;
  line?: number;
  /** The rule refuses outright. */
  deny?: true;
  /** What `mootIf` names is so at this moment. */
  moot?: true;
}

/** Given only for a `thorough` context. */
export type Whereabouts = Partial<Pick<Finding, "span" | "file" | "line">>;

/** One thing that the command would do. */
export interface EffectSummary extends Whereabouts {
  kind: EffectKind;
  program: string;
  /** An absolute path with symlinks resolved, a glob, or a path with `…` for the parts that are not known. */
  path?: string;
  /** `exact`: `path` is one file or tree. `glob`: it selects several. `unknown`: part of it is not known. */
  precision?: "exact" | "glob" | "unknown";
  /** `path`, or the address that is fetched, with the marks of model/value.ts. Absent if it has none. */
  pattern?: string;
  /** An index into the verdict's `invocations`. Absent for what the shell does itself. */
  invocation?: number;
  recursive?: boolean;
  /** The path's classes, such as `workspace`, `build`, `home`, `secret` or `temp`. */
  classes?: string[];
  /** The address, statement, variable or cause. */
  detail?: string;
  /** For `read`: where the content ends up. */
  reaches?: ("screen" | "network" | "login" | "file")[];
  /** For a write: the content comes from the network. */
  downloaded?: true;
  /** For a write: the file whose content it is. */
  from?: string;
  /** It happens on another host or in a container. */
  remote?: true;
}

/** One program that would start, after expansion. A wrapper and the program it wraps are both listed. */
export interface InvocationSummary extends Whereabouts {
  /** Parts that are not known read `…`. Globs are left unexpanded. */
  argv: string[];
  cwd: string;
  /** The same with the marks of model/value.ts. Code that asks what is known of them reads these. */
  marked: { argv: string[]; cwd: string; exported?: Record<string, string> };
  /** The ids of the rules that it matched. */
  rules: string[];
  /** It stands in a loop whose number of turns is not known. */
  repeated?: true;
  /** The variables that the command line itself has exported to it. One that it has unset is empty. */
  exported?: Record<string, string>;
  remote?: true;
}

export type Decision = "run" | "hold" | "deny";

export interface Verdict {
  risk: Risk;
  /** Highest first. */
  findings: Finding[];
  workspace?: string;
  effects: EffectSummary[];
  invocations: InvocationSummary[];
  /** The files that were read as code, with the content that was rated. */
  scripts: { path: string; text: string }[];
  /** The local files that would run as code, whether or not they could be read. */
  executed: string[];
}
