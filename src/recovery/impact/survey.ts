/** Works out what a rated command would take away, without running any part of it. */
import { knowledge } from "#packs/impact";
import type { Subject } from "../../model/action.js";
import { plain } from "../../model/value.js";
import type { EffectSummary, Finding, InvocationSummary, Verdict } from "../../model/verdict.js";
import type { Locations } from "../../platform/locations.js";
import { changesFiles, impliedEffects, surveyFiles } from "./file-losses.js";
import { surveyGit } from "./git-losses.js";
import { type Omission, REMOTE, type Survey, type Surveyor } from "./loss.js";
import { raw, resolved } from "./names.js";
import { isKnown, Program, programName } from "./programs.js";
import { onlyReads } from "./read-only.js";
import { Walker } from "./walk.js";

export interface Rated {
  subject: Subject;
  verdict: Verdict;
}

/** The share of the time that goes to counting files. The rest is left for git. */
const WALK_SHARE = 0.6;
const UNREAD: Omission = { why: "unknown", about: "", text: "it runs code that may change more than can be seen" };

function omissionFor({ harm, uncertain, risk }: Finding, program: string): Omission[] {
  if (harm === "none" || (uncertain && risk === "low")) return [];
  if (uncertain && uncertain !== "target") return [UNREAD];
  if (harm === "remote" || knowledge.contexts.some(({ names }) => names.includes(program))) return [REMOTE];
  return [{ why: "unsupported", about: program, text: `the changes that ${program} makes cannot be copied` }];
}

/** Whether a part of the line may change more than its effects say. In the workspace that is copied all the same. */
function mayDoMore({ effects, invocations }: Verdict): boolean {
  const isUnseen = ({ kind, detail, classes }: EffectSummary) =>
    kind === "opaque" || kind === "run" || (detail === "unpack" && !classes?.includes("workspace"));
  const isDescribed = (invocation: InvocationSummary, index: number) => {
    const name = programName(invocation);
    const { strays } = knowledge.selective.find(({ names }) => names.includes(name)) ?? {};
    if (!isKnown(invocation) || (strays && new Program(invocation).fits(strays))) return false;
    const inner = invocations[index + 1]?.argv;
    const isWrapper =
      inner && inner.length < invocation.argv.length && inner.every((word) => invocation.argv.includes(word));
    const hasEffects = effects.some((effect) => effect.invocation === index && effect.kind !== "read");
    const isListed = [...knowledge.selective, ...knowledge.overwrites].some(({ names }) => names.includes(name));
    return onlyReads(invocation) || isWrapper || hasEffects || isListed || name === "git";
  };
  return effects.some(isUnseen) || !invocations.every(isDescribed);
}

/** The guard's own folder, as a walk meets it. */
function guardFolder({ state }: Locations): string {
  return resolved(raw(state));
}

/** Without `lists`, it finds only the tops of what is lost. */
export function survey({ subject, verdict }: Rated, locations: Locations, milliseconds: number, lists = true): Survey {
  const surveyor: Surveyor = {
    files: [],
    repositories: [],
    omissions: [],
    lines: [],
    movedRefs: new Map(),
    env: subject.env,
    locations,
    walker: new Walker(milliseconds * WALK_SHARE, guardFolder(locations), lists),
    deadline: performance.now() + milliseconds,
  };
  const isAlone =
    verdict.invocations.filter((each) => !onlyReads(each)).length === 1 && !verdict.effects.some(changesFiles);
  const explained = surveyGit(surveyor, verdict.invocations, isAlone);
  surveyor.walker.forget();
  const effects = [...verdict.effects.filter(changesFiles), ...impliedEffects(verdict, locations.home)];
  surveyFiles(surveyor, subject.command, verdict, effects);

  for (const { invocation } of effects) if (invocation !== undefined) explained.add(invocation);
  verdict.invocations.forEach((invocation, index) => {
    for (const rule of invocation.rules) {
      const finding = verdict.findings.find((each) => each.rule === rule);
      const omissions = finding ? omissionFor(finding, programName(invocation)) : [];
      // A program that writes a local file may still do its harm elsewhere.
      const stands = omissions.filter((each) => each.why !== "unsupported" || !explained.has(index));
      const isLocalFile = explained.has(index) && verdict.findings.some((each) => each.rule === rule && each.target);
      if (!isLocalFile) surveyor.omissions.push(...(invocation.remote && stands.length ? [REMOTE] : stands));
    }
  });
  if (subject.kind === "tool" || mayDoMore(verdict)) surveyor.omissions.push(UNREAD);
  surveyor.lines = surveyor.lines.map(plain);
  surveyor.omissions = surveyor.omissions.map((each) => ({
    ...each,
    about: plain(each.about),
    text: plain(each.text),
  }));
  return surveyor;
}
