/** Holds a command to the manifests and pins of the skills that it belongs to. */

import { existsSync } from "node:fs";
import { basename, relative } from "node:path";
import type { Policy } from "../../catalogue/policy.js";
import { raise } from "../../catalogue/raised.js";
import type { Manifest } from "../../core/settings/features.js";
import type { Added } from "../../model/terms.js";
import { plain } from "../../model/value.js";
import type { Verdict } from "../../model/verdict.js";
import { isWithin } from "../../paths/files.js";
import { real } from "../../platform/disk.js";
import { closest } from "../../platform/spelling.js";
import type { SkillCall, SkillCheck, SkillLimit } from "./call.js";
import { type Anchors, abbreviate, describeUse, expand, fit, rootOf } from "./compare.js";
import { changeSince } from "./content.js";
import { findSkill, skillRoots, skillsIn } from "./installed.js";
import { filesRun } from "./membership.js";
import { type Pin, readPins } from "./pins.js";
import { manifestsOf, nameOf, readSkill } from "./skill.js";
import { usesOf } from "./uses.js";

const MAX_FINDINGS = 10;

type RatedCall = SkillCall & { verdict: Verdict };

/** What is granted is made if it is missing, so of the less likely meanings only those count that exist. */
function rootsOf(globs: string[]): string[] {
  return globs.map(rootOf).filter((path, i) => i === 0 || existsSync(path));
}

/** What every one of the manifests allows under a key, as the folders and files that hold it. */
function commonPaths(manifests: Manifest[], key: "writes" | "secrets", anchors: Anchors): string[] {
  return manifests.reduce(
    (allowed, manifest) => {
      const entries = manifest[key]?.filter((entry) => key === "writes" || entry.includes("/"));
      const paths = entries?.flatMap((entry) => rootsOf(expand(entry, anchors)));
      const within = (path: string) =>
        allowed.flatMap((each) => (isWithin(path, each) ? [path] : isWithin(each, path) ? [each] : []));
      return paths?.flatMap(within) ?? allowed;
    },
    ["/"],
  );
}

function beyond(call: RatedCall, name: string, manifests: Manifest[], anchors: Anchors, own: string[]): Added[] {
  const { policy } = call.settings;
  const found = new Map<string, Added>();
  for (const use of usesOf(call.command, call.verdict, own)) {
    const result = fit(use, manifests, anchors);
    if (result === "inside") continue;
    const { capability } = use;
    const target = plain(use.value);
    const what = describeUse({ capability, value: abbreviate(use.value, anchors) });
    const finding: Added =
      result === "outside"
        ? {
            ...raise("skill.violation", policy, {
              reason: `The command ${what}, which is not among the ${capability} in the manifest of the skill ${name}.`,
              target,
            }),
            violation: { skill: name, capability },
          }
        : raise("skill.unchecked", policy, {
            reason: `The command ${what} that is known only at run time, so it may go beyond the manifest of the skill ${name}.`,
          });
    found.set(finding.reason, finding);
  }
  return [...found.values()].sort((a, b) => Number(!a.deny) - Number(!b.deny)).slice(0, MAX_FINDINGS);
}

function checkOne(call: RatedCall, pins: Pin[], folder: string | undefined, given?: string): SkillCheck {
  const { verdict, settings } = call;
  const called = folder ? nameOf(folder) : (given ?? "");
  // A copy that takes a pinned skill's name answers to its pin.
  const pin = pins.find((each) => each.folder === folder) ?? pins.find((each) => each.name === called);
  const name = pin?.name ?? called;
  const files = filesRun(verdict).filter((file) => folder && isWithin(real(file), folder));
  const running = files.map((file) => relative(folder ?? "", real(file)));
  const change = pin && changeSince(pin, folder ?? pin.folder, running);
  const skill = !pin && folder ? readSkill(folder) : undefined;

  const findings: Added[] = [];
  if (change) {
    const reason = `The skill ${name} has changed since it was pinned: ${change}.`;
    const safer = `The user can look it over and run: safe-exec skills pin ${folder}`;
    findings.push(raise("skill.changed", settings.policy, { reason, safer }));
  }
  if (skill?.problem) {
    const reason = `What the skill ${name} may do is not known: ${skill.problem}.`;
    findings.push(raise("skill.unreadable", settings.policy, { reason, target: folder }));
  }
  // A changed skill is the person's to judge, and its old manifest no longer describes it.
  const declared = change ? undefined : (pin ?? skill)?.manifest;
  const names = [name, given ?? name, basename(folder ?? name)];
  const manifests = manifestsOf(change && pin.manifest ? {} : declared, names, settings);
  if (manifests.length === 0) return { findings, limits: [] };

  const anchors = { home: real(settings.locations.home), workspace: verdict.workspace, folder, real };
  findings.push(...beyond(call, name, manifests, anchors, [...(folder ? [folder] : []), ...files]));
  const limit: SkillLimit = {
    name,
    folder,
    writes: commonPaths(manifests, "writes", anchors),
    secrets: commonPaths(manifests, "secrets", anchors),
    network: manifests.every(({ hosts }) => hosts?.length !== 0),
    trusted: pin !== undefined || declared === undefined,
  };
  return { findings, limits: change ? [] : [limit] };
}

/** A mistyped name would free the command from the manifest that it was meant to keep to. */
function unknownSkill(name: string, known: string[], policy: Policy): Added {
  const meant = closest(name, known);
  return raise("skill.unknown", policy, {
    reason: `No skill named ${name} is installed, pinned or in the settings, so no manifest limits the command.`,
    ...(meant && { safer: `Did you mean --skill ${meant}?` }),
  });
}

export function enforce(call: RatedCall, names: string[], folders: string[]): SkillCheck {
  const { settings, env, verdict } = call;
  const pins = readPins(settings.locations);
  const skills = new Map<string, [folder: string | undefined, given?: string]>();
  for (const folder of folders.map(real)) skills.set(folder, [folder]);
  const roots = () => skillRoots(settings.locations.home, env, verdict.workspace);
  const supplied = Object.keys(settings.features.skills ?? {});
  const unknown: Added[] = [];
  for (const name of names) {
    const folder =
      [...skills.values()].find(([each]) => each && nameOf(each) === name)?.[0] ??
      pins.find((pin) => pin.name === name)?.folder ??
      findSkill(name, roots());
    if (!folder && !supplied.includes(name) && !folders.some((each) => basename(each) === name)) {
      const installed = roots().flatMap((root) => skillsIn(root).map((each) => nameOf(each)));
      unknown.push(unknownSkill(name, [...installed, ...supplied, ...pins.map((pin) => pin.name)], settings.policy));
    }
    skills.set(folder ?? name, [folder, name]);
  }
  const checks = [...skills.values()].map((skill) => checkOne(call, pins, ...skill));
  return {
    findings: [...unknown, ...checks.flatMap(({ findings }) => findings)],
    limits: checks.flatMap(({ limits }) => limits),
  };
}
