import { spawn } from "node:child_process";
import * as v from "valibot";
import { DEFAULTS } from "../../core/settings/defaults.js";
import type { Settings } from "../../core/settings/load.js";
import { programFrom } from "../../core/settings/programs.js";
import type { Environment } from "../../model/environment.js";
import { RISKS } from "../../model/risk.js";
import { causeOf, errorCode } from "../../platform/errors.js";
import { endGroup } from "../../platform/processes.js";

const MAX_ANSWER_LENGTH = 64 * 1024;

const Answer = v.object({
  risk: v.pipe(v.string(), v.toLowerCase(), v.picklist(RISKS)),
  reason: v.nullish(v.string()),
});
export type Answer = v.InferOutput<typeof Answer>;

function parse(text: string): Answer {
  try {
    return v.parse(Answer, JSON.parse(text.trim()));
  } catch {
    throw new Error('its answer is not a JSON object with a "risk" of low, medium, high or critical');
  }
}

/** Rejects, with the cause in words, if the program fails, is late or talks nonsense. */
export async function askReviewer(question: object, settings: Settings, env: Environment): Promise<Answer> {
  const seconds = settings.features.reviewerTimeout ?? DEFAULTS.reviewerTimeout;
  const { file, args, options } = programFrom("reviewer", settings, env);
  const child = spawn(file, args, options);
  let timer: NodeJS.Timeout | undefined;
  const printed = new Promise<string>((done, fail) => {
    const seen = { stdout: "", stderr: "" };
    timer = setTimeout(() => fail(new Error(`it gave no answer within ${seconds} s`)), seconds * 1000);
    for (const name of ["stdout", "stderr"] as const) {
      child[name].setEncoding("utf8").on("data", (text: string) => {
        seen[name] = (seen[name] + text).slice(-MAX_ANSWER_LENGTH - 1);
        if (seen.stdout.length > MAX_ANSWER_LENGTH) fail(new Error("its answer is longer than 64 KiB"));
      });
    }
    child.on("error", (error) => fail(new Error(`${file} did not start (${errorCode(error) ?? causeOf(error)})`)));
    child.on("close", (status, signal) => {
      const complaint = seen.stderr.trim().split("\n").at(-1);
      if (status === 0) done(seen.stdout);
      else fail(new Error(`it ended with ${signal ?? `status ${status}`}${complaint ? ` (${complaint})` : ""}`));
    });
    // A reviewer may answer without reading the question.
    child.stdin
      .on("error", () => {})
      .end(`${JSON.stringify({ ...question, deadline: Date.now() / 1000 + seconds })}\n`);
  });
  try {
    return parse(await printed);
  } finally {
    clearTimeout(timer);
    if (child.pid && (child.stdout.readable || child.exitCode === null)) endGroup(child.pid);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  }
}
