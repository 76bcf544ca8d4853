// Whether a screen that masks a request's secrets still shows all that the request does.

import { rate } from "../../core/judge/rate.js";
import { conductIn, type Line } from "../../core/secrets/in-use.js";
import type { Carrier, Secrets } from "../../core/secrets/index.js";
import type { Settings } from "../../core/settings/load.js";
import { toolActionIn } from "../../languages/tool-calls/render.js";
import type { Subject } from "../../model/action.js";
import type { Cause } from "../../model/doubt.js";
import type { Verdict } from "../../model/verdict.js";

/** After these doubts, code that the command puts together or that the rating did not reach may use any value. */
const INCOMPLETE: readonly Cause[] = ["syntax", "code", "program", "large-script", "work", "time", "fault"];

function isIncomplete({ effects }: Verdict): boolean {
  return effects.some(({ kind, detail }) => kind === "opaque" && INCOMPLETE.some((cause) => cause === detail));
}

function spelt(subject: Subject, { command, input }: Line): Subject {
  if (subject.kind === "tool") return { ...subject, ...toolActionIn(command, input) };
  if (!("bytes" in subject.input)) return { ...subject, command };
  return { ...subject, command, input: { ...subject.input, bytes: Buffer.from(`${input}\n`) } };
}

/**
 * Why it cannot be approved with its secrets masked, if so. Masking is quick and reads no files, so the command is
 * rated here in full, with its scripts: once as it is, and once with stand-ins for what is masked.
 */
export function whyReveal(subject: Subject, real: Carrier, secrets: Secrets, settings: Settings): string | undefined {
  const { values } = secrets;
  if (values.size === 0) return undefined;
  const verdict = rate(spelt(subject, real), settings);
  if (isIncomplete(verdict)) return "Not all of it could be read, so a masked value may be part of what runs.";
  const other = rate(spelt(subject, secrets.withStandIns()), settings);
  return conductIn(other, values) === conductIn(verdict, values) ? undefined : "A masked value changes what it does.";
}
