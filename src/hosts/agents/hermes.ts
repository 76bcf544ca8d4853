import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { expandHome } from "../../platform/home.js";
import { quoteAsStored } from "../../platform/quote.js";
import { readCall, shellCallOf } from "../hook/claude-style.js";
import type { Account, HookSettings, Host } from "../hook/host.js";
import { fieldsOf, jsonFields, numberOf, optional } from "../hook/payload.js";
import { access, edit, patch, python, search, shell, type Tool, write } from "../hook/tools.js";

/** Hermes gives every hook's callback so long, whatever the entry's own time-out. */
const SECONDS = 30;

const homeOf = ({ env, home }: Account) => resolve(env.HERMES_HOME || join(home, ".hermes"));

/** Each profile is a home of its own, under `profiles` in the default one. HERMES_HOME may name either. */
function profiles(account: Account): string[] {
  const named = homeOf(account);
  const root = basename(dirname(named)) === "profiles" ? dirname(dirname(named)) : named;
  const folder = join(root, "profiles");
  const others = existsSync(`${folder}/`) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return [...new Set([root, ...others.filter((path) => existsSync(`${path}/`)).sort(), named])];
}

/** A job's prompt goes to an agent, whose calls come to the hook. Its scripts run without one. */
const cronJob: Tool = (input, place) => {
  const folder = join(homeOf(place), "scripts");
  const runs = ["script", "monitor", "monitor_script"]
    .flatMap((name) => optional(input, name)?.trim() || [])
    .filter((script) => !/^https?:\/\//i.test(script))
    .map((script) => resolve(folder, expandHome(script, place.home)))
    .map((script) => quoteAsStored([/\.(ba)?sh$/i.test(script) ? "bash" : "python3", script]));
  if (runs.length === 0) return {};
  const command = ["# A Hermes job, which will run this again and again, unasked:", ...runs].join("\n");
  return { command, directory: optional(input, "workdir") ?? folder };
};

export const hermes: Host<HookSettings> = {
  name: "hermes",
  title: "Hermes Agent",
  programs: ["hermes"],
  install: {
    files: (account) => profiles(account).map((folder) => join(folder, "config.yaml")),
    format: "yaml",
    under: ["hooks"],
    events: [{ name: "pre_tool_call" }, { name: "post_tool_call", isAfter: true }],
    // Hermes uses no shell, and `fail_closed` lets a call through when a hook fails with nothing on stdout.
    entry: (command, timeout, { isAfter }) => ({
      command: quoteAsStored(["/bin/sh", "-c", command]),
      timeout,
      ...(!isAfter && { fail_closed: true }),
    }),
    seconds: SECONDS,
    lesser: ["browser_exec", "cronjob_manage"],
    shellCall: shellCallOf("terminal"),
  },
  read(payload, { TERMINAL_CWD = "" }) {
    // `cwd` is that of Hermes's own process, where its tools start unless its settings name another folder.
    const { cwd, ...call } = readCall(payload);
    const id = optional(fieldsOf(payload.extra), "tool_call_id");
    return { ...call, id, project: isAbsolute(TERMINAL_CWD) ? TERMINAL_CWD : cwd };
  },
  tools: {
    terminal: (input, place) => ({
      ...shell("workdir")(input, place),
      movesShell: !input.workdir && !input.background,
    }),
    execute_code: python,
    browser_exec: python,
    cronjob_manage: cronJob,
    write_file: write("path"),
    patch: (input, place) =>
      (input.mode === "patch" ? patch("patch") : edit("path", "old_string", "new_string"))(input, place),
    read_file: access("read", "path"),
    search_files: search("path", "file_glob", (input) => input.target !== "files"),
  },
  harmless: "clarify delegate_task session_search skill_view skills_list todo web_extract web_search".split(" "),
  ending(payload, { tool }) {
    const extra = fieldsOf(payload.extra);
    if (extra.status === "blocked") return "blocked";
    const result = tool === "terminal" ? jsonFields(extra.result) : {};
    return result.session_id ? "running" : { exitCode: result.error ? undefined : numberOf(result.exit_code) };
  },
  deny: (reason) => ({ decision: "block", reason }),
  keepsDirectory: true,
  timeout: SECONDS,
  switches: ["HERMES_SAFE_MODE"],
  next: "Start each Hermes profile in a terminal, and accept both safe-exec hooks. Until then Hermes skips them.",
  unguarded: [
    "Text that the model types into a running program with the process tool.",
    "A job's script that is changed after the job was made, and a profile that is made after setup.",
    "What MCP tools do outside the workspace beyond what their names and arguments say, and a session with HERMES_SAFE_MODE set.",
  ],
};
