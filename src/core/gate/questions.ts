// The questions that a host was given for its own prompt. It says nothing when the answer is no, so a yes is known
// only from the hook after the call, and a no only from the agent's next call.
import { lstatSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { RISKS } from "../../model/risk.js";
import { names, readUnlessDamaged, remove, removeIfEmpty, replaceJson } from "../../platform/files.js";
import { callKey, questionsFolder } from "../permits/calls.js";
import { confirmPass } from "../permits/passes.js";
import { tryToLog } from "../requests/log.js";
import { now } from "../requests/records.js";
import { KEEP_SECONDS } from "../requests/state.js";
import type { Settings } from "../settings/load.js";
import { aboutCall } from "./log.js";
import type { Call, Ending, Matter, Parts } from "./types.js";

const NOT_RUN = "The agent went on, and the host had not reported that it ran.";

const Question = v.object({
  at: v.number(),
  isShell: v.boolean(),
  step: v.optional(v.string()),
  pass: v.optional(v.string()),
  /** For the record of the answer, with secrets masked. */
  about: v.object({
    command: v.string(),
    cwd: v.string(),
    callId: v.optional(v.string()),
    risk: v.picklist(RISKS),
    rules: v.array(v.string()),
  }),
});
type Question = v.InferOutput<typeof Question>;

const isShell = ({ kind }: Call) => kind !== "file" && kind !== "tool";
const fileOf = (call: Call, settings: Settings) => join(questionsFolder(call, settings), `${callKey(call)}.json`);

function dropPass({ pass }: Question, { locations }: Settings): void {
  if (pass) remove(join(locations.state, "passes", basename(pass)));
}

/** A session that ends on a no leaves its question behind. */
function pruneQuestions(root: string): void {
  for (const folder of names(root).map((name) => join(root, name))) {
    if ((lstatSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0) / 1000 < now() - KEEP_SECONDS) remove(folder);
  }
}

/** A pass whose question cannot be kept is dropped, since a no could not end it. */
export function keepQuestion(call: Call, settings: Settings, given: Omit<Question, "at" | "isShell">): void {
  const question = { ...given, at: now(), isShell: isShell(call) };
  try {
    pruneQuestions(dirname(questionsFolder(call, settings)));
    replaceJson(fileOf(call, settings), question);
  } catch (error) {
    dropPass(question, settings);
    throw error;
  }
}

/**
 * Another call has come, which must find no pass of a question that may have got a no. A host runs a risky shell
 * command by itself, so if either call is a shell's, and the agent is the same, the earlier one is over.
 */
export function closeQuestions({ call, settings }: Matter): void {
  const folder = questionsFolder(call, settings);
  const { via, agent, session } = call.requester;
  for (const file of names(folder).map((name) => join(folder, name))) {
    const question = file === fileOf(call, settings) ? undefined : readUnlessDamaged(file, Question);
    if (!question) continue;
    dropPass(question, settings);
    if (call.prompt?.isAside || !(question.isShell || isShell(call))) continue;
    remove(file);
    tryToLog(settings, { event: "rejected", ...question.about, via, agent, session, askIn: "host", reason: NOT_RUN });
  }
  removeIfEmpty(folder);
}

/** The host has reported on a call. If that was asked about, the answer was yes. */
export function noteYes(call: Call, settings: Settings, ending: Ending, parts: Parts): void {
  const file = fileOf(call, settings);
  const question = readUnlessDamaged(file, Question);
  if (!question) return;
  const { at, step, pass, about } = question;
  const { startedAt = at * 1000, isRunning } = ending;
  remove(file);
  removeIfEmpty(dirname(file));
  if (isRunning && pass) confirmPass(pass);
  else dropPass(question, settings);
  const record = { ...aboutCall(call), ...about, askIn: "host", mode: "user_approved" } as const;
  tryToLog(settings, { event: "approved", ...record, age: Math.max(0, Math.round(startedAt / 1000 - at)) });
  tryToLog(settings, { event: "executed", ...record, runBy: "host", step, undo: step ? true : undefined });
  if (step) parts.recovery.begin(step, startedAt, settings);
}
