// OpenCode has no command hooks. It gets a small plugin that starts the hook, through the API of version 1 or 2.

import { join } from "node:path";
import { quoteAsStored } from "../../platform/quote.js";
import { chosen } from "../common/shells.js";
import { HOOK_SECONDS, type Host, type Plugin } from "../hook/host.js";
import { optional } from "../hook/payload.js";
import { PLUGIN_DIALECT } from "../hook/plugin-style.js";
import { access, edit, patch, search, shell, type Tool, write } from "../hook/tools.js";

const SOURCE = `// Whatever is thrown before a call blocks it, and its message reaches the model.
async function check(call) {
  const reason = await before(call);
  if (reason) throw new Error(reason);
}

// OpenCode 1
export const SafeExec = async ({ directory }) => {
  const running = new Map();
  async function end({ sessionID, callID }, exit) {
    const call = running.get(sessionID + callID);
    if (running.delete(sessionID + callID)) await after({ ...call, exit });
  }
  return {
    "tool.execute.before": async ({ tool, sessionID, callID }, { args }) => {
      if (HARMLESS.includes(tool)) return;
      const call = { tool, sessionID, callID, args: args ?? {}, cwd: directory };
      await check(call);
      running.set(sessionID + callID, call);
    },
    "tool.execute.after": (call, result) => end(call, call.tool === "bash" ? result?.metadata?.exit : undefined),
    // A call that fails shows only here.
    event: async ({ event }) => {
      if (event.properties?.part?.state?.status === "error") await end(event.properties.part);
    },
  };
};

// OpenCode 2. Version 1 calls this too, with no tools to hook.
async function setup({ tool, location }) {
  // The calls that a script makes all come under the script's id, so they go without one.
  const scripts = new Set();
  const callOf = ({ tool, sessionID, id, input }) => {
    const callID = tool !== "execute" && scripts.has(sessionID + id) ? undefined : id;
    return { tool, sessionID, callID, args: input ?? {}, cwd: location.directory };
  };
  await tool?.hook("execute.before", async (event) => {
    if (!HARMLESS.includes(event.tool)) await check(callOf(event));
    if (event.tool === "execute") scripts.add(event.sessionID + event.id);
  });
  await tool?.hook("execute.after", async (event) => {
    const { status, exit } = (event.tool === "shell" && event.result?.output) || {};
    if (!HARMLESS.includes(event.tool) && status !== "running") await after({ ...callOf(event), exit });
    if (event.tool === "execute") scripts.delete(event.sessionID + event.id);
  });
}

export default { id: "safe-exec", server: SafeExec, setup };
`;

/** Version 1 says `filePath`, and version 2 `path`. A call with both is rated for both. */
function eitherPath(tool: (path: string) => Tool): Tool {
  return (input, place) => {
    const names = ["filePath", "path"].filter((name) => input[name] != null);
    const operations = (names.length > 0 ? names : ["path"]).map((name) => tool(name)(input, place));
    return { ...operations[0], accesses: operations.flatMap(({ accesses = [] }) => accesses) };
  };
}

/** A script reaches files and commands only through tools, whose calls come to the hook. It has `fetch` of its own. */
const script: Tool = (input) => {
  const code = optional(input, "code");
  if (code === undefined) return {};
  return /\bfetch\b/.test(code) ? { command: quoteAsStored(["node", "-e", code]) } : { accesses: [] };
};

export const opencode: Host<Plugin> = {
  name: "opencode",
  title: "OpenCode",
  programs: ["opencode", "opencode2"],
  install: {
    file: ({ env, home }) => join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode/plugins/safe-exec.js"),
    source: SOURCE,
    shellCall: `const hooks = await plugin.SafeExec({ directory: process.cwd() });
      await hooks["tool.execute.before"]({ tool: "bash", sessionID: "doctor", callID: "canary" }, { args: { command } });`,
  },
  ...PLUGIN_DIALECT,
  shell: (env) => chosen(env.SHELL),
  tools: {
    bash: shell("workdir"),
    shell: shell("workdir"),
    execute: script,
    write: eitherPath(write),
    edit: eitherPath((path) => edit(path, "oldString", "newString")),
    apply_patch: patch("patchText"),
    patch: patch("patchText"),
    read: eitherPath((path) => access("read", path)),
    grep: search("path", "include"),
  },
  harmless: ["glob", "invalid", "lsp", "question", "skill", "subagent", "task", "todowrite", "webfetch", "websearch"],
  prompt: "A plugin can block a call, and cannot ask about it.",
  timeout: HOOK_SECONDS,
  notes: /\/opencode\/plans\//,
  switches: ["OPENCODE_PURE"],
  next: "Restart OpenCode.",
  unguarded: [
    "What MCP tools and custom tools do outside the workspace beyond what their names and arguments say.",
    "A session started with --pure, which loads no plugins.",
  ],
};
