/** A skill's name and manifest, from its SKILL.md. */

import { basename, join } from "node:path";
import * as v from "valibot";
import { type Manifest, ManifestSchema } from "../../core/settings/features.js";
import type { Settings } from "../../core/settings/load.js";
import { diskFiles } from "../../platform/disk.js";
import { parseFrontmatter } from "./frontmatter.js";

export const MAX_FILE_BYTES = 1024 * 1024;

export interface Skill {
  name: string;
  /** A real path. */
  folder: string;
  /** What it declares. A key that it leaves out is empty. */
  manifest?: Required<Manifest>;
  /** Why the manifest cannot be read. */
  problem?: string;
}

export const CAPABILITIES = ["programs", "writes", "hosts", "secrets"] as const;
export type Capability = (typeof CAPABILITIES)[number];

export function complete({ programs = [], writes = [], hosts = [], secrets = [] }: Manifest): Required<Manifest> {
  return { programs, writes, hosts, secrets } as Required<Manifest>;
}

export function readHead(folder: string): { frontmatter: string; problem?: string } {
  const bytes = diskFiles.read(join(folder, "SKILL.md"), MAX_FILE_BYTES);
  if (!bytes) return { frontmatter: "", problem: "its SKILL.md cannot be read" };
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
  if (bytes.subarray(0, 8).includes(0)) return { frontmatter: "", problem: "its SKILL.md is not UTF-8" };
  // The opening line stays, so that the parser's line numbers are the file's.
  const head = /^\s*---[ \t]*\n(?:.*?\n)??(?=---[ \t]*(?:\n|$))/s.exec(text)?.[0];
  if (head === undefined && /^\s*---/.test(text))
    return { frontmatter: "", problem: "its frontmatter has no closing ---" };
  return { frontmatter: head ?? "" };
}

export function nameOf(folder: string, frontmatter = readHead(folder).frontmatter): string {
  return /^name:[ \t]*["']?([^\s"'#|>][^\n"'#]*)/m.exec(frontmatter)?.[1]?.trim() ?? basename(folder);
}

function parseManifest(frontmatter: string): Pick<Skill, "manifest" | "problem"> {
  const { data, problem } = parseFrontmatter(frontmatter);
  if (problem) return { problem };
  const declared = data?.metadata?.["safe-exec"];
  if (declared === undefined) return { problem: 'its "safe-exec" entry must stand directly under "metadata"' };
  const { output, issues } = v.safeParse(ManifestSchema, Array.isArray(declared) ? "a list" : (declared ?? {}));
  if (!issues) return { manifest: complete(output) };
  const path = v.getDotPath(issues[0]);
  const isKnown = CAPABILITIES.some((key) => path?.split(".")[0] === key);
  return {
    problem: isKnown
      ? `metadata.safe-exec.${path?.split(".")[0]} must be a list of names`
      : `metadata.safe-exec may hold only ${CAPABILITIES.join(", ")}${path ? `, not "${path}"` : ""}`,
  };
}

export function readSkill(folder: string): Skill {
  const { frontmatter, problem } = readHead(folder);
  const name = nameOf(folder, frontmatter);
  // Hosts put up with frontmatter that is not YAML. That matters here only if it holds a manifest.
  if (!/(^|[{,])\s*["']?safe-exec["']?\s*:/m.test(frontmatter)) return { name, folder, problem };
  return { name, folder, ...parseManifest(frontmatter) };
}

/**
 * The manifests that a skill must keep to, all at once. The user's stands alone for a skill that declares nothing.
 * Otherwise it narrows, and a key that it leaves out limits nothing. A skill chooses its own name, so the name of
 * its folder counts too.
 */
export function manifestsOf(declared: Manifest | undefined, names: string[], { features }: Settings): Manifest[] {
  const supplied = Object.entries(features.skills ?? {}).flatMap(([name, each]) =>
    names.includes(name) ? [each] : [],
  );
  return declared ? [declared, ...supplied] : supplied.map(complete);
}
