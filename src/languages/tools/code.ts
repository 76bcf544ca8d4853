/** Code that a command runs, from an argument, a stream or a file, in whichever language. */
import { posix } from "node:path";
import type { Language } from "../../catalogue/schema.js";
import { isDoubt, UNKNOWN_CODE, unread } from "../../model/doubt.js";
import { spend } from "../../model/limits.js";
import { DEEP, hasGlobs, hasHoles, isExact, type Value, value } from "../../model/value.js";
import { call, deeper } from "../bash/flow.js";
import type { Frame } from "../bash/origin.js";
import { OPEN } from "../bash/scope.js";
import type { Outcome, Shell } from "../bash/shell.js";
import { readInline } from "../inline/index.js";
import { readAwk, readFtp, readLines, readSql } from "../readers/statements.js";
import type { CodeContext } from "./call.js";
import { type Scene, vantage } from "./scene.js";

export const MAX_SCRIPT_BYTES = 4 * 1024 * 1024;

/** Statements for a server. Running them starts nothing on this machine. */
const DATA_LANGUAGES: readonly Language[] = ["sql", "redis", "ftp", "ldif"];

/** Programs in the other languages are read only when the command line itself holds or writes them. */
const READ_FROM_DISK: readonly Language[] = ["shell", ...DATA_LANGUAGES];

type Placement = Partial<Pick<Frame, "file" | "established">>;

function interpret(scene: Scene, shell: Shell, language: Language, code: Value, placement: Placement): Outcome {
  if (language === "shell") return shell.interpret(code, placement);
  const { origin } = shell;
  const established = placement.established ?? origin.frame.established;
  const frame = { code: code.text, caller: origin, file: placement.file, established, sources: code.sources };
  const context: CodeContext = {
    scene,
    shell,
    language,
    at: (start, end) => {
      shell.origin = { frame, range: { start, end } };
    },
    run: (inner, text) => {
      const child = shell.spawn();
      deeper(shell.run, () => child.subshell(() => runCode(scene, child, inner, text)));
    },
    runFile: (inner, path) => void runFile(scene, shell, inner, value(path)),
  };
  spend(shell.run.budget, code.text.length / 256);
  if (hasHoles(code.text.trimStart().charAt(0))) scene.doubt(origin, UNKNOWN_CODE, code.sources);
  else if (language === "sql") readSql(context, code.text);
  else if (language === "redis" || language === "ldif") readLines(context, code.text);
  else if (language === "ftp") readFtp(context, code.text);
  else if (language === "awk") readAwk(context, code.text);
  else readInline(context, code);
  shell.origin = origin;
  return {};
}

export function runCode(scene: Scene, shell: Shell, language: Language, code: Value): Outcome {
  if (!DATA_LANGUAGES.includes(language)) for (const { path } of code.sources) if (path) scene.executed.add(path);
  if (code.file) return runPath(scene, shell, language, code.file);
  if (!hasHoles(code.text) || code.text.trim().length > 1) return interpret(scene, shell, language, code, {});
  scene.doubt(shell.origin, UNKNOWN_CODE, code.sources);
  shell.scope.setText(OPEN, "yes");
  return {};
}

/**
 * The text of a file that is run, kept for the verdict. Whatever keeps it or a part of it from being read is recorded
 * as a doubt. A file that is missing gives nothing, and no doubt.
 */
export function readScript(scene: Scene, shell: Shell, path: string): string | undefined {
  const file = scene.targets.files.text(path, MAX_SCRIPT_BYTES);
  if (isDoubt(file)) scene.doubt(shell.origin, file);
  if (!file || isDoubt(file)) return undefined;
  if (!file.complete) scene.doubt(shell.origin, { cause: "large-script", detail: `${path} is larger than 4 MiB.` });
  if (file.text.includes("\0"))
    scene.doubt(shell.origin, unread(`${path} has NUL bytes in it, as an archive or UTF-16 text has.`));
  const text = file.complete ? file.text : file.text.slice(0, file.text.lastIndexOf("\n") + 1);
  scene.scripts.set(path, text);
  return text;
}

/** Code that was not read may have set any variable. */
function runUnread(scene: Scene, shell: Shell, detail: string): Outcome {
  scene.doubt(shell.origin, unread(detail));
  shell.scope.setText(OPEN, "yes");
  return {};
}

/** Shells skip NUL bytes, and without them and its byte order mark, text in UTF-16 reads much as it was written. */
function runText(scene: Scene, shell: Shell, language: Language, text: string, placement: Placement): Outcome {
  const run = (code: string) => interpret(scene, shell, language, value(code), placement);
  const firstNul = text.indexOf("\0");
  if (firstNul < 0) return run(text);
  let start: Outcome = {};
  // A script with an archive after it ends before the shell gets there.
  if (language === "shell") shell.subshell(() => (start = run(text.slice(0, text.lastIndexOf("\n", firstNul) + 1))));
  return start.leaves === "shell" ? start : run(text.replace(/^\uFFFD+|\0+/g, ""));
}

function runPath(scene: Scene, shell: Shell, language: Language, path: string): Outcome {
  if (!DATA_LANGUAGES.includes(language) && !path.startsWith("/dev/")) scene.executed.add(path);
  if (!DATA_LANGUAGES.includes(language)) scene.doubtUnpacked(shell.origin, path);
  const written = scene.targets.files.written(path);
  if (written?.file && written.file !== path) return call(shell, path, () => runCode(scene, shell, language, written));
  const file = path.startsWith("/dev/") ? undefined : { path, line: 1 };
  if (written && !written.file) {
    // Such a file would not be read from disk either, so it is no worse for having been made by another program.
    const isGenerated =
      file &&
      !READ_FROM_DISK.includes(language) &&
      !written.sources.some(({ supplies }) => supplies) &&
      !scene.effects.some(({ kind, remote }) => kind === "fetch" || remote);
    if (isGenerated && hasHoles(written.text.trimStart().charAt(0))) {
      runUnread(scene, shell, `${path} is made as the command runs.`);
      const rest = value(written.text.trimStart().replace(/^[\uFDD0-\uFDD2\s]+/, ""), written.sources);
      return call(shell, path, () => interpret(scene, shell, language, rest, { file, established: true }));
    }
    const isUnknown = hasHoles(written.text) && written.text.trim().length === 1;
    if (isUnknown) return runCode(scene, shell, language, written);
    // A program that the agent has just written is full of variables, as any program is.
    const established = READ_FROM_DISK.includes(language) || !file ? undefined : true;
    return call(shell, path, () => interpret(scene, shell, language, written, { file, established }));
  }
  if (!READ_FROM_DISK.includes(language) && !scene.thorough)
    return runUnread(scene, shell, `${path} is a ${language} program, and those are not read from disk.`);
  if (path === "/dev/null") return {};
  const text = readScript(scene, shell, path);
  if (text === undefined) {
    const isMissing = !scene.targets.files.onDisk(path);
    return runUnread(scene, shell, `${path} ${isMissing ? "is not there yet" : "cannot be read"}.`);
  }
  scene.add(shell, { kind: "run", detail: path });
  return call(shell, path, () => runText(scene, shell, language, text, { file, established: !scene.thorough }));
}

export function runFile(scene: Scene, shell: Shell, language: Language, word: Value): Outcome {
  if (/^\/dev\/(stdin|fd\/0)$/.test(word.text)) return runCode(scene, shell, language, shell.stdin);
  const { files } = scene.targets;
  const local = scene.targets.local(word.text, vantage(shell));
  if (local === undefined) return runUnread(scene, shell, `${word.text} is on another machine.`);
  const path = files.resolve(local, true);
  if (isExact(path) || files.written(path)) return runPath(scene, shell, language, path);

  const matches = hasGlobs(path) ? files.search(path) : [];
  for (const match of matches) runPath(scene, shell, language, files.resolve(match, true));
  if (matches.length) return {};
  const unnamed = hasHoles(posix.basename(path).charAt(0)) || (path.includes(DEEP) && !scene.targets.isInProject(path));
  if (unnamed && READ_FROM_DISK.includes(language)) scene.doubt(shell.origin, UNKNOWN_CODE, word.sources);
  return runUnread(scene, shell, `Which file ${word.text} names is not known.`);
}
