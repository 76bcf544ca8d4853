/** What reading a command finds, whichever languages it is written in. */

import type { Language, NamedRule } from "../../catalogue/schema.js";
import type { Doubt } from "../../model/doubt.js";
import type { EffectKind } from "../../model/effect.js";
import type { Source, Value } from "../../model/value.js";
import type { Machine, Target } from "../../paths/targets.js";
import type { Origin } from "./origin.js";
import type { Subject } from "./specs/conditions.js";

export interface Invocation {
  words: readonly Value[];
  cwd: string;
  origin: Origin;
  machine?: Machine;
  exported?: Record<string, string>;
  /** The rules on this program, each set with the arguments as its tool spec reads them. */
  checks: { rules: readonly NamedRule[]; subject: Subject; custom?: boolean }[];
  /** The wrapper that starts it. */
  parent?: Invocation;
  repeated: boolean;
}

export interface Argument {
  /** In lower case, with spaces between its words. */
  name: string;
  /** Its value, or those in its list. */
  texts: string[];
  /** The arguments of the same object, itself among them. */
  siblings: Argument[];
  /** The argument that holds that object. */
  parent?: Argument;
}

/** Both are spelt as an argument's name is. The server is empty for a host's own tool, and absent if it is not told. */
export interface ToolName {
  server?: string;
  tool: string;
}

export interface ToolCall {
  names: ToolName[];
  /** At any depth. */
  arguments: Argument[];
}

export interface Effect {
  kind: EffectKind;
  origin: Origin;
  /** Absent for what the shell does itself, such as a redirection. */
  invocation: Invocation | undefined;
  remote: boolean;
  target?: Target;
  recursive?: boolean;
  language?: Language;
  detail?: string;
  /** The variable's value has the shape of a credential. */
  credential?: boolean;
  /** For `opaque`, whose `detail` is the cause that rules go by. */
  doubt?: Doubt;
  /** For `call`, whose `detail` is the act, if that is known. */
  call?: ToolCall;
  /** For `read`: tells where the content ends up. */
  source?: Source;
  /** For a write: what is written, if that is known. */
  content?: Value;
}

export interface Description {
  invocations: Invocation[];
  effects: Effect[];
  scripts: Map<string, string>;
  executed: Set<string>;
}
