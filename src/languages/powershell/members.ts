/** Properties and methods. Those that compute a path or a text are here, and those with effects are in the packs. */

import { posix } from "node:path";
import { concat, EMPTY, isExact, NAME, sourcesOf, UNKNOWN, value } from "../../model/value.js";
import { runCode } from "../shared/code.js";
import { makeTemporary } from "../shared/file-effects.js";
import { CWD } from "../shared/scope.js";
import { environmentVariable, pathIfAny, windowsPath } from "../shared/windows.js";
import { Bound } from "./binding.js";
import { call, forEach, mayRun } from "./blocks.js";
import { cmdletNamed, started } from "./cmdlets.js";
import { exactText, type Item, type Items, pathItem, textOf, unknown } from "./items.js";
import { absolute, listChildren, namesPassing, pathOf, pathProperty, where } from "./paths.js";
import type { Session } from "./session.js";

/** These tell something about a value, and nothing of what is in it. */
const MEASURES = /^(count|length|keys|contains\w*|(starts|ends)with|indexof|gettype|isnullor\w+|exists|ismatch)$/;

const SPECIAL_FOLDERS: Record<string, string> = {
  userprofile: "~",
  desktop: "~/Desktop",
  mydocuments: "~/Documents",
  personal: "~/Documents",
  mypictures: "~/Pictures",
  applicationdata: "~/AppData/Roaming",
  localapplicationdata: "~/AppData/Local",
  windows: "C:/Windows",
  system: "C:/Windows/System32",
  programfiles: "C:/Program Files",
};

export function property(items: Items, name: string): Items {
  if (MEASURES.test(name) && !items[0]?.table?.has(name)) return [value(NAME)];
  return items.flatMap((item): Items => {
    if (item.table) return item.table.get(name) ?? unknown();
    if (item.text === NAME) return [item];
    const known = item.type === "path" ? pathProperty(item, name) : undefined;
    return known ? [known] : unknown([item]);
  });
}

/** A later part that starts at a root replaces what came before. */
function combine(parts: Items): Item {
  const start = parts.findLastIndex(({ text }) => windowsPath(text).startsWith("/"));
  return concat(parts.slice(Math.max(0, start)), "/");
}

function computeStatic(session: Session, name: string, args: Items[]): Items | undefined {
  const { shell } = session;
  const first = textOf(args[0] ?? []);
  switch (name) {
    case "io.path::combine":
      return [combine(args.flat())];
    case "io.path::join":
      return [concat(args.flat(), "/")];
    case "io.path::gettemppath":
      return [value(`${shell.targets.temp}/`)];
    case "io.path::gettempfilename":
      return [value(makeTemporary(shell, "file"))];
    case "io.path::getrandomfilename":
    case "guid::newguid":
      return [value(`${shell.scene.serial()}${NAME}`)];
    case "io.path::getfullpath":
    case "io.fileinfo::new":
    case "io.directoryinfo::new":
      return [absolute(session, pathOf(session, first))];
    case "io.path::getdirectoryname":
      return property([pathOf(session, first)], "directory");
    case "io.path::getfilename":
      return property([pathOf(session, first)], "name");
    case "io.directory::getfiles":
    case "io.directory::enumeratefiles":
    case "io.directory::getdirectories": {
      const bound = new Bound([{ items: [first] }, { items: args[1] }], [], ["LiteralPath", "Filter"]);
      if (args[2]) bound.named.set("Recurse", unknown());
      return listChildren(session, bound);
    }
    case "environment::getenvironmentvariable":
      return isExact(first.text) ? [environmentVariable(shell, first.text)] : undefined;
    case "environment::getfolderpath":
      return Object.hasOwn(SPECIAL_FOLDERS, first.text.toLowerCase())
        ? [pathOf(session, value(SPECIAL_FOLDERS[first.text.toLowerCase()] ?? ""))]
        : undefined;
    case "scriptblock::create":
    case "management.automation.scriptblock::create":
      // Code is made into a block in order to be run.
      session.collect(() => shell.subshell(() => runCode(shell, "powershell", first)));
      return [
        {
          ...first,
          closure: { block: { kind: "block", parameters: [], body: [], text: "" }, frame: shell.origin.frame },
        },
      ];
    default:
      return undefined;
  }
}

/** The second argument is the input, as the text of `WriteAllText` is. */
function describeMethod(session: Session, name: string, args: Items[]): Items {
  const { shell } = session;
  const words = args.map((items) => pathIfAny(textOf(items)));
  const { output } = started(session, args[1] ?? [EMPTY], () =>
    shell.subshell(() => {
      shell.scope.setText(CWD, session.processDirectory);
      return shell.invoke([value(name), value("--"), ...words]);
    }),
  );
  return shell.scene.catalog.readings(name)[0]?.tool.cmdlet?.silent ? [] : output;
}

export function callStatic(session: Session, type: string, method: string, args: Items[]): Items {
  const computed = computeStatic(session, `${type}::${method}`, args);
  if (computed) return computed;
  const described = cmdletNamed(`${type}::${method}`);
  if (described) return describeMethod(session, described, args);
  mayRun(session, args.flat());
  return MEASURES.test(method) ? unknown() : unknown(args.flat());
}

function trimmed(text: string, characters: string, method: string): string {
  let [start, end] = [0, text.length];
  while (method !== "trimend" && start < end && characters.includes(text.charAt(start))) start++;
  while (method !== "trimstart" && end > start && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

function computeText(item: Item, method: string, args: Items[]): Items | undefined {
  const [first, second] = args.map(exactText);
  const text = (content: string) => [value(content, item.sources)];
  if (args.some((each) => exactText(each) === undefined) || item.table) return undefined;
  if (method === "tostring") return args.length && item.text !== NAME && !item.text.endsWith(NAME) ? undefined : [item];
  if (/^trim(start|end)?$/.test(method))
    return text(trimmed(item.text, args.map(exactText).join("") || " \t\r\n", method));
  if (/^tolower(invariant)?$/.test(method)) return text(item.text.toLowerCase());
  if (/^toupper(invariant)?$/.test(method)) return text(item.text.toUpperCase());
  if (method === "substring" && item.text.endsWith(NAME) && !item.text.includes("/")) return [item];
  // A few characters of a secret give nothing away.
  if (method === "substring" && Number(second) <= 8 && !isExact(item.text)) return unknown();
  if (item.text.length > 4096 || (second?.length ?? 0) > 256 || !first) return undefined;
  if (method === "replace" && second !== undefined) return text(item.text.replaceAll(first, () => second));
  return method === "split" && isExact(item.text) ? item.text.split(first).flatMap(text) : undefined;
}

export function callMethod(session: Session, receiver: Items, method: string, args: Items[]): Items {
  const closure = args[0]?.[0]?.closure;
  if (method === "foreach" && closure) return session.collect(() => forEach(session, closure, receiver));
  const named = method === "foreach" && exactText(args[0])?.toLowerCase();
  if (named)
    return cmdletNamed(`object::${named}`)
      ? callMethod(session, receiver, named, args.slice(1))
      : property(receiver, named);
  mayRun(session, args.flat(), receiver);
  if (method === "where" && closure) return where(receiver, namesPassing(session, closure.block.body));
  if (method === "invokescript") return callStatic(session, "scriptblock", "create", args);
  if (MEASURES.test(method)) return unknown();
  const described = cmdletNamed(`object::${method}`);
  return receiver.flatMap((item): Items => {
    const own = item.closure;
    if (own && method === "getnewclosure") return [item];
    if (own && method.startsWith("invoke")) {
      const given = args.map((items) => ({ items }));
      return session.collect(() => session.scoped(() => call(session, own, given)));
    }
    if (item.type === "path" && /^(get|enumerate)(files|directories)$/.test(method))
      return computeStatic(session, "io.directory::getfiles", [[item], ...args]) ?? [];
    if (described) return describeMethod(session, described, [[item], ...args]);
    return computeText(item, method, args) ?? [value(UNKNOWN, sourcesOf([item, ...args.flat()]))];
  });
}

export function staticProperty(session: Session, type: string, name: string): Items {
  if (type === "environment" && name === "currentdirectory")
    return [pathItem(posix.normalize(session.processDirectory))];
  if (type === "string" && name === "empty") return [EMPTY];
  if (type === "io.path" && name.endsWith("directoryseparatorchar")) return [value("/")];
  if (/^(environment[.+]specialfolder|io\.filemode)$/.test(type)) return [value(name)];
  return /^(datetime|datetimeoffset)$/.test(type) ? [value(NAME)] : unknown();
}
