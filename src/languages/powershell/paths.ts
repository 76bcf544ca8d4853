/** Which files a cmdlet's parameters and a pipeline's filters select, as globs. */

import { posix } from "node:path";
import { DEEP, hasGlobs, hasHoles, isExact, markGlobs, NAME, STAR, UNKNOWN, value } from "../../model/value.js";
import { joinPath } from "../shared/directories.js";
import { load } from "../shared/file-effects.js";
import { namesMatching } from "../shared/name-patterns.js";
import { windowsPath } from "../shared/windows.js";
import type { Bound } from "./binding.js";
import { type Item, type Items, linesOf, pathItem } from "./items.js";
import type { Session } from "./session.js";
import type { Expression, Statement } from "./syntax/tree.js";

/** `HKLM:\`, `Env:` and `Registry::` lead to other things than files. */
export const isProviderPath = (text: string): boolean => /^\w{2,}:/.test(text);

export function pathOf(session: Session, item: Item, hasWildcards = false): Item {
  const path = windowsPath(session.withHome(item).replace(/^(?:[\w.]+\\)?FileSystem::/i, ""));
  return { text: hasWildcards && item.type !== "path" ? markGlobs(path) : path, sources: item.sources, type: "path" };
}

/** `-Path` and `-LiteralPath` together. A list of paths in a small file is read. */
export function givenPaths(session: Session, bound: Bound): Items {
  const listed = (name: string) =>
    bound.get(name).flatMap((item) => (item.file ? linesOf(load(session.shell, item)) : [item]));
  return [
    ...listed("Path").map((item) => pathOf(session, item, true)),
    ...listed("LiteralPath").map((item) => pathOf(session, item)),
  ];
}

const isEverything = (name: string): boolean => name === STAR || name === `${STAR}.${STAR}`;

/** Of the files that a glob selects, those with one of these names, or without names some of them. */
export function narrow(item: Item, names?: readonly string[]): Items {
  if (item.type !== "path" || !isEverything(posix.basename(item.text))) return [item];
  const folder = item.text.slice(0, item.text.lastIndexOf("/") + 1);
  return (names ?? [STAR + NAME]).map((name) => ({ ...item, text: folder + name }));
}

function filters(bound: Bound): string[] | undefined {
  const given = [bound.get("Filter"), bound.get("Include")].map((items) => items.map(({ text }) => markGlobs(text)));
  return given.find((names) => !names.every((name) => isEverything(name) || (hasHoles(name) && name.length === 1)));
}

function filtered(items: Items, bound: Bound): Items {
  const names = filters(bound);
  return names || bound.has("Exclude") ? items.flatMap((item) => narrow(item, names)) : items;
}

/** What `Get-ChildItem` lists for one path. */
function children({ shell }: Session, path: Item, isDeep: boolean): Item {
  const name = posix.basename(path.text);
  const local = isExact(path.text) ? shell.resolve(path.text) : undefined;
  const kind = local === undefined ? undefined : shell.files.kind(local);
  const isFile = kind ? kind === "file" : /\w\.\w{1,5}$/.test(name);
  const folder = hasGlobs(name) || isFile ? posix.dirname(path.text) : path.text.replace(/\/$/, "");
  const last = hasGlobs(name) || isFile ? name : STAR;
  return {
    ...path,
    text: [folder.replace(/^\/$/, ""), ...(isDeep && !folder.includes(DEEP) ? [DEEP] : []), last].join("/"),
  };
}

export function absolute({ shell }: Session, item: Item): Item {
  return isProviderPath(item.text) ? item : { ...item, text: joinPath(shell.cwd, item.text) };
}

export function listChildren(session: Session, bound: Bound): Items {
  const given = givenPaths(session, bound);
  const isDeep = bound.has("Recurse") || bound.has("Depth");
  // An empty path lists the current folder.
  const paths = given.length ? given : [pathItem(".")];
  const listed = paths.map((path) => absolute(session, children(session, path.text ? path : pathItem("."), isDeep)));
  return filtered(listed, bound);
}

/** The paths that a cmdlet acts on. With `-Recurse`, a filter reaches into folders. */
export function selectedPaths(session: Session, bound: Bound): Items {
  const paths = givenPaths(session, bound);
  const searches = bound.has("Recurse") && filters(bound) !== undefined;
  return filtered(searches ? paths.map((path) => children(session, path, true)) : paths, bound);
}

/** The properties of a file that are paths or names. */
export function pathProperty(item: Item, property: string): Item | undefined {
  const { text, sources } = item;
  const isAdrift = posix.basename(text).includes(UNKNOWN);
  if (/^(fullname|path|pspath|providerpath|definition|source)$/.test(property)) return item;
  if (/^(name|pschildname)$/.test(property)) return value(posix.basename(text), sources);
  if (property === "basename") return value(posix.parse(text).name.replace(/[\uFDD3-\uFDD6]/g, NAME), sources);
  if (property === "extension")
    return value(isExact(posix.extname(text) || STAR) ? posix.extname(text) : NAME, sources);
  if (!/^(directory|directoryname|parent|psparentpath)$/.test(property)) return undefined;
  return {
    ...item,
    text: isAdrift ? UNKNOWN : posix.dirname(text).replace(new RegExp(`${DEEP}$`), `${DEEP}/${STAR}${NAME}`),
  };
}

/** The names that pass a comparison of a file's property, if they can be written as globs. */
export function namesComparing(property: string, operator: string, values: Items): string[] | undefined {
  const lead = { name: "", extension: STAR, fullname: "" }[property.toLowerCase()];
  const texts = values.map(({ text }) => text);
  if (lead === undefined || texts.length === 0 || !texts.every(isExact)) return undefined;
  if (/^-[ci]?match$/.test(operator)) return texts.length === 1 ? namesMatching(texts[0] ?? "") : undefined;
  if (!/^-[ci]?(eq|like|in|contains)$/.test(operator) || texts.some((text) => /[\\/]/.test(text))) return undefined;
  return texts.map((text) => lead + markGlobs(text));
}

function soleExpression([statement, ...others]: readonly Statement[]): Expression | undefined {
  const [stage, ...later] = statement?.kind === "pipeline" && others.length === 0 ? statement.stages : [];
  return stage?.kind === "value" && later.length === 0 ? stage.value : undefined;
}

/** The same for the block of a `Where-Object`. */
export function namesPassing(session: Session, body: readonly Statement[]): string[] | undefined {
  const passing = (test: Expression | undefined): string[] | undefined => {
    if (test?.kind === "group") return passing(soleExpression(test.body));
    if (test?.kind !== "binary") return undefined;
    if (test.operator === "-and") return passing(test.left) ?? passing(test.right);
    if (test.operator === "-or") {
      const [left, right] = [passing(test.left), passing(test.right)];
      return left && right && [...left, ...right];
    }
    const [subject, other] = test.operator.endsWith("contains") ? [test.right, test.left] : [test.left, test.right];
    const isCurrent =
      subject.kind === "member" && subject.of.kind === "variable" && /^(_|psitem)$/i.test(subject.of.name);
    if (!isCurrent || subject.name.kind !== "text" || subject.args) return undefined;
    return namesComparing(subject.name.text, test.operator, session.evaluate(other));
  };
  return passing(soleExpression(body));
}

/** What `Where-Object` leaves. Of a list that was written out, any item may pass. */
export function where(items: Items, names: readonly string[] | undefined): Items {
  return items.flatMap((item) => narrow(item, names));
}
