/** The functions of `os.path`, `pathlib` and `node:path`, and those that list directories. */

import { posix } from "node:path";
import { DEEP, hasGlobs, hasHoles, isExact, isHole, markPathGlobs, NAME, STAR, UNKNOWN } from "../../model/value.js";
import { expandHome } from "../../platform/home.js";
import { joinPath } from "../shared/directories.js";
import type { Shell } from "../shared/shell.js";
import { readVariable } from "../shared/variables.js";
import { fitsWildcards } from "./comparisons.js";
import type { Given, Single, Text, Thing } from "./things.js";
import { ANYTHING, itemsOf, list, optionOf, path, record, suppliersOf, text, textOf, truthOf } from "./things.js";

/** With `restarts`, an absolute part discards those before it, as in Python. */
export function joinPaths(things: Thing[], restarts: boolean): Text {
  const parts = things.map(textOf).filter(Boolean);
  const first = restarts ? parts.findLastIndex((part) => part.startsWith("/")) : 0;
  const whole = parts.length > 0 && parts.every(isHole) ? UNKNOWN : parts.slice(Math.max(first, 0)).join("/");
  return text(isExact(whole) ? posix.normalize(whole) : whole, suppliersOf(things));
}

/** A part that is not known may hold slashes of its own. */
function parentOf(whole: string): string {
  return posix.basename(whole).includes(UNKNOWN) || isHole(whole) ? UNKNOWN : posix.dirname(whole);
}

function suffixOf(whole: string): Text {
  const name = posix.basename(whole);
  const suffix = posix.extname(name);
  if (isExact(name) || (suffix && isExact(suffix))) return text(suffix);
  return { ...ANYTHING, suffixOf: hasGlobs(name) ? name : undefined };
}

function withoutSuffix(whole: string): string {
  const suffix = posix.extname(whole);
  return suffix ? whole.slice(0, -suffix.length) : whole.replace(/\uFDD3$/, NAME);
}

function globbed(patterns: Thing, directory: Thing | undefined): Thing {
  const texts = (patterns.kind === "list" ? patterns.items : [patterns]).map(textOf);
  const wanted = texts.filter((each) => !each.startsWith("!")).map((each) => text(markPathGlobs(each)));
  return list(
    wanted.map((each) => ({ ...(directory ? joinPaths([directory, each], true) : each), isPath: true })),
    true,
  );
}

/** The attributes of a path, or of an entry of a directory. */
export function pathAttribute(subject: Text, name: string): Thing | undefined {
  const whole = subject.text;
  switch (name) {
    case "parent":
      return path(parentOf(whole));
    case "parents": {
      const parents = [parentOf(whole)];
      while (parents.length < 8) parents.push(parentOf(parents.at(-1) ?? ""));
      return list(parents.map(path));
    }
    case "name":
      // The `name` of a temporary file or directory is its whole path.
      return subject.isPath || hasGlobs(whole) ? text(posix.basename(whole)) : subject;
    case "stem":
      return text(withoutSuffix(posix.basename(whole)));
    case "suffix":
      return suffixOf(whole);
    case "pathname":
      return text(whole.replace(/^file:\/\//, ""));
    case "path":
    case "href":
      return subject;
    default:
      return undefined;
  }
}

/**
 * A function on paths, by the last part of its name. A method has its receiver as the first argument:
 * `os.listdir(p)` and `p.iterdir()` differ in little else.
 */
export function pathFunction(
  shell: Shell,
  name: string,
  args: Single[],
  given: Given,
  isPython: boolean,
): Thing | undefined {
  const [subject = text("."), second] = args;
  const whole = textOf(subject);
  const isPath = subject.kind === "text" && subject.isPath;
  const like = (result: string): Text => ({ ...text(result), isPath });
  const below = (glob: string) => joinPaths([subject, text(glob)], false).text;
  switch (name.replace(/Sync$/, "")) {
    case "Path":
    case "PurePath":
    case "PosixPath":
    case "joinpath":
      return { ...joinPaths(args, true), isPath: true };
    case "join":
      return joinPaths(args, isPython);
    case "resolve":
      return like(joinPath(shell.cwd, joinPaths(args, true).text));
    case "abspath":
    case "absolute":
    case "realpath":
      return like(joinPath(shell.cwd, whole));
    case "normpath":
    case "normalize":
    case "as_posix":
    case "fspath":
      return text(whole);
    case "expanduser":
    case "untildify":
      return like(expandHome(whole, shell.home));
    case "expandvars":
      return text(whole.replace(/\$\{?(\w+)\}?/g, (_, key) => readVariable(shell, key).items[0]?.text ?? UNKNOWN));
    case "dirname":
      return text(parentOf(whole));
    case "basename":
      return text(second ? withoutSuffix(posix.basename(whole)) : posix.basename(whole));
    case "extname":
      return suffixOf(whole);
    case "splitext":
      return list([text(withoutSuffix(whole)), suffixOf(whole)]);
    case "parse":
      return record(
        { dir: text(parentOf(whole)), ext: suffixOf(whole), base: text(posix.basename(whole)) },
        "path.parse",
      );
    case "with_suffix":
      return path(withoutSuffix(whole) + textOf(second));
    case "with_name":
      return path(`${parentOf(whole)}/${textOf(second)}`);
    case "fileURLToPath":
    case "fromFileUrl":
      return text(whole.replace(/^file:\/\//, ""));
    case "pathToFileURL":
      return text(`file://${joinPath(shell.cwd, whole)}`);
    case "URL": {
      if (!second) return text(whole);
      const base = /^file:\/\/(.*)/.exec(textOf(second))?.[1];
      return base && !hasHoles(whole) ? text(`file://${joinPath(posix.dirname(`${base}x`), whole)}`) : ANYTHING;
    }
    case "fnmatch":
    case "minimatch":
      return subject.kind === "text" ? fitsWildcards(subject, textOf(second)) : undefined;
    case "glob":
    case "iglob":
    case "globby":
    case "fast-glob":
      if (isPython && second?.kind === "text") return globbed(second, subject);
      return globbed(subject, optionOf(given, "cwd") ?? optionOf(given, "root_dir"));
    case "rglob":
      return globbed(text(`**/${textOf(second)}`), subject);
    case "listdir":
    case "readdir":
    case "readDir":
    case "opendir":
      return list([text(truthOf(optionOf(given, "recursive") ?? text(""), true) ? `${DEEP}/${STAR}` : STAR)], true);
    case "iterdir":
    case "scandir":
      return list([path(below(STAR))], true);
    case "walk":
      return list([list([like(below(DEEP)), list([text(STAR)], true), list([text(STAR)], true)])], true);
    case "filter": {
      const names = itemsOf(subject).items.map((each) =>
        textOf(each) === STAR ? text(markPathGlobs(textOf(second))) : each,
      );
      return list(names, true);
    }
    default:
      return undefined;
  }
}
