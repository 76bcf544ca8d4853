/** Sizes, paths and lists as a person reads them. */
import { posix } from "node:path";
import { maskText } from "../../core/secrets/index.js";
import { shortenHome } from "../../platform/home.js";
import { isInside, readable } from "./names.js";

const UNITS = ["bytes", "kB", "MB", "GB", "TB"];
const NAMED = 3;
const MAX_NAME_LENGTH = 100;

/** `512 bytes`, `1.5 kB`, `38 MB`. */
export function size(bytes: number): string {
  let unit = 0;
  let amount = bytes;
  for (; amount >= 999.5 && unit < UNITS.length - 1; unit++) amount /= 1000;
  return bytes === 1 ? "1 byte" : `${Number(amount.toFixed(amount < 10 ? 1 : 0))} ${UNITS[unit]}`;
}

export function shortened(text: string): string {
  const half = MAX_NAME_LENGTH / 2;
  return text.length > MAX_NAME_LENGTH ? `${text.slice(0, half)}…${text.slice(-half)}` : text;
}

export function tilde(path: string, home: string): string {
  return shortened(shortenHome(path, home));
}

/** `a, b, c and 9 more`. */
export function firstFew(names: readonly string[], total = names.length): string {
  const shown = names.slice(0, NAMED).map(shortened);
  return shown.join(", ") + (total > shown.length ? ` and ${(total - shown.length).toLocaleString("en-US")} more` : "");
}

/** The first few of some raw paths, as seen from a raw folder. */
export function fileNames(paths: readonly string[], base: string): string {
  return firstFew(
    paths.slice(0, NAMED).map((path) => readable(posix.relative(base, path))),
    paths.length,
  );
}

/** The deepest folder that holds all the paths. */
export function commonFolder(paths: readonly string[]): string {
  let folder = posix.dirname(paths[0] ?? "/");
  for (const path of paths) while (!isInside(path, folder)) folder = posix.dirname(folder);
  return folder;
}

/** Of a URL, only the scheme and host: its user, path and query can all be secrets. */
export function placeName(text: string, keepPath = false): string {
  const [, scheme, rest = ""] = /^([a-z][\w+.-]*:\/\/)(.*)$/is.exec(text) ?? [];
  if (!scheme) return shortened(maskText(text.replace(/^[^@/:]*:.*@/s, "")));
  const address = rest.slice(rest.lastIndexOf("@") + 1);
  // An @ after a slash may belong to a password or to the path, and what follows it is then not surely the host.
  const isClear = !/[/?#].*@/s.test(rest);
  return isClear ? shortened(scheme + address.replace(keepPath ? /[?#].*/s : /[/?#].*/s, "")) : `${scheme}…`;
}
