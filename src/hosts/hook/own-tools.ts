// Tools that only one host has, each put as the command that would do the same.
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { findRepository } from "../../paths/workspace.js";
import { diskFiles } from "../../platform/disk.js";
import { expandHome } from "../../platform/home.js";
import { quoteAsStored } from "../../platform/quote.js";
import { optional } from "./payload.js";
import type { Tool } from "./tools.js";

function branchOf(worktree: string): string | undefined {
  const link = join(worktree, ".git");
  if (diskFiles.kind(link) !== "file") return undefined;
  const head = resolve(worktree, readFileSync(link, "utf8").replace("gitdir:", "").trim(), "HEAD");
  return existsSync(head) ? /^ref: refs\/heads\/(.+)/.exec(readFileSync(head, "utf8"))?.[1] : undefined;
}

/** Claude Code's. Without `discard_changes` it refuses by itself to remove a worktree that holds work. */
export const exitWorktree: Tool = (input, { cwd, home }) => {
  if (input.action !== "remove" || !input.discard_changes) return {};
  const worktree = findRepository(cwd, home, diskFiles) ?? cwd;
  const branch = branchOf(worktree);
  const removal = quoteAsStored(["git", "worktree", "remove", "--force", worktree]);
  return { command: branch ? `${removal} && ${quoteAsStored(["git", "branch", "-D", branch])}` : removal };
};

/** Cursor's. The hook is told how long the text is, and not what it says. */
export const writeShellStdin: Tool = (input) => {
  if (input.chars_length === 0) return {};
  const [length, shell] = [input.chars_length, input.shell_id].map(Number);
  return {
    command: `# Cursor types ${length} characters into its shell ${shell}, and does not show them.\neval "$TYPED_TEXT"`,
  };
};

/** Hermes's. A job's prompt goes to an agent, whose calls come to the hook. Its scripts run without one. */
export const cronJob: Tool = (input, { home, env }) => {
  const folder = join(env.HERMES_HOME || join(home, ".hermes"), "scripts");
  const runs = ["script", "monitor", "monitor_script"]
    .flatMap((name) => optional(input, name)?.trim() || [])
    .filter((script) => !/^https?:\/\//i.test(script))
    .map((script) => resolve(folder, expandHome(script, home)))
    .map((script) => quoteAsStored([/\.(ba)?sh$/i.test(script) ? "bash" : "python3", script]));
  if (runs.length === 0) return {};
  const command = ["# A Hermes job, which will run this again and again, unasked:", ...runs].join("\n");
  return { command, directory: optional(input, "workdir") ?? folder };
};
