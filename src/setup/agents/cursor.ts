import * as v from "valibot";
import { JsonText } from "../../platform/jsonc-edit.js";
import type { Check } from "../common/integration.js";
import type { Launch } from "./canary.js";
import { notLoaded, type Quirks } from "./quirks.js";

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
function flaws(file: string, text: string): Check[] {
  const dropped = (flaw: string, remedy?: string) => notLoaded("Cursor", file, flaw, remedy);
  if (text.startsWith("\ufeff")) return dropped("a byte order mark");
  const meant = new JsonText(file, text).get([]);
  const issue = v.safeParse(Hooks, meant).issues?.[0];
  if (issue) return dropped(`a missing, unknown or invalid "${v.getDotPath(issue)}"`, "Correct it.");

  // It cuts out whatever looks like a comment, inside strings too.
  const read = text.replace(/\/\/.*/g, "").replace(/\/\*.*?\*\//gs, "");
  const ours = (json: string) => json.split(" hook cursor").length;
  try {
    if (ours(JSON.stringify(JSON.parse(read))) === ours(JSON.stringify(meant))) return [];
  } catch {
    if (!/\/[/*]/.test(JSON.stringify(meant))) return dropped("a trailing comma");
  }
  return dropped(
    "// or /* inside a string, as in https://",
    "Write each such slash as \\/, or move the command to a script.",
  );
}

/** Unless it is set to use stdin, Cursor appends the event to the hook's command. */
export function withHereDocument(command: string, event: string): Launch {
  return { argv: ["/bin/sh", "-c", `${command} <<'CURSOR_HOOK_EOF'\n${event}\nCURSOR_HOOK_EOF`] };
}

export const cursorQuirks: Quirks = { flaws, launch: withHereDocument };
