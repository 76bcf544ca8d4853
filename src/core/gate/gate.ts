import { hasQuestions } from "../permits/calls.js";
import type { Answers } from "../permits/index.js";
import { earlierAnswers } from "../permits/index.js";
import { isConfined } from "./confined.js";
import { hold } from "./hold.js";
import { answerInside } from "./inside.js";
import { judge, needsPerson, withFindings } from "./judge.js";
import { withOpinion } from "./opinion.js";
import { askAtPrompt } from "./prompt.js";
import { closeQuestions } from "./questions.js";
import { refuse } from "./refuse.js";
import { logEndOfPause } from "./resume.js";
import { start } from "./start.js";
import type { Call, Checkpoint, Outcome, Parts } from "./types.js";
import { weigh } from "./weigh.js";

/**
 * Answers whether an action may run now, and logs the answer before giving it. It does not run the action, prints
 * nothing and keeps nothing in memory between calls. When it throws, the action must not run.
 */
export async function gate(call: Call, parts: Parts): Promise<Outcome> {
  let matter = await judge(call, parts);
  if (isConfined(matter.settings.locations)) return answerInside(matter);
  if (matter.settings.pause) logEndOfPause(matter.settings);
  if (call.prompt && hasQuestions(matter.call, matter.settings)) closeQuestions(matter);
  if (matter.settings.features.reviewer) matter = await withOpinion(matter);

  const lost = new Set<string>();
  let taken: Checkpoint | undefined;
  // A turn is repeated only when another process has moved first, or the checkpoint gives cause to ask.
  for (;;) {
    const answers: Answers = needsPerson(matter) ? earlierAnswers(matter) : { permits: [] };
    const permits = answers.permits.filter(({ id }) => !lost.has(id));
    const { ruling, checkpoint } = weigh(matter, { ...answers, permits }, taken);
    taken = checkpoint;

    if (ruling.decision === "deny") return refuse(matter, ruling.ground === "rejected" ? answers.rejected : undefined);
    if (ruling.decision === "run") {
      const missed = ruling.permits.find((permit) => !permit.claim());
      if (!missed) return start(matter, ruling, checkpoint);
      lost.add(missed.id);
    } else if (checkpoint?.coverage.finding && !needsPerson(matter)) {
      matter = withFindings(matter, [checkpoint.coverage.finding]);
    } else {
      const mayPrompt = call.prompt && matter.settings.features.askIn === "host";
      const outcome = (mayPrompt && askAtPrompt(matter)) || (await hold(matter, checkpoint));
      if (outcome) return outcome;
    }
  }
}
