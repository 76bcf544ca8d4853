// What the plugin keeps between calls. It lives on the global object, so that reloading the plugin forgets nothing.
import type { Outcome } from "../../core/gate/types.js";
import type { Draft } from "./keys.js";
import type { Listener } from "./listener.js";

const MAX_ENTRIES = 2000;

/** A background command or an operator's terminal, into which a model can type. */
export interface Program {
  /** Missing if the guard did not see it start. */
  command?: string;
  cwd: string;
  isTerminal: boolean;
  /** It runs where confinement cannot follow. */
  unconfined?: boolean;
  listener?: Listener;
  draft?: Draft;
  /** Entered lines that end in a backslash. */
  continued?: string;
}

/** A call that was let through and has not ended. */
export interface Flight {
  command: string;
  cwd: string;
  outcome: Extract<Outcome, { kind: "run" }>;
  isExec: boolean;
}

/** Forgets its oldest entry when it is full, since nothing tells of a turn that was cut short. */
class Recent<Value> extends Map<string, Value> {
  override set(key: string, value: Value): this {
    this.delete(key);
    if (this.size >= MAX_ENTRIES) this.delete(this.keys().next().value as string);
    return super.set(key, value);
  }
}

function blank() {
  return {
    /** By tool call, and then by background session. */
    flights: new Recent<Flight>(),
    /** By session of `process` or `terminal`. */
    programs: new Recent<Program>(),
    /** By tool call: takes back the keys of a call that then fails. */
    untype: new Recent<() => void>(),
    /** By chat sender and request: the seal of what they were shown. */
    shown: new Recent<string>(),
    /** The sessions in which the chat command has been used. */
    commanded: new Recent<true>(),
  };
}

const KEY = Symbol.for("safe-exec.openclaw.1");
const holder = globalThis as { [KEY]?: ReturnType<typeof blank> };
holder[KEY] ??= blank();

export const memory = holder[KEY];
