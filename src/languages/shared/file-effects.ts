/** Reading, writing, deleting and moving files: the effects that programs, redirections and inline code share. */

import { posix } from "node:path";
import { isDoubt } from "../../model/doubt.js";
import type { EffectKind } from "../../model/effect.js";
import { LimitReached } from "../../model/limits.js";
import {
  concat,
  DEEP,
  EMPTY,
  hasGlobs,
  hasHoles,
  isExact,
  NAME,
  reach,
  type Source,
  STAR,
  settle,
  UNKNOWN,
  type Value,
  value,
} from "../../model/value.js";
import { isWithin } from "../../paths/files.js";
import { type Machine, placeOf, type Target, type Vantage } from "../../paths/targets.js";
import { joinPath } from "./directories.js";
import { claimOutput } from "./outputs.js";
import { plant } from "./planted.js";
import { REMOTE_HOME, type Shell } from "./shell.js";

/** A file whose content goes into a word is read up to this size. */
const MAX_LOADED_BYTES = 64 * 1024;
const MAX_MOVES = 4096;
const HOST_PATH = /^(?:[^\s/:@]+@)?(?:\[[^\]]*\]|[^\s/:]+):(?!\/\/)(.*)$/s;

/** A word that names a path, with the place that it is seen from. */
export interface Operand {
  word: string;
  from: Vantage;
}

export function operand(shell: Shell, word: string, remotePaths = false): Operand {
  const from = shell.vantage;
  const path = remotePaths ? HOST_PATH.exec(word)?.[1] : undefined;
  if (path === undefined) return { word, from };
  const machine = { kind: "remote" as const, mounts: [] };
  return { word: path.replace(/^~/, REMOTE_HOME) || ".", from: { ...from, cwd: REMOTE_HOME, machine } };
}

/** In a project's own script, a target counts only if something would certainly be lost. */
function isCertain({ path, classes }: Target): boolean {
  if (classes.has("unknown")) return false;
  if (!classes.has("workspace") && !classes.has("temp")) return !path.includes(UNKNOWN);
  return (
    !hasHoles(path) && (classes.has("existing") || path.includes(DEEP) || (classes.has("valuable") && isExact(path)))
  );
}

/** Whether a path in a container has nothing to do with any of its mounts. What is not known of either may be anything. */
function isImagesOwn(path: string, { lasting }: Machine): boolean {
  const known = (text: string) => (isExact(text) ? text : text.replace(/\/?[^/]*[\uFDD0-\uFDD6].*/s, "") || "/");
  const overlaps = (folder: string) => isWithin(known(path), folder) || isWithin(folder, known(path));
  return lasting !== undefined && !lasting.map(known).some(overlaps);
}

function counts(kind: EffectKind, target: Target, from: Vantage): boolean {
  // A container that is thrown away afterwards may be set up in any way.
  if (from.machine?.kind === "disposable" && target.classes.has("remote") && kind !== "erase")
    if (kind !== "delete" || isImagesOwn(target.path, from.machine)) return false;
  if (!from.established) return true;
  return kind === "delete" || kind === "erase" ? isCertain(target) : !target.path.includes(UNKNOWN);
}

export function touch(
  shell: Shell,
  kind: EffectKind,
  { word, from }: Operand,
  options: { recursive?: boolean; follow?: boolean; detail?: string; source?: Source; content?: Value } = {},
): Target[] {
  const { follow = kind !== "delete" && kind !== "move", detail, source, content } = options;
  const targets = shell.targets.of(word, from, {
    follow,
    changes: kind !== "read" && kind !== "create",
    deletes: kind === "delete",
    sparesFolders: !options.recursive,
    overwrites: kind === "write" || kind === "erase",
  });
  for (const target of targets) {
    const { classes, path } = target;
    // `rm -r` on a file takes one file, and a search for everything below a directory takes the tree.
    const isOneFile =
      classes.has("file") || (classes.has("document") && !classes.has("directory") && !classes.has("sweep"));
    const recursive = (options.recursive === true && !isOneFile) || (classes.has("all") && path.includes(DEEP));
    const takesMany = recursive || path.includes(DEEP) || (kind === "write" && classes.has("directory"));
    if (kind !== "read" && takesMany && shell.targets.holdsProtected(target))
      classes.add(path.includes(DEEP) ? "protected" : "holds-protected");
    if (counts(kind, target, from)) shell.add({ kind, target, recursive, detail, source, content });
  }
  return targets;
}

export function remove(shell: Shell, what: Operand, recursive: boolean): void {
  if (recursive && !what.from.established) claimOutput(shell, what.word, what.from);
  for (const { path } of touch(shell, "delete", what, { recursive })) {
    const container = hasGlobs(path) ? posix.dirname(path).replace(`/${DEEP}`, "") : path;
    shell.spend(shell.scene.moves.length / 64);
    for (const { to, from } of shell.scene.moves) {
      const isTree = !from.classes.has("file") && !from.classes.has("document");
      const taken =
        (isWithin(to, container) || (isTree && recursive && isWithin(container, to))) &&
        (recursive || !isTree || to === path) &&
        (!hasGlobs(path) || path.endsWith(`/${STAR}`));
      if (taken && counts("delete", from, what.from))
        shell.add({ kind: "delete", target: from, recursive: isTree && recursive });
    }
  }
}

/** The content of a file as a value, with a `read` effect that learns where the content ends up. */
export function readFile(shell: Shell, what: Operand, program: string, recursive = false): Value {
  if (what.word === "/dev/null") return EMPTY;
  if (/^\/dev\/(stdin|fd\/0)$/.test(what.word)) return shell.stdin;
  const source: Source = { program, reaches: new Set() };
  if (/^\/dev\/(tcp|udp)\//.test(what.word)) source.supplies = "downloaded";
  const [target, ...others] = touch(shell, "read", what, { recursive, source });
  const isStream = ["remote", "socket", "terminal"].some((name) => target?.classes.has(name));
  const single = target && others.length === 0 && isExact(target.path) && !isStream;
  if (single) source.path = target.path;
  if (!isStream) source.stream = target?.path;
  const written = target && shell.files.written(target.path);
  if (written) return { ...written, sources: [...written.sources, source] };
  return { text: UNKNOWN, sources: [source], file: single ? target.path : undefined };
}

/** Fills in the text of a value that stands for a small file. Secrets stay unknown, so that no verdict repeats them. */
export function load(shell: Shell, content: Value): Value {
  if (!content.file) return content;
  const [target] = shell.targets.of(
    content.file,
    { cwd: "/", machine: undefined, established: true },
    { follow: true },
  );
  const isPrivate = ["secret", "dotenv", "system", "device"].some((name) => target?.classes.has(name));
  const read = isPrivate ? undefined : shell.files.text(content.file, MAX_LOADED_BYTES);
  // An unknown value becomes a doubt wherever it is run. The shell drops NUL bytes from what it substitutes.
  return value(read && !isDoubt(read) && read.complete ? read.text.replaceAll("\0", "") : UNKNOWN, content.sources);
}

function howWritten(content: Value | undefined): string | undefined {
  if (!content) return "edit";
  if (!/\S/.test(content.text)) return "empty";
  return isExact(content.text) ? "fixed" : undefined;
}

/** The shell empties the file of a `>` before the command starts, so a command that reads it finds nothing. */
export function redirectTo(shell: Shell, what: Operand, content: Value, append: boolean): void {
  if (!append && content.sources.some(({ stream }) => stream)) {
    const [target] = shell.targets.of(what.word, what.from, { follow: true });
    const names = target && !hasHoles(target.path) ? [target.path, what.word] : [];
    const isInput = content.sources.some(({ stream }) => stream && names.includes(stream));
    if (isInput) touch(shell, "write", what, { detail: "own-input" });
  }
  writeFile(shell, append ? "append" : "write", what, content);
}

/** Without `content`, the file is edited in some way that is not known and is taken to stay much as it was. */
export function writeFile(
  shell: Shell,
  kind: "write" | "append" | "erase",
  what: Operand,
  content: Value | undefined,
  follow = true,
): void {
  if (what.word === "/dev/null") return;
  const { files } = shell;
  const targets = touch(shell, kind, what, { follow, detail: howWritten(content), content });
  for (const target of targets) {
    const { path, classes } = target;
    if (content)
      reach(
        content,
        classes.has("terminal") ? "screen" : classes.has("socket") || classes.has("remote") ? "network" : "file",
      );
    if (content) settle(content);
    if (content && classes.has("runs-later") && !what.from.established && content.text.length > 1)
      plant(shell, target, content);
    if (classes.has("remote") || classes.has("directory") || hasGlobs(path)) continue;
    const before = files.written(path) ?? (files.onDisk(path) ? { text: UNKNOWN, sources: [], file: path } : EMPTY);
    const after = content && kind === "append" ? concat([load(shell, before), load(shell, content)]) : content;
    // Whoever adds to a file of secrets or edits one takes it to be there, so that does not make it the command's own.
    const isNew = !classes.has("dotenv") || classes.has("temp") || (kind !== "append" && content !== undefined);
    files.change(path, { kind: "file", content: after ?? files.written(path) }, isNew);
  }
}

export function makeDirectory(shell: Shell, what: Operand): void {
  for (const { path, classes } of touch(shell, "create", what)) {
    const { files } = shell;
    if (classes.has("remote") || hasGlobs(path)) continue;
    const missing: string[] = [];
    for (let at = path; at.length > 1 && !files.kind(at); at = posix.dirname(at)) missing.push(at);
    // Only a path that is surely not there yet is the command's own: a part that is not known may name anything.
    for (const at of missing) if (!at.includes(UNKNOWN) && at.startsWith("/")) files.change(at, { kind: "directory" });
  }
}

/** The path that something gets when it is put at `to`, which may be the directory that receives it. */
export function destination(shell: Shell, to: Operand, name: string, intoDirectory: boolean): Operand {
  const local = shell.targets.local(to.word, to.from);
  const { files } = shell;
  const isDirectory =
    intoDirectory ||
    /(^|\/)\.{0,2}$/.test(to.word) ||
    (local && files.kind(files.resolve(local, true)) === "directory");
  return isDirectory ? { ...to, word: `${to.word}/${posix.basename(name)}` } : to;
}

export function move(shell: Shell, what: Operand, to: Operand): void {
  const [arrival] = shell.targets.of(to.word, to.from, { follow: false });
  if (!arrival) return;
  if (arrival.classes.has("sink")) {
    remove(shell, what, true);
    return;
  }
  touch(shell, "move", what, { recursive: true, detail: placeOf(arrival) });
  for (const from of shell.targets.of(what.word, what.from, { follow: false, deletes: true })) {
    const carried = shell.scene.moves.filter((earlier) => isWithin(earlier.to, from.path));
    shell.scene.moves.push({ to: arrival.path, from }, ...carried.map((earlier) => ({ ...earlier, to: arrival.path })));
    if (shell.scene.moves.length > MAX_MOVES) throw new LimitReached("work");
  }
}

/** Makes up the path of a new temporary file or tree. It belongs to the command, which may delete it. */
export function makeTemporary(shell: Shell, kind: "file" | "directory", directory?: string): string {
  const path = joinPath(
    shell.cwd,
    `${directory ?? (shell.machine ? "/tmp" : shell.targets.temp)}/tmp.${shell.scene.serial()}${NAME}`,
  );
  if (kind === "directory") touch(shell, "create", operand(shell, path));
  shell.files.change(shell.files.resolve(path, false), { kind });
  return path;
}
