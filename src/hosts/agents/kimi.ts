import { join } from "node:path";
import { permissionDenied, readCall, shellCallOf } from "../hook/claude-style.js";
import type { HookSettings, Host, Report, ToolCall } from "../hook/host.js";
import { type Fields, fieldsOf, optional } from "../hook/payload.js";
import { access, append, edit, search, shell, write } from "../hook/tools.js";

/** The guard's own refusal comes back as a failure too. */
function ending(payload: Fields, { tool }: ToolCall): Report {
  const error = optional(fieldsOf(payload.error), "message");
  const status = tool === "Bash" && /Command failed with exit code: (\d+)\.$/.exec(error ?? "")?.[1];
  if (status) return { exitCode: Number(status) };
  if (error?.startsWith("safe-exec: ")) return "blocked";
  if (tool !== "Bash" || payload.error) return {};
  return /^task_id: .*\nstatus: running\n/ms.test(optional(payload, "tool_output") ?? "") ? "running" : { exitCode: 0 };
}

export const kimi: Host<HookSettings> = {
  name: "kimi",
  title: "Kimi Code",
  programs: ["kimi"],
  install: {
    files: ({ env, home }) => [join(env.KIMI_CODE_HOME || join(home, ".kimi-code"), "config.toml")],
    format: "toml",
    under: ["hooks"],
    eventField: "event",
    events: [
      { name: "PreToolUse" },
      { name: "PostToolUse", isAfter: true },
      { name: "PostToolUseFailure", isAfter: true },
    ],
    entry: (command, timeout, { name }) => ({ event: name, command, timeout }),
    shellCall: shellCallOf("Bash"),
  },
  read: (payload) => ({ ...readCall(payload), id: optional(payload, "tool_call_id") }),
  tools: {
    Bash: shell("cwd"),
    Write: (input, place) => (input.mode === "append" ? append : write)("path")(input, place),
    Edit: edit("path", "old_string", "new_string"),
    Read: access("read", "path"),
    Grep: search("path", "glob", (input) => input.output_mode === "content"),
  },
  harmless: `Agent AgentSwarm AskUserQuestion CreateGoal CronList EnterPlanMode ExitPlanMode FetchURL GetGoal Glob
    SetGoalBudget Skill TaskList TaskOutput TaskStop TodoList UpdateGoal WaitFor WebSearch`.split(/\s+/),
  ending,
  deny: permissionDenied,
  timeout: 30,
  notes: /\/\.kimi-code\/sessions\//,
  next: "Restart Kimi Code.",
  unguarded: [
    "What MCP tools do outside the workspace beyond what their names and arguments say.",
    "The end of a turn's last call, if Kimi Code exits at once: it does not wait for the hook after a call.",
  ],
};
