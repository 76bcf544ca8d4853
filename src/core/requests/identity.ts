// An approver sees only the kept environment, so both sides work out from that which action a request is for.
import type { Subject } from "../../model/action.js";
import { fingerprint, lastingDigest, scriptDigests, textsOf } from "../../model/sameness.js";
import { keptEnvironment } from "../../model/variables.js";
import type { Verdict } from "../../model/verdict.js";
import { rate } from "../judge/rate.js";
import type { Settings } from "../settings/load.js";

interface Given {
  subject: Subject;
  verdict: Verdict;
  settings: Settings;
}

export function asKept({ subject: given, verdict, settings }: Given): Pick<Given, "subject" | "verdict"> {
  const subject = { ...given, env: keptEnvironment(given.env) };
  const isWhole = Object.keys(subject.env).length === Object.keys(given.env).length;
  return { subject, verdict: isWhole ? verdict : rate(subject, settings) };
}

export function identify(given: Given) {
  const { subject, verdict } = asKept(given);
  return {
    subject,
    fingerprint: fingerprint(subject, verdict),
    lasting: lastingDigest(subject, verdict),
    scripts: scriptDigests(verdict),
    texts: textsOf(subject, verdict),
  };
}

export type Identity = ReturnType<typeof identify>;
