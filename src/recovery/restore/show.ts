/** What one step changed, path by path: in words, and for text as the lines of a unified diff. */
import { isUtf8 } from "node:buffer";
import { structuredPatch } from "diff";
import { compiled } from "#packs/compiled";
import { maskText } from "../../core/secrets/index.js";
import type { Settings } from "../../core/settings/load.js";
import { Classifier } from "../../paths/classes.js";
import { causeOf } from "../../platform/errors.js";
import { namesIgnoreCase } from "../../platform/system.js";
import { isByProduct, isGitObject, isIndex } from "../history/git-paths.js";
import { CAUSES, type Change, isOwnerOnly, ownerOf, readContent, type Step, type Version } from "../history/index.js";
import { readable } from "../impact/names.js";
import { size } from "../impact/words.js";
import { realChanges } from "./select.js";

const MAX_TEXT_BYTES = 1e6;
const MAX_CHANGED_LINES = 4000;

export interface Difference {
  /** Plain text, like all here. It is not escaped. */
  path: string;
  /** Such as `deleted (2 kB)` or `mode 644 to 755`. */
  words: string;
  lines: string[];
  /** Secrets were masked or left out. */
  masked?: boolean;
}

export interface Differences {
  differences: Difference[];
  /** How many there are, in a stretch or outside it. */
  total: number;
  /** How many objects, logs and other by-products of git changed too. */
  inGit: number;
}

/** From one place in the list of differences up to another. */
export type Stretch = [from: number, to: number];

const octal = (mode: number) => mode.toString(8).padStart(3, "0");

function described(version: Version): string {
  if (version.kind === "link") return `a link to ${readable(version.target)}`;
  if (version.kind === "unkept") return `something with no copy, because ${CAUSES[version.cause]}`;
  return version.kind === "file"
    ? `a file of ${size(version.size)}, mode ${octal(version.mode)}`
    : `a folder, mode ${octal(version.mode)}`;
}

function inWords({ before, after }: Change): string {
  if (!before) return after ? `created: ${described(after)}` : "unchanged";
  if (!after) return `deleted: ${described(before)}`;
  if (isOwnerOnly({ before, after })) return `owner ${ownerOf(before)} to ${ownerOf(after)}`;
  if (before.kind !== after.kind || !("mode" in before && "mode" in after)) {
    return `was ${described(before)}; became ${described(after)}`;
  }
  const isEdited = before.kind === "file" && after.kind === "file" && before.hash !== after.hash;
  return [
    isEdited && `changed: ${size(before.size)} to ${size(after.size)}`,
    before.mode !== after.mode && `mode ${octal(before.mode)} to ${octal(after.mode)}`,
  ]
    .filter(Boolean)
    .join("; ");
}

const filesIn = ({ before, after }: Change) =>
  [before, after].map((each) => (each?.kind === "file" ? each : undefined));

function linesBetween(before: string, after: string): string[] | undefined {
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: MAX_CHANGED_LINES });
  return patch?.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldLines ? oldStart : oldStart - 1},${oldLines} +${newLines ? newStart : newStart - 1},${newLines} @@`,
    ...lines,
  ]);
}

function differenceOf(settings: Settings, change: Change, isSecret: boolean, reveal: boolean): Difference {
  const told = (why?: string): Difference => ({
    path: readable(change.path),
    words: why ? `${inWords(change)}; ${why}` : inWords(change),
    lines: [],
  });
  const files = filesIn(change);
  if (files[0]?.hash === files[1]?.hash || [change.before, change.after].some((each) => each?.kind === "unkept"))
    return told();
  if (isSecret && !reveal) return { ...told("it holds secrets"), masked: true };
  if (isIndex(change.path)) return told("git's record of what is staged");
  if (files.some((file) => file && file.size > MAX_TEXT_BYTES)) return told("too large to show");
  try {
    const contents = files.map((file) => (file ? readContent(settings, file.hash) : Buffer.alloc(0)));
    if (contents.some((content) => content.includes(0) || !isUtf8(content))) return told("binary, or not UTF-8");
    const texts = contents.map(String);
    const [before = "", after = ""] = reveal ? texts : texts.map(maskText);
    const masked = before !== texts[0] || after !== texts[1];
    const lines = linesBetween(before, after);
    if (!lines) return told("too many lines differ to show");
    return { ...told(masked && lines.length === 0 ? "only secrets differ" : undefined), lines, masked };
  } catch (error) {
    return told(causeOf(error));
  }
}

/** `reveal` is for a person who has asked to see secrets. */
export function differencesIn(settings: Settings, step: Step, reveal: boolean, stretch?: Stretch): Differences {
  const all = realChanges(step);
  const changes = all.filter(({ path }) => !isGitObject(path) && !isByProduct(path));
  const classifier = new Classifier([compiled.classTable], settings.locations.home, [], namesIgnoreCase);
  const holdsSecrets = ({ path }: Change) => {
    const classes = classifier.classify(readable(path), false);
    return classes.has("secret") || classes.has("dotenv");
  };
  // By content, so that a file of secrets is still one after it was renamed.
  const secrets = new Set(
    changes.filter(holdsSecrets).flatMap((change) => filesIn(change).flatMap((file) => (file?.size ? file.hash : []))),
  );
  const isSecret = (change: Change) => filesIn(change).some((file) => file && secrets.has(file.hash));
  return {
    differences: changes
      .slice(...(stretch ?? []))
      .map((change) => differenceOf(settings, change, isSecret(change), reveal)),
    total: changes.length,
    inGit: all.length - changes.length,
  };
}
