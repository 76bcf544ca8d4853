import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { JsonText } from "../../platform/jsonc-edit.js";
import type { Check, Machine } from "../common/integration.js";
import { findProgram } from "../common/machine.js";
import { fault, type Start } from "./checks.js";
import { commandHook } from "./command-hook.js";
import { HOOK_SECONDS, toolCall } from "./entries.js";

const PROGRAMS = ["cursor", "cursor-agent"];

const EVENTS = `afterAgentResponse afterAgentThought afterFileEdit afterMCPExecution afterShellExecution afterTabFileEdit
  beforeMCPExecution beforeReadFile beforeShellExecution beforeSubmitPrompt beforeTabFileRead postToolUse
  postToolUseFailure preCompact preToolUse sessionEnd sessionStart stop subagentStart subagentStop workspaceOpen`;

function isMatcher(text: string): boolean {
  try {
    return text === "*" || Boolean(new RegExp(text));
  } catch {
    return false;
  }
}

const Count = v.pipe(v.number(), v.integer(), v.minValue(1));
const Words = v.pipe(v.string(), v.trim(), v.nonEmpty());
const common = {
  matcher: v.optional(v.pipe(v.string(), v.check(isMatcher))),
  timeout: v.optional(v.pipe(v.number(), v.gtValue(0))),
  loop_limit: v.nullish(Count),
  failClosed: v.optional(v.boolean()),
};
const Entry = v.variant("type", [
  v.object({ type: v.optional(v.literal("command")), command: v.string(), ...common }),
  v.object({ type: v.literal("prompt"), prompt: Words, model: v.optional(Words), ...common }),
]);
const Hooks = v.object({ version: Count, hooks: v.record(v.picklist(EVENTS.split(/\s+/)), v.array(Entry)) });

/** Cursor drops the whole file for one thing in it that it cannot read. */
function flaw(file: string, text: string): Check[] {
  const dropped = (cause: string, remedy: string) => [
    fault(`Cursor does not load ${file}, which has ${cause}.`, remedy),
  ];
  if (text.startsWith("\ufeff")) return dropped("a byte order mark", "Save it without one.");
  const meant = new JsonText(file, text).get([]);
  const issue = v.safeParse(Hooks, meant).issues?.[0];
  if (issue) return dropped(`a missing, unknown or invalid "${v.getDotPath(issue)}"`, "Correct it.");

  // It cuts out whatever looks like a comment, inside strings too.
  const read = text.replace(/\/\/.*/g, "").replace(/\/\*.*?\*\//gs, "");
  const ours = (json: string) => json.split(" hook cursor").length;
  try {
    if (ours(JSON.stringify(JSON.parse(read))) === ours(JSON.stringify(meant))) return [];
  } catch {
    if (!/\/[/*]/.test(JSON.stringify(meant))) return dropped("a trailing comma", "Save it without one.");
  }
  return dropped(
    "// or /* inside a string, as in https://",
    "Write each such slash as \\/, or move the command to a script.",
  );
}

/** Unless it is set to use stdin, Cursor appends the event to the hook's command. */
export const withHereDocument: Start = (command, event) => ({
  argv: ["/bin/sh", "-c", `${command} <<'CURSOR_HOOK_EOF'\n${event}\nCURSOR_HOOK_EOF`],
  input: "",
});

export function hasCursor(machine: Machine): boolean {
  return existsSync(join(machine.home, ".cursor")) || PROGRAMS.some((program) => findProgram(machine, program));
}

export const cursor = commandHook({
  name: "cursor",
  title: "Cursor",
  programs: PROGRAMS,
  files: ({ home }) => [join(home, ".cursor/hooks.json")],
  open: (file, text) => new JsonText(file, text),
  flaw,
  prepare: (settings) => (settings.get(["version"]) === undefined ? settings.set(["version"], 1) : settings),
  start: withHereDocument,
  slots: [
    {
      list: ["hooks", "beforeShellExecution"],
      tools: [],
      isGrouped: true,
      entry: (command) => ({ command, timeout: HOOK_SECONDS, failClosed: true }),
      seconds: HOOK_SECONDS,
      payload: (command, cwd) => ({ conversation_id: "doctor", hook_event_name: "beforeShellExecution", command, cwd }),
    },
    {
      list: ["hooks", "preToolUse"],
      tools: ["Write", "Delete", "Read", "Grep", "WriteShellStdin"],
      lesser: ["WriteShellStdin"],
      isGrouped: true,
      entry: (command, matcher) => ({ command, matcher, timeout: HOOK_SECONDS, failClosed: true }),
      seconds: HOOK_SECONDS,
      payload: toolCall("preToolUse", "Shell"),
    },
  ],
  next: ["Restart Cursor."],
  unguarded: ["MCP tools and Tab completions.", "Cloud agents, which do not read the hooks in your home directory."],
});
