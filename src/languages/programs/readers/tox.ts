/** tox: the commands of the environments that a call picks, from its INI or TOML settings. */

import { posix } from "node:path";
import { unread } from "../../../model/doubt.js";
import { UNKNOWN } from "../../../model/value.js";
import { singleQuoted } from "../../../platform/quote.js";
import type { Reader } from "../../shared/call.js";
import type { Shell } from "../../shared/shell.js";
import { findProjectFile, type ProjectFile, runTask } from "./project-file.js";
import { items, parseFile, strings, table } from "./task-file.js";

/** The lines of each key, by section. TOML is brought into this shape too. */
type Settings = Map<string, Map<string, string[]>>;

const FILES = ["tox.ini", "setup.cfg", "pyproject.toml", "tox.toml"];
const MAX_NAMES = 256;
const MAX_LINE = 8192;

/** `py{39,310}-a, lint` is three names. */
function namesIn(text: string): string[] {
  const names = text.slice(0, MAX_LINE).match(/(?:\{[^{}]*\}|[^\s,{}])+/g) ?? [];
  for (let at = 0; at < Math.min(names.length, MAX_NAMES); ) {
    const [, before, choices, after] = /^([^{]*)\{([^}]*)\}(.*)/.exec(names[at] ?? "") ?? [];
    if (choices === undefined) at++;
    else names.splice(at, 1, ...choices.split(",").map((choice) => before + choice.trim() + after));
  }
  return names.slice(0, MAX_NAMES);
}

function parseIni(text: string): Settings {
  const settings: Settings = new Map();
  let section = new Map<string, string[]>();
  let lines: string[] = [];
  for (const line of text.replace(/\\\r?\n/g, " ").split(/\r?\n/)) {
    const [, title, key, rest = line] = /^(?:\[(?:tox:)?(.*)\]|(\w+)\s*[=:](.*))/.exec(line) ?? [];
    if (title) section = new Map();
    for (const name of namesIn(title ?? "")) settings.set(name, section);
    if (title || key) lines = [];
    if (key) section.set(key.replaceAll("_", ""), lines);
    if (!title && /^\s*[^\s#;]/.test(rest)) lines.push(rest.trim());
  }
  return settings;
}

function fromToml(shell: Shell, file: ProjectFile): Settings {
  const content = table(parseFile(shell, file), ...(file.path.endsWith("pyproject.toml") ? ["tool", "tox"] : []));
  const [legacy] = strings(content.legacy_tox_ini);
  if (legacy) return parseIni(legacy);
  // A word with a substitution in it is quoted so that the substitution still works.
  const word = (text: string) =>
    /^\{posargs/.test(text) ? text : text.includes("{") ? `"${text}"` : singleQuoted(text);
  const line = (entry: unknown) => (Array.isArray(entry) ? strings(entry).map(word).join(" ") : strings(entry));
  const section = (keys: unknown) =>
    new Map(Object.entries(table(keys)).map(([key, given]) => [key.replaceAll("_", ""), items(given).flatMap(line)]));
  return new Map([
    ["tox", section(content)],
    ["testenv", section(content.env_run_base)],
    ...Object.entries(table(content.env)).map(([name, keys]) => [`testenv:${name}`, section(keys)] as const),
  ]);
}

/** A line that starts with `lint,!py39:` is only for the environments whose names have those parts. */
function linesFor(environment: string, lines: string[] = []): string[] {
  const factors = environment.split("-");
  const fits = (factor: string) => factors.includes(factor.replace("!", "")) !== factor.startsWith("!");
  return lines.flatMap((line) => {
    const [, condition, rest = ""] = /^([\w{}.!,-]+):\s+(.+)/.exec(line) ?? [];
    if (!condition) return line;
    return namesIn(condition).some((each) => each.split("-").every(fits)) ? rest : [];
  });
}

function substitute(line: string, known: Record<string, string>): string {
  return line.replace(
    /(?<![$\\])\{(\/|\w+|\[[^\]]*\]\w+)(?::([^{}]*(?:\{[^{}]*\}[^{}]*)*))?\}/g,
    (_, given: string, rest = "") => {
      const name = given.replaceAll("_", "");
      const inner = substitute(rest, known);
      if (Object.hasOwn(known, name)) return `${known[name]}`;
      if (name === "posargs") return inner;
      if (name === "env") return `\${${inner.replace(":", ":-")}}`;
      if (name.startsWith("[")) return UNKNOWN;
      if (name.endsWith("python")) return "python";
      return name.endsWith("dir") ? `${known.toxroot}/.tox/${name}` : UNKNOWN;
    },
  );
}

export const readTox: Reader = ({ shell, args }) => {
  const [named] = args.values("-c").map(({ text }) => text);
  const paths = named && /\.\w+$/.test(named) ? [named] : FILES.map((name) => posix.join(named ?? ".", name));
  const file = paths
    .flatMap((path) => findProjectFile(shell, [path]) ?? [])
    .find(({ text }) => /testenv|commands/.test(text));
  if (!file || args.has("-m|-f")) shell.doubt(unread("Which commands tox runs is not known."));
  if (!file) return undefined;
  const settings = file.path.endsWith(".toml") ? fromToml(shell, file) : parseIni(file.text);
  const asked = args.values("-e").map(({ text }) => text);
  const listed = settings.get("tox")?.get("envlist") ?? ["py"];
  const chosen = namesIn(asked.join() || shell.scope.text("TOXENV") || listed.join());
  const all = [
    ...namesIn(listed.join()),
    ...[...settings.keys()].flatMap((name) => /^testenv:(.+)/.exec(name)?.[1] ?? []),
  ];
  const given = args.afterDashes === undefined ? [] : args.operands.slice(args.afterDashes);
  const root = posix.dirname(file.path);
  const known = { toxinidir: root, toxroot: root, homedir: shell.home, "/": "/", ...(given[0] && { posargs: '"$@"' }) };
  const seen = new Set<string>();

  for (const environment of chosen.includes("ALL") ? all : chosen) {
    const borrowed = (line: string) => {
      const [, section = "", key = ""] = /^\{\[(.+)\](\w+)\}$/.exec(line) ?? [];
      return section ? linesFor(environment, settings.get(section)?.get(key.replaceAll("_", ""))) : line;
    };
    const linesOf = (key: string) =>
      linesFor(environment, settings.get(`testenv:${environment}`)?.get(key) ?? settings.get("testenv")?.get(key))
        .flatMap(borrowed)
        .map((line) => substitute(line.slice(0, MAX_LINE), { ...known, envname: environment }));
    const directory = posix.resolve(root, linesOf("changedir")[0] ?? ".");
    for (const command of ["commandspre", "commands", "commandspost"].flatMap(linesOf)) {
      shell.spend(0.1);
      if (seen.size === seen.add(`${directory} ${command}`).size) continue;
      // A leading `-` or `!` says what to make of the status.
      const code = command.replace(/^'?[-!]'?\s*/, "");
      const line = file.text.slice(0, file.text.indexOf(code.replace(/\s*["$/].*/, "")) + 1).split("\n").length;
      runTask(shell, file, { name: environment, line, code, args: given, directory });
    }
  }
  return undefined;
};
