/** Compares a skill's fingerprint with its manifest. */

import { basename } from "node:path";
import type { Manifest } from "../../core/settings/features.js";
import type { Settings } from "../../core/settings/load.js";
import { plain, UNKNOWN } from "../../model/value.js";
import { shortenHome } from "../../platform/home.js";
import { abbreviate, describeUse, fit, fixedPart } from "./compare.js";
import { Fingerprint, type Seen, STAGE, type Unread } from "./fingerprint.js";
import { requirements } from "./frontmatter.js";
import { CAPABILITIES, complete, manifestsOf, readHead, readSkill } from "./skill.js";
import { SECRET_VARIABLE } from "./uses.js";

export const RESULTS = ["VERIFIED", "CAPABILITY_MISMATCH", "UNDECLARED", "UNVERIFIABLE"] as const;

export interface Scan {
  name: string;
  folder: string;
  result: (typeof RESULTS)[number];
  manifest?: Manifest;
  /** What was seen, as the narrowest manifest that covers it. */
  fingerprint: Required<Manifest>;
  mismatches: Seen[];
  unread: Unread[];
  /** For a skill that has no manifest or goes beyond it. */
  proposed?: Required<Manifest>;
}

function distinct<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(Object.entries(item as object).sort()), item])).values()];
}

/** The narrowest entry that covers a use, if one does. */
function entryFor({ capability, value }: Seen): string | undefined {
  if (capability === "writes" || value.startsWith("/")) {
    const fixed = fixedPart(value);
    // What a skill writes in the workspace is named by its examples, and differs from one call to the next.
    const path = capability === "writes" && fixed.startsWith(`${STAGE.workspace}/`) ? STAGE.workspace : fixed;
    return path.length > 1 ? abbreviate(path, STAGE) : undefined;
  }
  if (!value.includes(UNKNOWN)) return value;
  const domain = capability === "hosts" && /\.[^.\uFDD1]+\.[^\uFDD1]+$/.exec(value)?.[0];
  return domain ? `*${domain}` : undefined;
}

function summary(seen: Seen[], start: Manifest = {}): Required<Manifest> {
  const manifest = complete(structuredClone(start));
  const uses = seen.toSorted((a, b) => a.value.length - b.value.length);
  for (const use of uses) {
    const entry = fit(use, [manifest], STAGE) !== "inside" && entryFor(use);
    if (entry) manifest[use.capability]?.push(entry);
  }
  for (const key of CAPABILITIES) manifest[key] = [...new Set(manifest[key])].sort();
  return manifest;
}

/** What a skill tells OpenClaw that it needs, as a manifest. Not every variable is a secret. */
function required(folder: string): Manifest {
  const { programs, variables } = requirements(readHead(folder).frontmatter);
  return { programs, secrets: variables.filter((name) => SECRET_VARIABLE.test(name)) };
}

export function scanSkill(folder: string, settings: Settings): Scan {
  const { name, manifest, problem } = readSkill(folder);
  const { seen, unread } = new Fingerprint(folder);
  if (problem)
    unread.unshift({ file: "SKILL.md", reason: problem.replace(/^its SKILL\.md /, "").replace(/^its /, "") });
  const { home } = settings.locations;
  const onStage = (entries?: string[]) => entries?.map((entry) => shortenHome(entry, home));
  const manifests = manifestsOf(manifest, [name, basename(folder)], settings).map((each) => ({
    ...each,
    writes: onStage(each.writes),
    secrets: onStage(each.secrets),
  }));
  const fingerprint = summary(seen);
  const mismatches: Seen[] = [];
  for (const use of seen) {
    const { file, line } = use;
    const shown = { ...use, value: abbreviate(use.value, STAGE) };
    const result = fit(use, manifests.length > 0 ? manifests : [fingerprint], STAGE);
    if (result === "inside") continue;
    if (result === "outside" && manifests.length > 0) mismatches.push({ ...shown, value: plain(shown.value) });
    else
      unread.push({
        file,
        line,
        reason: `${describeUse(shown)}, ${use.value === UNKNOWN ? "which" : "part of which"} is known only at run time`,
      });
  }

  const isDeclared = manifests.length > 0;
  const clean = isDeclared ? "VERIFIED" : "UNDECLARED";
  const result = mismatches.length > 0 ? "CAPABILITY_MISMATCH" : unread.length > 0 ? "UNVERIFIABLE" : clean;
  const byPlace = (a: Unread | Seen, b: Unread | Seen) => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0);
  return {
    name,
    folder,
    result,
    manifest: manifest ?? manifests[0],
    fingerprint,
    mismatches: distinct(mismatches).sort(byPlace),
    unread: distinct(unread).sort(byPlace),
    proposed: !isDeclared || mismatches.length > 0 ? summary(seen, manifest ?? required(folder)) : undefined,
  };
}
