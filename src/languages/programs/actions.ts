/** Carries out the `does` of a tool spec: turns the words that an action selects into effects and output. */

import type { Action } from "../../catalogue/schema.js";
import { unread } from "../../model/doubt.js";
import { list } from "../../model/list.js";
import { userRegExp } from "../../model/regexp.js";
import {
  concat,
  DEEP,
  hasGlobs,
  markGlobs,
  markPathGlobs,
  NAME,
  reach,
  type Source,
  STAR,
  sourcesOf,
  UNKNOWN,
  type Value,
  value,
} from "../../model/value.js";
import type { Target } from "../../paths/targets.js";
import { alter, handOver } from "../shared/alter.js";
import type { Call } from "../shared/call.js";
import { judgeOwnCommand } from "../shared/call.js";
import { changeDirectory } from "../shared/directories.js";
import type { Operand } from "../shared/file-effects.js";
import {
  destination,
  makeDirectory,
  operand,
  readFile,
  redirectTo,
  remove,
  touch,
  writeFile,
} from "../shared/file-effects.js";
import { namesMatching } from "../shared/name-patterns.js";
import type { Shell } from "../shared/shell.js";
import { STDIN, select, selectSubjects, wordsAfter } from "../shared/specs/select.js";
import { transfer } from "../shared/transfer.js";
import { environment, holdsCredential, traceVariable } from "../shared/variables.js";
import { runAction } from "./run.js";

/** An action with the index of the first operand that its selectors count from. */
export interface Step {
  action: Action;
  start: number;
}

/** What a filter leaves of a list of files is some of those files. Of other text, nothing is known. */
function someLines(content: Value, pattern: Value | undefined, searches = false): Value {
  const sources = searches ? content.sources.filter(({ isEnvironment }) => !isEnvironment) : content.sources;
  const lines = hasGlobs(content.text) ? content.text.split("\n").filter(Boolean) : [];
  const isListing = pattern && lines.length > 0 && lines.every((line) => line === STAR || line.endsWith(`/${STAR}`));
  const names = isListing ? namesMatching(pattern.text) : undefined;
  if (names) {
    return value(lines.flatMap((line) => names.map((name) => `${line.slice(0, -1)}${name}\n`)).join(""), sources);
  }
  const text = hasGlobs(content.text) ? content.text.replace(new RegExp(`(^|/)${STAR}$`, "gm"), `$&${NAME}`) : UNKNOWN;
  return value(text, sources);
}

/** The files that a git pathspec selects: a wildcard in it reaches into every folder. */
function treeOf(pathspec: string): string {
  const marked = markGlobs(pathspec);
  if (!hasGlobs(marked)) return /\w\.\w+$/.test(marked) ? marked : `${marked}/${DEEP}/${STAR}`;
  return marked.replace(/[^/]*$/, `${DEEP}/$&`);
}

/** A tool that clears its output folder is trusted as a project's own script is, and may reuse a temporary one. */
function emptyOutput(shell: Shell, { word, from }: Operand): void {
  const isTemporary = ({ classes }: Target) =>
    (classes.has("temp") && !classes.has("whole") && !classes.has("holds-workspace")) || classes.has("file");
  alter(shell, word, true);
  if (!shell.targets.of(word, from, { follow: true }).every(isTemporary))
    remove(shell, { word: `${word}/`, from: { ...from, established: true } }, true);
}

export class Actor {
  /** What the program prints, from the actions so far. */
  readonly output: Value[] = [];
  /** It has started another program, which prints for it. */
  delegates = false;
  /** What goes out as the credentials of a request, and not as its content. */
  private readonly credentials = new Set<Source>();

  constructor(private readonly call: Call) {}

  perform({ action, start }: Step): void {
    const { args, source } = this.call;
    if (action.effect === "alter" && !this.call.shell.targets.protects) return;
    const pick = (selector: string | undefined) =>
      selector ? select(selector, args, start, this.call.shell.home) : [];
    const subjects = selectSubjects(action, args, start, this.call.shell.home);
    if (action.effect === "run") {
      this.delegates = runAction(this.call, action, subjects, pick) || this.delegates;
      return;
    }

    const directories = pick(action.directory);
    const shell = directories.length ? this.call.shell.spawn() : this.call.shell;
    for (const directory of directories) changeDirectory(shell, directory.text);
    const path = (word: Value) =>
      operand(shell, action.globs ? markPathGlobs(word.text) : word.text, args.tool.remotePaths);
    const files = subjects.filter((word) => word.text !== STDIN).map(path);
    const recursive = action.recursive === true || (action.recursive !== undefined && args.has(action.recursive));
    const contents = () =>
      subjects.map((word) =>
        word.text === STDIN ? shell.stdin : readFile(shell, path(word), this.call.program, recursive),
      );

    switch (action.effect) {
      case "delete":
        for (const file of files) remove(shell, file, recursive);
        break;
      case "empty":
        for (const file of files) emptyOutput(shell, file);
        break;
      case "erase":
      case "write":
      case "append":
        // What passes its input on to a file opens that file at once, as a redirection does.
        if (action.effect === "write" && this.output[0] === shell.stdin) {
          for (const file of files) redirectTo(shell, file, shell.stdin, false);
          break;
        }
        for (const file of files)
          writeFile(shell, action.effect, file, this.output.length ? concat(this.output) : undefined);
        break;
      case "create":
        // An archive may hold any name.
        for (const { word } of action.from ? files : []) alter(shell, word, true);
        for (const file of files) makeDirectory(shell, file);
        if (action.downloads) this.fill(files, [{ ...source, supplies: "downloaded" }]);
        for (const archive of pick(action.from))
          this.unpack(
            archive.text === STDIN ? shell.stdin : readFile(this.call.shell, path(archive), this.call.program),
            files,
          );
        break;
      case "alter": {
        const reach = action.only ? userRegExp(action.only) : recursive || undefined;
        const named = [...files, ...wordsAfter(list(action.on), args).map(path)];
        for (const { word } of named) alter(shell, word, reach);
        break;
      }
      case "permit":
        for (const file of files) touch(shell, "permit", file, { recursive });
        break;
      case "copy":
      case "move":
      case "link": {
        const [to] = pick(action.to).slice(-1);
        const into = files.length > 1 || action.to?.startsWith("-") === true;
        const forContents = action.contents ? /\/\.?$/ : /\/\.$/;
        if (!to) break;
        for (const file of files) {
          const what = action.effect === "copy" ? { ...file, word: file.word.replace(forContents, `/${STAR}`) } : file;
          transfer(shell, this.call.program, action.effect, what, path(to), {
            into,
            recursive,
            hidden: what.word !== file.word,
          });
        }
        break;
      }
      case "print":
        for (const content of contents()) {
          this.output.push(
            action.verbatim
              ? content
              : action.lines
                ? someLines(content, pick(action.matching)[0], action.searches)
                : value(UNKNOWN, content.sources),
          );
        }
        break;
      case "list":
        for (const { text } of subjects)
          this.output.push(value(`${recursive ? treeOf(text) : hasGlobs(text) ? text : STAR}\n`));
        break;
      case "name":
        for (const { text } of subjects) this.output.push(value(`${text.replaceAll("*", NAME)}\n`));
        break;
      case "send": {
        this.sendArguments();
        const sent = contents();
        for (const content of sent) reach(content, "network");
        // Without `on`, what is sent stands in the arguments.
        if (!action.on || sent.some(({ text }) => text !== "")) shell.add({ kind: "send" });
        break;
      }
      case "login":
        for (const each of sourcesOf(subjects)) this.credentials.add(each);
        break;
      case "fetch":
        this.fetch(shell, subjects, pick(action.to), pick(action.directory).length > 0);
        break;
      case "decode":
        source.supplies = "decoded";
        break;
      case "subcommand":
        judgeOwnCommand(this.call, subjects);
        handOver(shell, subjects);
        break;
      case "unread":
        shell.doubt(unread(`The code that ${this.call.program} runs here is not read.`));
        break;
      case "environment":
        if (subjects.length === 0) this.output.push(environment(shell, this.call.program));
        for (const { text } of subjects.filter((name) => holdsCredential(shell, name.text)))
          this.output.push(value(UNKNOWN, [traceVariable(shell, text) ?? source]));
        break;
      case "setup":
        this.output.push(value(`export ${UNKNOWN}\n`));
        break;
    }
  }

  private unpack({ sources }: Value, directories: Operand[]): void {
    for (const folder of directories) touch(this.call.shell, "create", folder, { detail: "unpack" });
    if (sources.some(({ supplies }) => supplies === "downloaded")) this.fill(directories, sources);
  }

  private fill(directories: Operand[], sources: readonly Source[]): void {
    const { targets, unpacked } = this.call.shell.scene;
    for (const { word, from } of directories) {
      const local = targets.local(word, from);
      if (local) unpacked.push({ directory: targets.files.resolve(local, true), sources });
    }
  }

  private sendArguments(): void {
    for (const each of sourcesOf(this.call.args.words))
      each.reaches.add(this.credentials.has(each) ? "login" : "network");
  }

  private fetch(shell: Shell, addresses: Value[], places: Value[], intoDirectory: boolean): void {
    const { source } = this.call;
    source.supplies = "downloaded";
    this.sendArguments();
    for (const { text: address } of addresses) {
      shell.add({ kind: "fetch", detail: address });
      const name =
        address
          .replace(/^\w+:\/\/[^/]*|[?#\uFDD4].*$/gs, "")
          .split("/")
          .at(-1) || "index.html";
      for (const { text } of places.filter((place) => place.text !== STDIN)) {
        const to = destination(shell, operand(shell, text), name, intoDirectory && text === ".");
        writeFile(shell, "write", to, value(UNKNOWN, [source]));
      }
    }
  }
}
