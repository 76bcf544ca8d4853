/** What the gate and the sandbox ask about skills. A command that involves none loads nothing more. */

import type { Added } from "../../model/terms.js";
import type { Verdict } from "../../model/verdict.js";
import type { SkillCall, SkillCheck, SkillLimit } from "./call.js";
import { enforce } from "./enforce.js";
import { filesRun, foldersOf, namedInside } from "./membership.js";

/** The sandbox asks right after the gate, and a skill's content should be hashed once. */
const checked = new WeakMap<Verdict["invocations"], SkillCheck>();

function check(call: SkillCall): SkillCheck | undefined {
  const { verdict, skill, settings } = call;
  if (!verdict) return undefined;
  if (checked.has(verdict.invocations)) return checked.get(verdict.invocations);
  const names = [...(skill ? [skill] : []), ...namedInside(verdict)];
  const files = filesRun(verdict);
  const folders = files.length > 0 ? foldersOf(files, verdict, settings.locations) : [];
  if (names.length === 0 && folders.length === 0) return undefined;
  const result = enforce({ ...call, verdict }, names, folders);
  checked.set(verdict.invocations, result);
  return result;
}

/** A denial for each capability that the command goes beyond, and a hold for a skill that has changed. */
export function skillFindings(call: SkillCall): Added[] {
  return check(call)?.findings ?? [];
}

export function skillLimits(call: SkillCall): SkillLimit[] {
  return check(call)?.limits ?? [];
}
