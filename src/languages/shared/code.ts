/** Code that a command runs, from an argument, a stream or a file, in whichever language. */

import { posix } from "node:path";
import type { Language } from "../../catalogue/schema.js";
import { isDoubt, UNKNOWN_CODE, unread } from "../../model/doubt.js";
import { DEEP, hasGlobs, hasHoles, isExact, type Value, value } from "../../model/value.js";
import { follow } from "./flow.js";
import type { Frame, Placement } from "./origin.js";
import { OPEN } from "./scope.js";
import type { CodeContext, Outcome, Shell } from "./shell.js";

export const MAX_SCRIPT_BYTES = 4 * 1024 * 1024;
/** A program in another language than a shell's is read up to this size. What is larger is nearly always a bundle. */
export const MAX_PROGRAM_BYTES = 256 * 1024;

const INSTALLED =
  /\/(node_modules|(site|dist)-packages|\.?venv|\.tox|\.yarn|pipx|gems|vendor\/(bin|bundle))\/|^\/(usr|s?bin|nix|snap|opt\/homebrew)\/(?!src\/)/;

const kindOf = (shell: Shell, language: Language) => shell.readers.languages[language].kind;

/** Reads code in this shell, with the reader of its language. */
export function interpret(shell: Shell, language: Language, code: Value, placement: Placement = {}): Outcome {
  const { origin } = shell;
  const { file, established = shell.established } = placement;
  const frame = { code: code.text, caller: origin, file, established, sources: code.sources };
  return shell.scene.deeper(() => readFrame(shell, language, frame));
}

export function readFrame(shell: Shell, language: Language, frame: Frame): Outcome {
  const { origin } = shell;
  const { kind, load } = shell.readers.languages[language];
  shell.spend(frame.code.length / 256);
  if (kind !== "shell" && hasHoles(frame.code.trimStart().charAt(0))) {
    shell.doubt(UNKNOWN_CODE, frame.sources);
    return {};
  }
  const context: CodeContext = {
    shell,
    language,
    at: (start, end) => {
      shell.origin = { frame, range: { start, end } };
    },
    read: (inner, code) => runApart(shell.spawn(), inner, code),
    readFile: (inner, path) => runFile(shell, inner, value(path)),
  };
  context.at(0, frame.code.length);
  const outcome = load()(context, value(frame.code, frame.sources));
  shell.origin = origin;
  return outcome ?? {};
}

/** Runs code in a way that leaves the shell as it was. */
export function runApart(shell: Shell, language: Language, code: Value): Outcome {
  return shell.subshell(() => runCode(shell, language, code));
}

export function runCode(shell: Shell, language: Language, code: Value): Outcome {
  if (kindOf(shell, language) !== "data") for (const { path } of code.sources) if (path) shell.scene.executed.add(path);
  if (code.file) return runPath(shell, language, code.file);
  if (!hasHoles(code.text) || code.text.trim().length > 1) return interpret(shell, language, code);
  shell.doubt(UNKNOWN_CODE, code.sources);
  shell.scope.setText(OPEN, "yes");
  return {};
}

/**
 * The text of a file that is run, kept for the verdict. Whatever keeps it or a part of it from being read is recorded
 * as a doubt. A file that is missing gives nothing, and no doubt.
 */
export function readScript(shell: Shell, path: string): string | undefined {
  const file = shell.files.text(path, MAX_SCRIPT_BYTES);
  if (isDoubt(file)) shell.doubt(file);
  if (!file || isDoubt(file)) return undefined;
  if (!file.complete) shell.doubt({ cause: "large-script", detail: `${path} is larger than 4 MiB.` });
  if (file.text.includes("\0")) shell.doubt(unread(`${path} has NUL bytes in it, as an archive or UTF-16 text has.`));
  const text = file.complete ? file.text : file.text.slice(0, file.text.lastIndexOf("\n") + 1);
  shell.scene.scripts.set(path, text);
  return text;
}

/** The code of an installed package is a tool like any other program: rules describe it, and it is not read. */
export function isInstalled(shell: Shell, path: string): boolean {
  const { workspace } = shell.targets;
  const isOwn = workspace !== undefined && shell.targets.isInProject(path);
  return !shell.scene.thorough && INSTALLED.test(isOwn ? `.${path.slice(workspace.length)}` : path);
}

/** As `readScript`, for a file that is parsed whole or not at all. */
export function readProgram(shell: Shell, path: string): string | undefined {
  const file = shell.files.text(path, MAX_PROGRAM_BYTES);
  if (!file || isDoubt(file) || file.complete) return readScript(shell, path);
  shell.doubt(unread(`${path} is larger than 256 KiB.`));
  return undefined;
}

/** Code that was not read may have set any variable. */
function runUnread(shell: Shell, detail: string): Outcome {
  shell.doubt(unread(detail));
  shell.scope.setText(OPEN, "yes");
  return {};
}

/** Shells skip NUL bytes, and without them and its byte order mark, text in UTF-16 reads much as it was written. */
function runText(shell: Shell, language: Language, text: string, placement: Placement): Outcome {
  const run = (code: string) => interpret(shell, language, value(code), placement);
  const firstNul = text.indexOf("\0");
  if (firstNul < 0) return run(text);
  let start: Outcome = {};
  // A script with an archive after it ends before the shell gets there.
  if (kindOf(shell, language) === "shell")
    shell.subshell(() => (start = run(text.slice(0, text.lastIndexOf("\n", firstNul) + 1))));
  return start.leaves === "shell" ? start : run(text.replace(/^\uFFFD+|\0+/g, ""));
}

/** The packs say what the guard's own programs do, and the rules keep their code from being changed. */
function isOwnLauncher(shell: Shell, path: string): boolean {
  const name = /\/bin\/(safe-exec[\w-]*)$/.exec(path)?.[1];
  if (!name || !shell.scene.catalog.knows(name)) return false;
  return shell.targets.of(path, shell.vantage, { follow: true }).some(({ classes }) => classes.has("guard-code"));
}

function runPath(shell: Shell, language: Language, path: string): Outcome {
  if (kindOf(shell, language) !== "data" && !path.startsWith("/dev/")) shell.scene.executed.add(path);
  if (kindOf(shell, language) !== "data") shell.scene.doubtUnpacked(shell.origin, path);
  const isProgram = kindOf(shell, language) === "program";
  const written = shell.files.written(path);
  if (written?.file && written.file !== path) return follow(shell, path, () => runCode(shell, language, written));
  const file = path.startsWith("/dev/") ? undefined : { path, line: 1 };
  if (written && !written.file) {
    // A program that a compiler or generator makes is like any other that is not read.
    const isGenerated =
      file &&
      isProgram &&
      !written.sources.some(({ supplies }) => supplies) &&
      !shell.scene.effects.some(({ kind, remote }) => kind === "fetch" || remote);
    if (isGenerated && hasHoles(written.text.trimStart().charAt(0))) {
      runUnread(shell, `${path} is made as the command runs.`);
      const rest = value(written.text.trimStart().replace(/^[\uFDD0-\uFDD2\s]+/, ""), written.sources);
      return follow(shell, path, () => interpret(shell, language, rest, { file, established: true }));
    }
    const isUnknown = hasHoles(written.text) && written.text.trim().length === 1;
    if (isUnknown) return runCode(shell, language, written);
    // A program that the agent has just written is full of variables, as any program is.
    const established = isProgram && file ? true : undefined;
    return follow(shell, path, () => interpret(shell, language, written, { file, established }));
  }
  if (language === "javascript" && isOwnLauncher(shell, path)) return {};
  if (isProgram && isInstalled(shell, path)) return runUnread(shell, `${path} belongs to an installed package.`);
  if (path === "/dev/null") return {};
  const text = isProgram ? readProgram(shell, path) : readScript(shell, path);
  if (text === undefined) {
    const isMissing = !shell.files.onDisk(path);
    return runUnread(shell, `${path} ${isMissing ? "is not there yet" : "cannot be read"}.`);
  }
  shell.add({ kind: "run", detail: path });
  return follow(shell, path, () => runText(shell, language, text, { file, established: !shell.scene.thorough }));
}

export function runFile(shell: Shell, language: Language, word: Value): Outcome {
  if (/^\/dev\/(stdin|fd\/0)$/.test(word.text)) return runCode(shell, language, shell.stdin);
  const { files } = shell;
  const path = shell.resolve(word.text);
  if (path === undefined) return runUnread(shell, `${word.text} is on another machine.`);
  if (isExact(path) || files.written(path))
    return runPath(shell, language, shell.readers.languages[language].entryAt?.(shell, path) ?? path);

  const matches = hasGlobs(path) ? files.search(path) : [];
  for (const match of matches) runPath(shell, language, files.resolve(match, true));
  if (matches.length) return {};
  const unnamed = hasHoles(posix.basename(path).charAt(0)) || (path.includes(DEEP) && !shell.targets.isInProject(path));
  if (unnamed && kindOf(shell, language) !== "program") shell.doubt(UNKNOWN_CODE, word.sources);
  return runUnread(shell, `Which file ${word.text} names is not known.`);
}
