// Findings that are moot at this moment: the target is missing, the files are clean, or the processes are the session's.
// An agent's call starts at once, so what holds now holds then. A command that is only rated may run at any time.
import type { Subject } from "../../model/action.js";
import type { Finding, InvocationSummary, Verdict } from "../../model/verdict.js";
import { isWithin } from "../../paths/files.js";
import { diskFiles } from "../../platform/disk.js";
import type { Locations } from "../../platform/locations.js";
import { MAX_FINDINGS } from "../../rating/findings.js";
import { changesFiles } from "../../recovery/impact/file-losses.js";
import { onlyReads } from "../../recovery/impact/read-only.js";
import { survey } from "../../recovery/impact/survey.js";
import { isOneOf, onFiles } from "./effects.js";
import { endsOwnProcesses } from "./processes.js";

const GIT_MS = 1000;
const MAX_CALLS = 4;

interface Moment {
  session: string;
  subject: Subject;
  verdict: Verdict;
  locations: Locations;
}

/** Whether nothing on the line can put a file anywhere before the invocation at `index` starts, but for a rule's own. */
function comesFirst({ invocations, effects }: Verdict, index: number, excepted?: string): boolean {
  const onlyDeletes = (at: number) => {
    const own = effects.filter(({ invocation }) => invocation === at);
    return own.length > 0 && own.every(({ kind }) => kind === "delete");
  };
  const before = invocations.slice(0, index);
  return (
    !invocations[index]?.repeated &&
    before.every((each, at) => onlyReads(each) || onlyDeletes(at) || each.rules.some((id) => id === excepted))
  );
}

function isMissing({ target }: Finding, { verdict }: Moment): boolean {
  // A name that is not UTF-8 cannot be looked up from its text.
  if (target === undefined || target.includes("\uFFFD") || diskFiles.kind(target)) return false;
  const changes = onFiles(verdict, "delete", "write", "erase", "move", "create").filter(
    ({ path }) => isWithin(path, target) || isWithin(target, path),
  );
  // Other programs make temporary folders at any time, so the name must be one that this line goes on to use.
  const isRemade = changes.some(({ kind }) => kind === "create");
  const upToDeletion = changes.slice(0, changes.findLastIndex(({ kind }) => kind === "delete") + 1);
  return (
    upToDeletion.length > 0 &&
    upToDeletion.every((effect) => {
      const { kind, precision, invocation } = effect;
      const isOurs = isOneOf(effect, "workspace") || (isOneOf(effect, "temp") && isRemade);
      const isFirst = invocation !== undefined && comesFirst(verdict, invocation);
      return kind === "delete" && precision === "exact" && isOurs && isFirst;
    })
  );
}

function discardsNothing(
  invocation: InvocationSummary,
  rule: string,
  { subject, verdict, locations }: Moment,
): boolean {
  const index = verdict.invocations.indexOf(invocation);
  if (!comesFirst(verdict, index, rule)) return false;
  // A redirection has no invocation to tell when it happens.
  if (verdict.effects.some((each) => each.invocation === undefined && changesFiles(each) && isOneOf(each, "workspace")))
    return false;
  const alone = { ...verdict, invocations: [invocation], effects: [] };
  const { files, repositories, omissions } = survey({ subject, verdict: alone }, locations, GIT_MS);
  return (
    repositories.length > 0 &&
    omissions.length === 0 &&
    files.every(
      ({ items, upTo, cut, unreadable }) => !upTo && !cut && !unreadable && items.every(({ stats }) => !stats),
    )
  );
}

/** A finding does not say which of its rule's invocations it is about, so all of them must be harmless. */
function holdsOfAll(rule: string, { verdict }: Moment, isHarmless: (invocation: InvocationSummary) => boolean) {
  const matched = verdict.invocations.filter(({ rules }) => rules.includes(rule));
  return matched.length > 0 && matched.length <= MAX_CALLS && matched.every((each) => !each.remote && isHarmless(each));
}

function isMoot(finding: Finding, moment: Moment): boolean {
  const { mootIf, rule } = finding;
  if (!mootIf) return false;
  if (mootIf === "missing") return isMissing(finding, moment);
  return holdsOfAll(rule, moment, (each) =>
    mootIf === "clean" ? discardsNothing(each, rule, moment) : endsOwnProcesses(each, moment.verdict, moment.session),
  );
}

/** The verdict with such findings marked. Their level stays as it is. */
export function markMoot(moment: Moment): Verdict {
  const { subject, verdict } = moment;
  // A tool's server may work in another place, and a hook or start-up file runs at another time.
  const plantsCode = verdict.effects.some((effect) => effect.kind !== "read" && isOneOf(effect, "runs-later"));
  if (subject.kind === "tool" || subject.kind === "file" || plantsCode) return verdict;
  // Past this number, one finding stands for others that were dropped.
  if (verdict.findings.length >= MAX_FINDINGS) return verdict;
  const answers = new Map<string, boolean>();
  const findings = verdict.findings.map((finding): Finding => {
    const key = `${finding.rule} ${finding.target}`;
    if (!answers.has(key)) answers.set(key, isMoot(finding, moment));
    return answers.get(key) ? { ...finding, moot: true } : finding;
  });
  return { ...verdict, findings };
}
