/** Reads a path in the settings as people write one: for a shell, for a .gitignore, or pasted from a file manager. */
import { posix } from "node:path";
import { globMatches } from "../model/glob.js";
import { BRACKET, DEEP, isExact, markGlobs, STAR, unmarked } from "../model/value.js";
import type { Context, FileView } from "../model/verdict.js";
import { expandHome } from "../platform/home.js";
import { innerPath, isWindows } from "../platform/system.js";

export interface Names {
  home: string;
  variables: Context["env"];
}

const MAX_ALTERNATIVES = 1024;
/** `**` looks into this many folders, the nearest first. */
const MAX_SEARCHED_FOLDERS = 500;
/** A search does not enter these. They hold other people's files, by the thousand. */
const UNSEARCHED = /\/(\.git|node_modules|\.?venv|site-packages)$/;

const VARIABLE = /(?<!\\)\$(?:\{(?:env:)?(\w+)(?::?-([^{}]*))?\}|(\w+))|%([A-Za-z_]\w{2,})%/g;
const INNERMOST_BRACES = /(?<![\\$])\{([^{}]*,[^{}]*|\d{1,9}\.\.\d{1,9})\}/;

/** These mean the same in every environment, so that an agent and a person's terminal agree on them. */
const FIXED_VARIABLES = new Map([
  ["HOME", "~"],
  ["USERPROFILE", "~"],
  ["PWD", "."],
  ["workspaceFolder", "."],
]);
const USUAL_VALUES = new Map([
  ["XDG_CONFIG_HOME", "~/.config"],
  ["XDG_DATA_HOME", "~/.local/share"],
  ["XDG_STATE_HOME", "~/.local/state"],
  ["XDG_CACHE_HOME", "~/.cache"],
  ["TMPDIR", "/tmp"],
]);

function variableValue(name: string, fallback: string | undefined, { home, variables }: Names): string | undefined {
  const own = Object.hasOwn(variables, name) ? variables[name] : undefined;
  const user = name === "USER" ? posix.basename(home) : undefined;
  return FIXED_VARIABLES.get(name) ?? (own || fallback?.replace(/^\$HOME\b/, "~") || USUAL_VALUES.get(name) || user);
}

export function unsetVariables(entry: string, names: Names): string[] {
  return [...entry.matchAll(VARIABLE)].flatMap(([whole, braced, fallback, bare, windows]) =>
    variableValue(braced ?? bare ?? windows ?? "", fallback, names) === undefined ? [whole] : [],
  );
}

function alternatives(text: string): string[] {
  const found = new Set([text]);
  for (const each of found) {
    const [group, body = ""] = INNERMOST_BRACES.exec(each) ?? [];
    if (!group || found.size > MAX_ALTERNATIVES) continue;
    found.delete(each);
    for (const choice of choices(body)) found.add(each.replace(group, () => choice));
  }
  return [...found];
}

function choices(body: string): string[] {
  if (body.includes(",")) return body.split(",").map((choice) => choice.trim());
  const [first = "", last = ""] = body.split("..");
  const width = first.startsWith("0") ? first.length : 0;
  const [low, length] = [Math.min(Number(first), Number(last)), Math.abs(Number(last) - Number(first)) + 1];
  if (length > MAX_ALTERNATIVES) return ["[0-9]*"];
  return Array.from({ length }, (_, i) => String(low + i).padStart(width, "0"));
}

function withoutQuoting(entry: string): string {
  const text = entry.trim().replace(/(?<=^|\/)["'`\u2018\u201c](.*?)["'`\u2019\u201d](?=\/|$)/g, "$1");
  if (!text.startsWith("file:///")) return text;
  return text.slice("file://".length).replace(/(%[\da-f]{2})+/gi, (bytes) => {
    return Buffer.from(bytes.replaceAll("%", ""), "hex").toString();
  });
}

/** A backslash before a space or a special character escapes it. Any other separates folders, as on Windows. */
const withSlashes = (text: string): string => text.replace(/\\(?![ [\]{}()$&'"!#,;])/g, "/");

/** Makes the wildcards live. As people mean it, `**.md` reaches into every folder. */
function marked(text: string): string {
  const names = text.replace(/(?<=^|\/)\*\*(?=[^/*])/g, "**/*").split("/");
  const live = (name: string) => name.split(/\\(.)/).map((part, i) => (i % 2 ? part : markGlobs(part)));
  return names.map((name) => (name === "**" ? DEEP : live(name).join(""))).join("/");
}

function withHome(path: string, home: string): string {
  return path.replace(/^~([\w.-]+)(?=\/|$)/, (_, user: string) => {
    if (user === posix.basename(home)) return "~";
    return user === "root" ? "/root" : `${home.startsWith("/Users/") ? "/Users" : "/home"}/${user}`;
  });
}

/**
 * Everything that an entry may mean, as globs with marks that are relative or start at `/` or `~`. The likeliest is
 * first. The entry as it stands is among them, since `app/[id]` and `routes/$id.tsx` are real names.
 */
export function meanings(entry: string, names: Names): string[] {
  const given = unmarked(entry);
  const expanded = withSlashes(withoutQuoting(given)).replace(VARIABLE, (whole, braced, fallback, bare, windows) => {
    return variableValue(braced ?? bare ?? windows, fallback, names) ?? whole;
  });
  const globs = alternatives(expanded).map((each) => withHome(marked(isWindows ? innerPath(each) : each), names.home));
  const all = [...globs.flatMap((glob) => [glob.replaceAll(BRACKET, "["), glob]), given].flatMap((glob) => {
    const path = glob.replace(/(?<=.)\/+$/, "").replace(/\/(\.?\/)+/g, "/");
    return [path, path.normalize("NFC"), path.normalize("NFD")];
  });
  return [...new Set(all)].filter(Boolean);
}

export function absolute(path: string, home: string, base: string): string {
  return posix.resolve(base, expandHome(path, home));
}

/** A glob that takes everything at any depth in a folder, as that folder. */
export function wholeFolder(glob: string): string {
  return glob.replace(new RegExp(`(?<=.)/${DEEP}(/${STAR})?$`), "");
}

function foldersFrom(start: string, disk: FileView): string[] {
  const folders = [start];
  for (const folder of folders) {
    if (folders.length >= MAX_SEARCHED_FOLDERS) break;
    const inner = (disk.list(folder || "/") ?? []).map((name) => `${folder}/${name}`);
    for (const path of inner) if (!UNSEARCHED.test(path) && disk.kind(path) === "directory") folders.push(path);
  }
  return UNSEARCHED.test(start) ? [] : folders.slice(0, MAX_SEARCHED_FOLDERS);
}

/** The paths on disk that an absolute glob matches. A wildcard takes hidden names too. */
export function existing(glob: string, disk: FileView): string[] {
  const names = glob.split("/").slice(1);
  let paths = [""];
  for (const name of names) {
    paths = paths.flatMap((path) => {
      if (name === DEEP) return foldersFrom(path, disk);
      const fitting = isExact(name) ? [name] : disk.list(path || "/")?.filter((each) => globMatches(name, each));
      return (fitting ?? []).map((each) => `${path}/${each}`);
    });
  }
  return isExact(names.at(-1) ?? "") ? paths.filter((path) => disk.kind(path || "/")) : paths;
}

/**
 * The paths that an entry opens up, such as a scratch folder: what its wildcards match, and what it spells out, there
 * or not. An entry with a variable that is not set opens only what has that very name.
 */
export function opened(entry: string, names: Names, base: string, disk: FileView): string[] {
  const globs = meanings(entry, names).map((glob) => absolute(glob, names.home, base));
  const found = globs.flatMap((glob) => existing(wholeFolder(glob), disk));
  const written = unsetVariables(entry, names).length > 0 ? [] : alternatives(entry);
  const spelt = written
    .flatMap((each) => meanings(each, names).slice(0, 1))
    .filter((path) => isExact(path) && (found.length === 0 || written.length > 1));
  return [...new Set([...found, ...spelt.map((path) => absolute(path, names.home, base))])];
}
