// How the guard's own plugins talk to the hook.
import type { Dialect } from "./host.js";
import { fieldsAt, numberOf, optional, required } from "./payload.js";

export const PLUGIN_DIALECT: Pick<Dialect, "read" | "ending" | "deny"> = {
  read: (payload) => ({
    tool: required(payload, "tool"),
    input: fieldsAt(payload, "args"),
    id: optional(payload, "callID"),
    cwd: optional(payload, "cwd"),
    session: optional(payload, "sessionID"),
  }),
  ending: (payload) => ({ exitCode: numberOf(payload.exit) }),
  deny: (reason) => ({ decision: "deny", reason }),
};
