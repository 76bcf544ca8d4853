import { statSync } from "node:fs";
import { rate, withAdded } from "../../core/judge/rate.js";
import { currentEntry } from "../../core/requests/claims.js";
import { denial, standing } from "../../core/requests/notice.js";
import { type Approval, type Request, Variables } from "../../core/requests/records.js";
import { needsRetry } from "../../core/requests/route.js";
import type { Entry } from "../../core/requests/state.js";
import type { Queue } from "../../core/requests/store.js";
import { hasWaiter } from "../../core/requests/waiters.js";
import { floorRefusal } from "../../core/settings/floor.js";
import { loadSettings, readSettings, type Settings } from "../../core/settings/load.js";
import type { Input, Subject } from "../../model/action.js";
import type { Environment } from "../../model/environment.js";
import { fingerprint, lastingDigest, scriptDigests } from "../../model/sameness.js";
import { projectOf } from "../../model/terms.js";
import { keptEnvironment } from "../../model/variables.js";
import type { Finding, Verdict } from "../../model/verdict.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { DamagedFile, readBytes, readJson } from "../../platform/files.js";
import { changesSince, lateObstacle, notLate } from "./late.js";
import { asksToDisable } from "./toggle.js";

/** Where the person is. */
export interface Place {
  cwd: string;
  env: Environment;
}

/** A request as it would run now. The rating is fresh: the file's own claims are not trusted. */
export interface Review {
  entry: Entry;
  subject: Subject;
  verdict: Verdict;
  /** Why it cannot be approved. */
  obstacle?: string;
  /** Set if it has expired, so that a yes is a late approval. */
  late?: { changes: string[] };
}

/** Differs whenever a yes would be to something else. */
export function meaningOf({ entry, subject, verdict, obstacle, late }: Review): string {
  const { risk, findings } = verdict;
  return JSON.stringify([entry.request.id, fingerprint(subject, verdict), risk, findings, obstacle, Boolean(late)]);
}

export function notPending(entry: Entry): GuardError {
  return new GuardError(
    EXIT.refused,
    standing(entry),
    entry.mayBeLate ? undefined : "Only a pending request can be decided.",
  );
}

function storedSubject(queue: Queue, request: Request, isLate: boolean): Subject | undefined {
  const { id, command, action, cwd, input: kind = "terminal", terms } = request;
  const env = readJson(queue.file(id, isLate ? "late-env.json" : "env.json"), Variables);
  if (!cwd || !env) return undefined;
  const stored = (input: Input) => ({ ...action, command, cwd, env: keptEnvironment(env), input, terms });
  if (kind === "none" || kind === "terminal" || kind === "idle") return stored({ kind });
  const bytes = readBytes(queue.file(id, "input"));
  return bytes && stored({ kind, bytes });
}

function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** A script that was edited, has gone or has appeared since the request. */
function changedScript({ scripts: before }: Request, verdict: Verdict): string | undefined {
  if (!before) return undefined;
  const after = scriptDigests(verdict);
  const notIn = (others: typeof after) => (script: (typeof after)[number]) =>
    !others.some(({ path, sha256 }) => path === script.path && sha256 === script.sha256);
  return (before.find(notIn(after)) ?? after.find(notIn(before)))?.path;
}

function obstacleTo(
  { command, cwd }: Subject,
  verdict: Verdict,
  settings: Settings,
  script?: string,
): string | undefined {
  if (settings.staysOn && asksToDisable(command)) return floorRefusal(settings)?.message;
  if (!isDirectory(cwd)) return `Its directory ${cwd} is gone.`;
  if (script) return `The script ${script} has changed since the request was made.`;
  return verdict.findings.some(({ deny }) => deny)
    ? `It is denied outright: ${denial(verdict.findings)?.reason}`
    : undefined;
}

/** The requester may use another settings file than the person. What that one holds against the command counts too. */
function rateForBoth(subject: Subject, settings: Settings): Verdict {
  const verdict = rate(subject, settings);
  const theirs = readSettings({ ...subject.env, HOME: settings.locations.home }, projectOf(subject)).settings;
  if (theirs.locations.settings === settings.locations.settings) return verdict;
  const key = ({ rule, risk, reason, target, span, deny }: Finding) =>
    JSON.stringify([rule, risk, reason, target, span, deny]);
  const known = new Set(verdict.findings.map(key));
  const more = rate(subject, theirs).findings.filter((finding) => !known.has(key(finding)));
  return withAdded(subject.command, verdict, more);
}

function openEntry(queue: Queue, id: string, isLate: boolean): Entry {
  const entry = currentEntry(queue, id);
  if (isLate && !entry.mayBeLate) throw notLate(entry);
  if (!isLate && entry.state !== "pending") throw notPending(entry);
  return entry;
}

/** Throws unless the request is pending or, with `isLate`, may be approved late. */
export function review(queue: Queue, id: string, place: Place, isLate = false): Review {
  const entry = openEntry(queue, id, isLate);
  const { request } = entry;
  const subject = storedSubject(queue, request, isLate);
  if (!subject) {
    // A decision removes these files.
    openEntry(queue, id, isLate);
    throw new DamagedFile(queue.folder(id), "the requester's environment or input is missing");
  }
  // The person's own settings, with the file of the requester's project.
  const { project } = loadSettings(place.env, projectOf(subject)).policy;
  const verdict = rateForBoth(subject, { ...queue.settings, policy: { ...queue.settings.policy, project } });
  const script = changedScript(request, verdict);
  if (!isLate) return { entry, subject, verdict, obstacle: obstacleTo(subject, verdict, queue.settings, script) };
  const obstacle =
    lateObstacle(queue, request, lastingDigest(subject, verdict)) ?? obstacleTo(subject, verdict, queue.settings);
  return { entry, subject, verdict, obstacle, late: { changes: changesSince(queue, request, verdict, script) } };
}

/** Who would run the request if it were approved now. */
export function runnerFor(queue: Queue, request: Request, grant = false): Approval["runner"] {
  if (asksToDisable(request.command)) return "approver";
  if (grant || needsRetry(request)) return "grant";
  return hasWaiter(queue, request.id) ? "waiter" : "approver";
}
