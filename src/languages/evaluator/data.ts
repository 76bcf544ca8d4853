/** Files in which a script keeps its settings or a list of its targets. */

import { isExact, unmarked, type Value } from "../../model/value.js";
import { attempt } from "../../platform/attempt.js";
import { load } from "../shared/file-effects.js";
import type { Shell } from "../shared/shell.js";
import type { Text, Thing } from "./things.js";
import { ANYTHING, known, list, record, text } from "./things.js";

const DATA = /\.(json|txt|lst|list)$/;
const MAX_NESTING = 16;

/** A file's content, filled in if it is small and such data. The verdict then depends on it, as on a script. */
export function contentOf(shell: Shell, content: Value): Text {
  const { file } = content;
  // Code that is typed inline names its targets itself, and reads many files that say nothing about them.
  const loaded = file && DATA.test(file) && shell.established ? load(shell, content) : undefined;
  if (!file || !loaded || !isExact(loaded.text)) return { kind: "text", ...content };
  shell.scene.scripts.set(file, loaded.text);
  return { ...text(loaded.text, loaded.sources), isContent: true };
}

function fromData(data: unknown, depth: number): Thing {
  if (typeof data === "string") return text(unmarked(data));
  if (data === null || typeof data !== "object") return known(data as number | boolean | null);
  if (depth > MAX_NESTING) return ANYTHING;
  if (Array.isArray(data)) return list(data.map((item) => fromData(item, depth + 1)));
  return record(Object.fromEntries(Object.entries(data).map(([key, each]) => [key, fromData(each, depth + 1)])));
}

/** What is not known, or is no JSON, stays as it is, and so keeps its sources. */
export function fromJson(thing: Thing): Thing {
  const data = thing.kind === "text" && isExact(thing.text) ? attempt(() => JSON.parse(thing.text)) : undefined;
  return data === undefined ? thing : fromData(data, 0);
}
