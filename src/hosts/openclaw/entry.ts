/**
 * The module that OpenClaw imports. A Gateway carries on unguarded when a plugin fails to load, so this one only
 * registers handlers. They load the guard when they are called, and block the call if that fails.
 */
import { createRequire } from "node:module";
import { type Api, HOOK_TIMEOUT_MS, PLUGIN_ID, sessionOf } from "./api.js";
import type * as Guard from "./plugin.js";

/** Of several plugins that rewrite a call, the last one wins. */
const LAST = -1_000_000;

function guard(): typeof Guard {
  return createRequire(import.meta.url)("./skills/safe-exec/dist/openclaw.cjs");
}

function broken(error: unknown): string {
  const [cause] = String(error instanceof Error ? error.message : error).split("\n");
  return `safe-exec: the plugin is broken, so tool calls are blocked: ${cause}\nTo repair it, the user runs: safe-exec setup openclaw`;
}

export default {
  id: PLUGIN_ID,
  name: "SafeExec",
  register(api: Api): void {
    api.on(
      "before_tool_call",
      async (event, context) => {
        try {
          return await guard().beforeToolCall(api, event, context);
        } catch (error) {
          return { block: true, blockReason: `${broken(error)}\nAgent: stop and tell the user.` };
        }
      },
      { timeoutMs: HOOK_TIMEOUT_MS, priority: LAST },
    );
    api.on("after_tool_call", async (event, context) => {
      try {
        guard().afterToolCall(api, event, context);
      } catch (error) {
        api.logger.warn(broken(error));
      }
    });
    // So that a wrapper or shim inside the command adds to the same record of the session.
    api.on("resolve_exec_env", (_event, context) => ({ SAFE_EXEC_SESSION: sessionOf(context) ?? "" }));
    // OpenClaw logs an error from this hook, and stores the message.
    api.on("before_message_write", (event, context) => guard().beforeMessageWrite(event, context));
    api.registerCommand({
      name: PLUGIN_ID,
      description: "List, approve or reject the commands that safe-exec holds",
      acceptsArgs: true,
      requireAuth: true,
      requiredScopes: ["operator.approvals"],
      async handler(context) {
        try {
          return { text: await guard().chatCommand(context) };
        } catch (error) {
          return { text: broken(error) };
        }
      },
    });
  },
};
