/** Works out what a rated command would take away, without running any part of it. */
import { knowledge } from "#packs/impact";
import type { Subject } from "../../model/action.js";
import { globMatches } from "../../model/glob.js";
import { markGlobs, plain } from "../../model/value.js";
import type { Verdict } from "../../model/verdict.js";
import type { Locations } from "../../platform/locations.js";
import { changesFiles, impliedEffects, surveyFiles } from "./file-losses.js";
import { surveyGit } from "./git-losses.js";
import { type Omission, REMOTE, type Survey, type Surveyor } from "./loss.js";
import { raw, resolved } from "./names.js";
import { programName } from "./programs.js";
import { doubtsAbout } from "./understood.js";
import { Walker } from "./walk.js";

export interface Rated {
  subject: Subject;
  verdict: Verdict;
}

/** The share of the time that goes to counting files. The rest is left for git. */
const WALK_SHARE = 0.6;
const UNREAD: Omission = { why: "unknown", about: "", text: "it runs code whose targets are not known" };

function omissionFor(rule: string, program: string): Omission[] {
  const isIn = (patterns: string[]) => patterns.some((pattern) => globMatches(markGlobs(pattern), rule));
  const { nothing, unknown, remote } = knowledge.rules;
  if (isIn(nothing)) return [];
  if (isIn(unknown)) return [UNREAD];
  if (isIn(remote) || knowledge.contexts.some(({ names }) => names.includes(program))) return [REMOTE];
  return [{ why: "unsupported", about: program, text: `the changes that ${program} makes cannot be copied` }];
}

/** The guard's own folder, as a walk meets it. */
export function guardFolder({ state }: Locations): string {
  return resolved(raw(state));
}

export function survey({ subject, verdict }: Rated, locations: Locations, milliseconds: number): Survey {
  const surveyor: Surveyor = {
    files: [],
    repositories: [],
    omissions: [],
    lines: [],
    erases: false,
    writes: false,
    env: subject.env,
    locations,
    walker: new Walker(milliseconds * WALK_SHARE, guardFolder(locations)),
    deadline: performance.now() + milliseconds,
  };
  const explained = surveyGit(surveyor, verdict.invocations);
  const doubts = doubtsAbout(subject, verdict, explained);
  surveyor.walker.forget();
  const effects = [...verdict.effects.filter(changesFiles), ...impliedEffects(verdict)];
  surveyFiles(surveyor, subject.command, verdict, effects);

  for (const { invocation } of effects) if (invocation !== undefined) explained.add(invocation);
  verdict.invocations.forEach((invocation, index) => {
    for (const rule of invocation.rules) {
      const omissions = omissionFor(rule, programName(invocation));
      // A program that writes a local file may still do its harm elsewhere.
      const stands = omissions.filter((each) => each.why !== "unsupported" || !explained.has(index));
      const isLocalFile = explained.has(index) && verdict.findings.some((each) => each.rule === rule && each.target);
      if (!isLocalFile) surveyor.omissions.push(...(invocation.remote && stands.length ? [REMOTE] : stands));
    }
  });
  if (verdict.effects.some(({ kind }) => kind === "opaque" || kind === "run")) surveyor.omissions.push(UNREAD);
  for (const text of doubts) surveyor.omissions.push({ why: "unknown", about: "line", text });
  // What is not understood may write anything, but a file that is still there after a search was more likely spared.
  surveyor.writes ||= doubts.length > 0 && !surveyor.files.some(({ upTo }) => upTo);
  surveyor.lines = surveyor.lines.map(plain);
  surveyor.omissions = surveyor.omissions.map((each) => ({
    ...each,
    about: plain(each.about),
    text: plain(each.text),
  }));
  return surveyor;
}
