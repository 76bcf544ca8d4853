/** Changes to the settings file. Keep this off the hot path: it brings in proper-lockfile. */
import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { lock } from "proper-lockfile";
import { replaceFile } from "../../platform/atomic.js";
import { writeFailure } from "../../platform/errors.js";
import { JsonText } from "../../platform/jsonc-edit.js";
import { PRIVATE_DIRECTORY } from "../../platform/locations.js";
import { nativePath } from "../../platform/system.js";
import { readDocument, type SettingsDocument } from "./document.js";
import { SettingsSchema, type StoredSettings } from "./schema.js";
import { validate } from "./validate.js";

/** The retries outlast `stale`, so a lock left by a killed process is taken over. */
export const LOCK_OPTIONS = { realpath: false, stale: 5000, retries: { retries: 160, minTimeout: 50, factor: 1 } };

/** The text with an object at its root: a bare list of rules is wrapped. */
function asObject({ text, root }: SettingsDocument): string {
  if (root?.type !== "array") return text;
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const end = root.offset + root.length;
  const rules = text.slice(root.offset, end).replaceAll("\n", "\n  ");
  return `${text.slice(0, root.offset)}{${eol}  "rules": ${rules}${eol}}${text.slice(end)}`;
}

/** Sets one key and keeps the rest of the file, comments included. A broken file is reported and left alone. */
export async function storeSetting<K extends keyof StoredSettings>(
  file: string,
  key: K,
  value: StoredSettings[K],
): Promise<void> {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: PRIVATE_DIRECTORY });
    // People link the file into a repository of dotfiles, and a rename would replace the link.
    const target = existsSync(file) ? realpathSync(file) : file;
    const release = await lock(nativePath(target), LOCK_OPTIONS);
    try {
      const document = readDocument(file);
      validate(document, SettingsSchema);
      replaceFile(target, new JsonText(file, asObject(document)).set([key], value).text);
    } finally {
      await release();
    }
  } catch (error) {
    throw writeFailure("the settings file", file, error);
  }
}

/** Stores the global switch. The caller logs the `toggle`. */
export function setEnabled(file: string, enabled: boolean): Promise<void> {
  return storeSetting(file, "enabled", enabled);
}
