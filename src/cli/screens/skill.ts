/** The results of `skills scan`, for people. */

import { describeUse } from "../../checks/skills/compare.js";
import type { Place } from "../../checks/skills/fingerprint.js";
import { RESULTS, type Scan } from "../../checks/skills/scan.js";
import { CAPABILITIES } from "../../checks/skills/skill.js";
import type { Manifest } from "../../core/settings/features.js";
import { colorsFor } from "../../platform/colors.js";
import { counted, escapeText, toJson } from "../../platform/display.js";

const MAX_LINES = 12;
const COLORS = { VERIFIED: "green", CAPABILITY_MISMATCH: "red", UNDECLARED: "cyan", UNVERIFIABLE: "yellow" } as const;

/** One line of JSON, which is valid in both styles of YAML and in the settings file. */
export function manifestText(manifest: Manifest, indent: string): string {
  const entries = CAPABILITIES.map((key) => `"${key}": [${(manifest[key] ?? []).map(toJson).join(", ")}]`);
  return `${indent}"safe-exec": { ${entries.join(", ")} }`;
}

/** Each message once, at its first place. */
function lines(notes: (Place & { text: string })[]): string[] {
  const texts = [...new Set(notes.map(({ text }) => text))];
  const shown = texts.slice(0, MAX_LINES).map((text) => {
    const places = notes
      .filter((note) => note.text === text)
      .map(({ file, line }) => (line ? `${file}:${line}` : file));
    return `  ${escapeText(`${places[0]}: ${text}`)}${places.length > 1 ? ` (and ${counted(places.length - 1, "more place")})` : ""}`;
  });
  return texts.length > MAX_LINES ? [...shown, `  and ${texts.length - MAX_LINES} more, which --json lists`] : shown;
}

export function scanText({ name, folder, result, mismatches, unread, proposed }: Scan): string {
  const colors = colorsFor("stdout");
  const partial = unread.length > 0 ? " from what could be read" : "";
  return [
    `${colors[COLORS[result]](result)}  ${colors.bold(escapeText(name))}  ${colors.dim(escapeText(folder))}`,
    ...lines(
      mismatches.map((use) => ({ ...use, text: `${describeUse(use)}, which is not among its ${use.capability}` })),
    ),
    ...lines(unread.map((each) => ({ ...each, text: each.reason }))),
    ...(proposed ? [`  Proposed${partial}, under metadata in SKILL.md:`, manifestText(proposed, "    ")] : []),
  ].join("\n");
}

export function countsOf(scans: Scan[]): Record<string, number> {
  return Object.fromEntries(RESULTS.map((each) => [each, scans.filter(({ result }) => result === each).length]));
}

export function totalsText(scans: Scan[]): string {
  const counts = Object.entries(countsOf(scans)).map(([result, count]) => `${count} ${result}`);
  return `${counted(scans.length, "skill")}: ${counts.join(", ")}`;
}
