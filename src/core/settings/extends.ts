/** A settings file together with the files that it builds on. */
import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Node } from "jsonc-parser";
import { levelKeys } from "../../catalogue/policy.js";
import { expandHome } from "../../platform/home.js";
import { readDocument, type SettingsDocument, topLevel } from "./document.js";
import { settingsError } from "./problems.js";
import type { StoredSettings } from "./schema.js";

/** The lists to which each file adds. Any other list, such as a program with its arguments, is one value. */
export const LISTS = ["tools", "paths", "rules", "protect", "scratch", "toolCalls", "confineWrite"] as const;

/** Entries of another type are left for the schema to complain of. */
function basesOf(document: SettingsDocument): Node[] {
  const node = topLevel(document, "extends");
  const entries = node?.type === "array" ? (node.children ?? []) : node ? [node] : [];
  return entries.filter(({ type, value }) => type === "string" && value);
}

/**
 * Fills `found` with `file` and all that it extends, each once and before those that it overrides. What was read before
 * a failure stays there, since it may lock the settings. Without `home`, `~` is an ordinary name.
 */
export function readExtended(found: SettingsDocument[], file: string, home?: string): void {
  const done = new Set<string>();
  function visit(path: string, above: string[]): void {
    const document = readDocument(path);
    try {
      for (const { value, offset } of basesOf(document)) {
        const fault = (cause: string) => settingsError(document, [{ offset, cause: `extends ${cause}` }]);
        if (/^\w+:\/\//.test(value)) throw fault(`takes only local files, not ${value}`);
        // A file that is linked into place names the neighbours of its target.
        const target = realpathSync(path);
        const chain = [...above, target];
        const base = resolve(dirname(target), home ? expandHome(value, home) : value);
        if (!existsSync(base)) throw fault(`names ${base}, which does not exist or cannot be reached`);
        const real = realpathSync(base);
        if (chain.includes(real)) throw fault(`goes in a circle: ${[...chain, real].join(" -> ")}`);
        if (!done.has(real)) visit(base, chain);
        done.add(real);
      }
    } finally {
      found.unshift(document);
    }
  }
  visit(file, []);
}

function over(base: StoredSettings, own: StoredSettings): StoredSettings {
  const both: StoredSettings = { ...base, ...own };
  for (const key of LISTS) {
    // The first description of a tool counts, and a rule without an id is named by its place.
    if (base[key] && own[key]) Object.assign(both, { [key]: [...own[key], ...base[key]] });
  }
  if (base.skills && own.skills) both.skills = { ...base.skills, ...own.skills };
  const { levels } = own;
  if (base.levels && levels) {
    const isLeft = ([key]: [string, unknown]) => !levelKeys(key).some((each) => Object.hasOwn(levels, each));
    both.levels = { ...Object.fromEntries(Object.entries(base.levels).filter(isLeft)), ...levels };
  }
  return both;
}

/** The values of several files as one. An earlier file overrides a later one. */
export function merged(files: StoredSettings[]): StoredSettings {
  return files.reduceRight(over, {});
}
