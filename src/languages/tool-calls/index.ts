/** The effects of a call of an MCP server's tool, or of any other that a host calls by name. rules/tool-calls.yaml has the data. */
import { posix } from "node:path";
import type { Language, Role, ToolCallSpec } from "../../catalogue/schema.js";
import type { ToolAction } from "../../model/action.js";
import type { Act } from "../../model/effect.js";
import { LimitReached, MAX_COMMAND_BYTES } from "../../model/limits.js";
import { EMPTY, reach, UNKNOWN, unmarked, value } from "../../model/value.js";
import { expandHome } from "../../platform/home.js";
import { alter } from "../shared/alter.js";
import { interpret, runApart } from "../shared/code.js";
import { changeDirectory } from "../shared/directories.js";
import type { Argument, ToolCall } from "../shared/effects.js";
import { makeDirectory, operand, readFile, remove, writeFile } from "../shared/file-effects.js";
import { plantEdits, type Replacement } from "../shared/planted.js";
import type { Shell } from "../shared/shell.js";
import { transfer } from "../shared/transfer.js";
import { actIn, gravest, wordsOf } from "./names.js";
import { isNamed, selects, toolCallOf } from "./select.js";

const FILE_ROLES: readonly Role[] = ["read", "send", "write", "edit", "create", "delete", "move", "copy", "alter"];

/** What the descriptions that fit a call say together. On each point, the first that speaks counts. */
class Description {
  readonly specs: ToolCallSpec[];
  private readonly roles = new Map<string, Role | undefined>();

  constructor(
    specs: readonly ToolCallSpec[],
    readonly call: ToolCall,
  ) {
    this.specs = specs.filter((spec) => selects(spec, call));
  }

  get<K extends "does" | "where" | "runs">(key: K): ToolCallSpec[K] {
    return this.specs.find((spec) => spec[key])?.[key];
  }

  roleOf({ name, parent }: Argument): Role | undefined {
    if (parent && this.roleOf(parent) === "data") return "data";
    if (!this.roles.has(name)) {
      const taken = this.specs.flatMap(({ takes = {} }) => Object.entries(takes));
      this.roles.set(name, taken.find(([names]) => isNamed(names, name))?.[1]);
    }
    return this.roles.get(name);
  }

  texts(role: Role, among = this.call.arguments): string[] {
    return among.flatMap((each) => (this.roleOf(each) === role ? each.texts.map(unmarked) : []));
  }

  get replacements(): Replacement[] {
    return this.call.arguments.flatMap((each) =>
      this.texts("content", [each]).map((to) => ({ from: this.texts("replaced", each.siblings)[0] ?? "", to })),
    );
  }

  /** A name such as `manage_labels` leaves the verb to an argument. To a tool that reads, that is only a filter. */
  get act(): Act | undefined {
    const { names } = this.call;
    // The other splits are tails of the first, or put what may be a server's name in front.
    const tools = names.filter(({ server }, at) => at === 0 || !server).map(({ tool }) => tool);
    const named = gravest(tools.map(actIn));
    const verbs = this.texts("verb").map(wordsOf);
    if (verbs.length === 0 || named === "read") return named;
    const chosen = verbs.map((verb) => actIn(verb.includes(" ") ? verb : `${verb} ${tools[0]}`));
    return gravest([named, ...chosen]);
  }
}

/** `runs` with the arguments filled in. A word whose argument is missing or false is left out. `{...name}` is split into words. */
function commandOf(template: string, { arguments: given }: ToolCall): string[] {
  return template.split(" ").flatMap((word) => {
    const [, before, names, ifGiven, after] = /^(.*)\{([^?}]+)(?:\?([^}]+))?\}(.*)$/.exec(word) ?? [];
    if (!names) return word;
    const texts = given.flatMap(({ name, texts }) => (isNamed(names, name) ? texts : []));
    const words = names.startsWith("...") ? texts.flatMap((text) => text.trim().split(/\s+/)) : texts;
    return words.filter((text) => text !== "false").map((text) => before + (ifGiven ?? unmarked(text)) + after);
  });
}

function runCode(shell: Shell, language: Language, texts: string[], more: string[]): void {
  for (const text of texts) if (Buffer.byteLength(text) > MAX_COMMAND_BYTES) throw new LimitReached("size");
  // A program's libraries do more than its effects tell.
  if (shell.readers.languages[language].kind === "program") shell.add({ kind: "call", detail: "change" });
  const words = [...texts, ...more].map((text) => value(text));
  // A list is one command's words, unless it is a list of whole commands.
  const isArgv = language === "shell" && words.length > 1 && !/\s/.test(texts[0] ?? "");
  if (isArgv) shell.spawn().start(words);
  else for (const text of texts) runApart(shell.spawn(), language, value([text, ...more].join(" ")));
}

function touchFile(shell: Shell, tool: string, path: string, argument: Argument, description: Description): void {
  const file = operand(shell, path);
  const role = description.roleOf(argument);
  const beside = (other: Role) => description.texts(other, argument.siblings);
  switch (role) {
    case "read":
    case "send":
      reach(readFile(shell, file, tool), role === "read" ? "screen" : "network");
      break;
    case "write":
      writeFile(shell, "write", file, value(beside("content")[0] ?? UNKNOWN));
      break;
    case "edit":
      plantEdits(shell, file, description.replacements);
      writeFile(shell, "append", file, undefined);
      break;
    case "create":
      makeDirectory(shell, file);
      break;
    case "delete":
      remove(shell, file, true);
      break;
    case "move":
    case "copy":
      for (const to of beside("destination"))
        transfer(shell, tool, role, file, operand(shell, localPath(shell, to)), { recursive: true });
      break;
    default:
      alter(shell, path, true);
  }
}

function localPath(shell: Shell, text: string): string {
  return expandHome(text.replace(/^file:\/\//, ""), shell.home);
}

/** For a server that may keep its files anywhere: `sure` if the path can hardly mean anything but this machine's. */
function whereabouts(shell: Shell, path: string): "sure" | "maybe" | undefined {
  const resolved = shell.resolve(path);
  if (!resolved) return undefined;
  const isThere = Boolean(shell.files.kind(resolved));
  if (!path.startsWith("/")) return isThere || shell.files.kind(posix.dirname(resolved)) ? "maybe" : undefined;
  if (resolved.startsWith(`${shell.home}/`) || resolved.startsWith(`${shell.cwd}/`)) return "sure";
  return isThere || (posix.dirname(path) !== "/" && shell.files.kind(posix.dirname(resolved))) ? "maybe" : undefined;
}

/** Returns whether the effects tell all that the call does: it has some, and none is a guess. */
function readArguments(shell: Shell, tool: string, description: Description): boolean {
  const { call } = description;
  const isLanguage = (role: Role): role is Language => Object.hasOwn(shell.readers.languages, role);
  const where = description.get("where");
  const inner = shell.spawn(where === "remote" ? { kind: "remote", mounts: [] } : undefined);
  inner.stdin = EMPTY;
  const [directory] = description.texts("directory");
  if (directory) changeDirectory(inner, localPath(inner, directory));

  const told: boolean[] = [];
  const template = description.get("runs");
  if (template) {
    inner.spawn().start(commandOf(template, call).map((word) => value(word)));
    told.push(true);
  }
  for (const argument of call.arguments) {
    shell.spend(0.1);
    const role = description.roleOf(argument);
    const texts = argument.texts.map(unmarked);
    if (!role || texts.length === 0) continue;
    if (FILE_ROLES.includes(role)) {
      // What is sent to a service comes from this machine.
      const here = role === "send" ? shell : inner;
      for (const path of texts.map((text) => localPath(here, text)).filter((each) => !/^\w+:\/\//.test(each))) {
        const place = where === "local" ? "sure" : here.machine ? undefined : whereabouts(here, path);
        if (place) touchFile(here, tool, path, argument, description);
        if (role !== "alter" && role !== "send") told.push(place === "sure");
      }
    } else if (role === "typed") {
      // It may go to any program, so only what is certain in it as shell code counts.
      for (const text of texts) interpret(inner.spawn(), "shell", value(text), { established: true });
      told.push(false);
    } else if (!template && isLanguage(role)) {
      runCode(inner, role, texts, role === "shell" ? description.texts("words", argument.siblings) : []);
      told.push(true);
    }
  }
  return told.length > 0 && told.every(Boolean);
}

export function readToolCall(shell: Shell, { tool, arguments: given }: ToolAction): void {
  const { scene, cwd, origin } = shell;
  const call = toolCallOf(tool, given);
  const description = new Description(scene.catalog.toolCalls, call);
  const invocation = { words: [value(unmarked(tool))], cwd, origin, checks: [], repeated: false };
  scene.invocations.push(invocation);
  scene.invocation = invocation;

  // The call is on record before its arguments are read, so that rules on it hold even if a limit ends the reading.
  const stated = description.get("does");
  const act = stated ?? description.act;
  shell.origin = { frame: origin.frame, range: { start: 0, end: tool.length } };
  shell.add({ kind: "call", detail: act, call });
  const effect = scene.effects.at(-1);
  shell.origin = origin;

  const isTold = readArguments(shell, tool, description);
  scene.invocation = invocation;
  // `delete_file` on this machine is judged by its file, as `rm` is. `delete_rows` says more than its query.
  const isByFiles = act === "delete" && scene.effects.some(({ kind }) => kind === "delete");
  if (effect && isTold && !stated && (!act || isByFiles || description.get("runs"))) effect.detail = "run";
  if (!isTold && !act) shell.doubt({ cause: "unknown-program", detail: `No rule knows the tool ${tool}.` });
  scene.invocation = undefined;
}
