// Codex skips a hook that nobody has trusted. Trust is tied to a hash of its own making, so Codex itself is asked.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { causeOf } from "../../platform/errors.js";
import { findProgram } from "../../platform/programs.js";
import { fault, ok, warning } from "../common/checks.js";
import type { Check, Machine } from "../common/integration.js";
import type { Found } from "./entries.js";
import type { Quirks } from "./quirks.js";

interface Listed {
  command?: string;
  enabled: boolean;
  trustStatus: string;
}

async function listHooks(machine: Machine): Promise<Listed[]> {
  const program = findProgram(machine, "codex");
  if (!program) throw new Error("codex is not on PATH");
  const { cwd, env } = machine;
  const child = spawn(program, ["app-server"], { cwd, env, stdio: ["pipe", "pipe", "ignore"], timeout: 20_000 });
  // Either failure also ends the output, which is reported below.
  child.on("error", () => {}).stdin.on("error", () => {});
  const requests = [
    { id: 1, method: "initialize", params: { clientInfo: { name: "safe-exec", version: "1" } } },
    { method: "initialized" },
    { id: 2, method: "hooks/list", params: { cwds: [cwd] } },
  ];
  for (const request of requests) child.stdin.write(`${JSON.stringify(request)}\n`);
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      const { id, result, error } = JSON.parse(line);
      if (error) throw new Error(error.message);
      if (id === 2) return result.data.flatMap(({ hooks }: { hooks: Listed[] }) => hooks);
    }
    throw new Error("it gave no answer");
  } finally {
    child.stdin.end();
    child.kill();
  }
}

async function trust({ command, event }: Found, machine: Machine): Promise<Check[]> {
  const remedy = "Start Codex, type /hooks, and trust and enable both safe-exec hooks.";
  const which = `the ${event.name} hook`;
  try {
    const hook = (await listHooks(machine)).find((each) => each.command === command);
    if (!hook)
      return [fault(`Codex does not list ${which}.`, "See that `hooks` is not off under [features] in config.toml.")];
    if (!hook.enabled) return [fault(`Codex has ${which} disabled.`, remedy)];
    if (hook.trustStatus === "trusted") return [ok(`Codex trusts ${which}.`)];
    return [fault(`Codex skips ${which}, which it lists as ${hook.trustStatus}.`, remedy)];
  } catch (error) {
    return [warning(`Could not ask Codex whether it trusts the hook: ${causeOf(error)}.`, remedy)];
  }
}

export const codexQuirks: Quirks = { inquire: trust };
