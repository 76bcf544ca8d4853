import { createRequire } from "node:module";
import type { Logger } from "pino";
import { isSet } from "../model/environment.js";

/** Writes a JSON line to stderr when SAFE_EXEC_DEBUG is set. The logger masks secrets, so it lies above this layer and is reached by its file. */
export function debug(message: string, details: Record<string, unknown> = {}): void {
  if (!isSet(process.env.SAFE_EXEC_DEBUG)) return;
  const { logger }: { logger: Logger } = createRequire(__filename)("./diagnostics.cjs");
  logger.debug(details, message);
}
