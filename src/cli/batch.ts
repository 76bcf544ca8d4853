import { resolve } from "node:path";
import { forecast } from "../core/gate/forecast.js";
import { loadSettings, type Settings } from "../core/settings/load.js";
import { parts } from "../hosts/common/guard.js";
import { toolActionFrom } from "../languages/tool-calls/render.js";
import { type Action, type ShellName, shellNamed } from "../model/action.js";
import type { Environment } from "../model/environment.js";
import type { Finding } from "../model/verdict.js";
import { toJson } from "../platform/display.js";
import { causeOf } from "../platform/errors.js";
import { expandHome } from "../platform/home.js";
import { stream } from "./io/output.js";

/** Room for the longest command that is rated, with every character escaped. */
const MAX_LINE_LENGTH = 8 * 1024 * 1024;

/**
 * The complete lines of each chunk. Unlike node:readline, it splits only at `\n`, and it stops collecting a line
 * that is over the limit.
 */
async function* linesOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let partial = "";
  for await (const chunk of input) {
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = partial.length > MAX_LINE_LENGTH ? partial : partial + lines[0];
    partial = lines.pop() ?? "";
    yield lines;
  }
  yield [partial + decoder.decode()];
}

function parseLine(line: string, shell: ShellName): Action & { cwd: string } {
  if (line.length > MAX_LINE_LENGTH) throw new Error("The line is longer than 8 MiB.");
  let row: { command?: unknown; cwd?: unknown; shell?: unknown; tool?: unknown } | null;
  try {
    row = JSON.parse(line);
  } catch {
    throw new Error("The line is not valid JSON.");
  }
  const cwd = row?.cwd ?? ".";
  if (typeof cwd !== "string") throw new Error('"cwd" is not a string.');
  if (row?.tool !== undefined && row.command === undefined) return { ...toolActionFrom(row), cwd };
  if (typeof row?.command !== "string") throw new Error('The line is not an object with a "command" string.');
  if (`${row.command}${cwd}`.includes("\0")) throw new Error("The command or its directory has a NUL character.");
  return { command: row.command, shell: shellNamed(row.shell ?? shell), cwd };
}

/** A caller that ignores `error` must still not take a bad line for a harmless command. */
function unreadable(reason: string) {
  const finding: Finding = { rule: "batch.bad-line", risk: "high", reason, span: { start: 0, end: 0 }, text: "" };
  return { risk: "high", decision: "hold", findings: [finding], error: reason };
}

/** Answers each line of stdin as it arrives, in order. Blank lines are skipped. `shell` is for lines that name none. */
export async function checkBatch(
  env: Environment,
  start: string,
  startSettings: Settings,
  shell: ShellName,
): Promise<void> {
  let last = { cwd: start, settings: startSettings };
  function answer(line: string) {
    try {
      const row = parseLine(line, shell);
      const cwd = resolve(start, expandHome(row.cwd, startSettings.locations.home));
      if (cwd !== last.cwd) last = { cwd, settings: loadSettings(env, cwd) };
      const { risk, decision, mode, always, findings } = forecast({ ...row, cwd, env }, last.settings, parts);
      return { risk, decision, mode, always, findings };
    } catch (error) {
      return unreadable(causeOf(error));
    }
  }

  for await (const lines of linesOf(process.stdin)) {
    const answers: string[] = [];
    for (const line of lines) if (line.trim()) answers.push(`${toJson(answer(line))}\n`);
    const failure = await new Promise((written) => stream("stdout").write(answers.join(""), written));
    if (failure) return;
  }
}
