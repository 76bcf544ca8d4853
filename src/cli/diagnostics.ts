/** What `debug` loads. */
import pino from "pino";
import { masked } from "../core/secrets/index.js";

export const logger = pino(
  {
    level: "debug",
    base: { name: "safe-exec", pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: {
      log: ({ error, ...details }) =>
        masked({ ...details, error: error instanceof Error ? pino.stdSerializers.err(error) : error }),
    },
  },
  pino.destination({ dest: 2, sync: true }),
);
