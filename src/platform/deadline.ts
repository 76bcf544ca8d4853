import { Script } from "node:vm";
import { LimitReached } from "../model/limits.js";

/** A script reaches only globals, and a context of its own would take a millisecond to make. */
const WORK = "safe-exec.work";
let script: Script | undefined;

/** A regular expression can backtrack for ever, and only a script's timeout can interrupt one. */
export function withDeadline<T>(work: () => T, timeout: number): T {
  script ??= new Script(`globalThis[Symbol.for("${WORK}")]()`);
  Reflect.set(globalThis, Symbol.for(WORK), work);
  try {
    return script.runInThisContext({ timeout, displayErrors: false });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new LimitReached("time") : error;
  } finally {
    Reflect.deleteProperty(globalThis, Symbol.for(WORK));
  }
}
