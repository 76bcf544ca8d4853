import { EXIT, GuardError } from "../../platform/errors.js";
import { decide } from "../decide/decide.js";
import { HOW_TO_ASK } from "./confined.js";
import type { Matter, Outcome } from "./types.js";
import { factsOf } from "./weigh.js";

/** The answer to a shim or a wrapper inside a confined command, which can neither log nor queue. */
export function answerInside(matter: Matter): Outcome {
  const { settings, subject, verdict, off } = matter;
  const { decision } = decide(factsOf(matter, { permits: [] }));
  if (decision === "deny") return { kind: "denied", verdict };
  if (decision === "run") {
    // The outer command's step and records cover it.
    const nothing = () => undefined;
    const shown = off ? undefined : verdict;
    return {
      kind: "run",
      settings,
      verdict: shown,
      byPerson: false,
      input: subject.input,
      finish: nothing,
      abandon: nothing,
    };
  }
  const [finding] = verdict.findings;
  throw new GuardError(
    EXIT.refused,
    `This step needs a person, who cannot be asked from inside a confined command: ${finding?.text}\n${finding?.reason}`,
    `The step has not run. Agent: if it is needed, send the outer command again as: ${HOW_TO_ASK}`,
  );
}
