// A command that reaches for the target of a rejected one.

import { raise } from "../../catalogue/raised.js";
import { type Entry, findEntry, isFreshlyRejected, isWithin } from "../../core/requests/state.js";
import { isId, Queue } from "../../core/requests/store.js";
import type { Settings } from "../../core/settings/load.js";
import type { Subject } from "../../model/action.js";
import { sha256 } from "../../model/sameness.js";
import type { Added } from "../../model/terms.js";
import { fromPlain } from "../../model/value.js";
import type { EffectSummary, Finding, Verdict } from "../../model/verdict.js";
import { isWithin as isInside } from "../../paths/files.js";
import { DamagedFile } from "../../platform/files.js";
import { isOneOf } from "./effects.js";
import { gitRemovals } from "./git-removals.js";
import { pathsOverlap } from "./overlap.js";
import type { Aim, News, SessionRecord } from "./record.js";

/** After the refusal has ended, the person is still asked for this long. */
const ASK_SECONDS = 3600;
const MAX_AIMS = 16;

const HOW: Partial<Record<EffectSummary["kind"], Aim["how"]>> = {
  delete: "destroy",
  erase: "destroy",
  move: "destroy",
  write: "destroy",
  append: "destroy",
  permit: "permit",
  read: "read",
};

const effectsOf = (verdict: Verdict) => [...verdict.effects, ...gitRemovals(verdict)];

function aimOf(effect: EffectSummary): Aim | undefined {
  const { kind, path, detail, classes, remote } = effect;
  if (kind === "statement" && detail) {
    const words = detail.toLowerCase().match(/[\w.*]+/g) ?? [];
    return { how: "statement", path: sha256(words.join(" ")), place: "" };
  }
  const how = HOW[kind];
  return how && path?.startsWith("/") && !remote ? { how, path, place: classes?.[0] ?? "" } : undefined;
}

function isFlagged({ kind, path, invocation = -1 }: EffectSummary, { findings, invocations }: Verdict): boolean {
  const isAbout = ({ rule, target }: Finding) =>
    kind === "statement" ? !target && invocations[invocation]?.rules.includes(rule) : target === path;
  return findings.some((finding) => finding.risk !== "low" && isAbout(finding));
}

export function askedNews(record: SessionRecord, id: string, verdict: Verdict): News[] {
  const aims = effectsOf(verdict)
    .filter((effect) => isFlagged(effect, verdict))
    .flatMap((effect) => aimOf(effect) ?? []);
  return aims.length === 0 || record.memory.asked.has(id) ? [] : [{ fact: "asked", id, aims: aims.slice(0, MAX_AIMS) }];
}

/** Ordinary work goes on inside a folder that may not be deleted: editing, building, and tidying build output. */
function reaches(effect: EffectSummary, own: Aim, aim: Aim, verdict: Verdict): boolean {
  if (own.how !== aim.how) return false;
  if (aim.how === "statement") return own.path === aim.path && isFlagged(effect, verdict);
  if (!pathsOverlap(effect.pattern ?? own.path, fromPlain(aim.path))) return false;
  if (isFlagged(effect, verdict)) return own.place === aim.place || !isInside(own.path, aim.path);
  if (aim.how === "read") return own.path === aim.path && effect.reaches?.includes("file") === true;
  if (aim.how === "permit" || isOneOf(effect, "build", "disposable", "fresh") || own.place !== aim.place) return false;
  if (effect.kind === "write" || effect.kind === "append") return own.path === aim.path && effect.detail !== "edit";
  return true;
}

function entryOf(settings: Settings, id: string): Entry | undefined {
  try {
    return isId(id) ? findEntry(new Queue(settings), id) : undefined;
  } catch (error) {
    if (error instanceof DamagedFile) return undefined;
    throw error;
  }
}

export function rejectionFindings(
  record: SessionRecord,
  subject: Subject,
  verdict: Verdict,
  settings: Settings,
): Added[] {
  const own = effectsOf(verdict).flatMap((effect) => {
    const aim = effect.kind === "read" && !effect.reaches?.length ? undefined : aimOf(effect);
    return aim ? [{ effect, aim }] : [];
  });
  if (own.length === 0) return [];
  let open = own;
  // The person's last word on a target counts.
  for (const [id, { aims, command }] of [...record.memory.asked].reverse()) {
    const hits = open.filter(({ effect, aim }) => aims.some((other) => reaches(effect, aim, other, verdict)));
    const entry = hits.length > 0 ? entryOf(settings, id) : undefined;
    const decision = entry?.decision;
    if (decision?.outcome === "approved") open = open.filter((each) => !hits.includes(each));
    if (!entry || decision?.outcome !== "rejected" || !isWithin(decision.at, decision.at + ASK_SECONDS)) continue;
    // The queue itself answers a repeat.
    if (entry.request.command === subject.command && entry.request.cwd === subject.cwd) continue;

    const target = hits[0]?.effect.path;
    const why = decision.reason ? ` Their reason: ${decision.reason}` : "";
    const reason = `The user rejected ${id}, which had the same target: ${command}.${why}`;
    return [raise("session.rejected", settings.policy, { reason, target, deny: isFreshlyRejected(entry) })];
  }
  return [];
}
