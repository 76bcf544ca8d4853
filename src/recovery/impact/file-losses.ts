/** Turns a verdict's effects into the files that they reach now. */

import { existsSync } from "node:fs";
import { posix } from "node:path";
import { knowledge } from "#packs/impact";
import { DEEP, isExact, isHole, NAME, plain, STAR, UNKNOWN, UNSET, unmarkGlobs } from "../../model/value.js";
import type { EffectSummary, Verdict } from "../../model/verdict.js";
import { expandHome } from "../../platform/home.js";
import { innerPath } from "../../platform/system.js";
import { REMOTE, type Surveyor, type Verb } from "./loss.js";
import { isInside, look as lookAt, raw, readable, resolved } from "./names.js";
import { Program, programName } from "./programs.js";
import type { Reach } from "./walk.js";
import { tilde } from "./words.js";

/** In the order in which they are shown. */
const VERBS = new Map<string, Verb>([
  ["erase", "erases"],
  ["delete", "deletes"],
  ["write", "overwrites"],
  ["append", "appends to"],
  ["move", "moves"],
  ["permit", "changes the permissions of"],
]);
const STREAMS = ["sink", "terminal", "socket"];
const KERNEL_FOLDERS = ["/proc", "/sys"];
/** These options of bash widen what a glob matches. */
const WIDER_GLOBS = /\b(dotglob|nocaseglob|GLOBIGNORE)\b/;

/** A glob that ends in a slash matches only folders, and the slash is gone from an effect's path. */
const FOLDER_GLOB = /[*?\]]\/(?![\w*?.$[-])/;

type Effect = EffectSummary & { path: string; upTo?: boolean; isImplied?: boolean };

export function changesFiles(effect: EffectSummary): effect is Effect {
  return VERBS.has(effect.kind) && effect.path !== undefined && !STREAMS.some((name) => effect.classes?.includes(name));
}

/** Where a word leads: to a name in a folder and, if that is a symlink, on to a file. */
function placesOf(written: string, cwd: string): string[] {
  const word = innerPath(written, cwd);
  const given = raw(word.startsWith("/") ? word : `${cwd}/${word}`);
  const named = posix.resolve(resolved(posix.dirname(given)), posix.basename(given));
  return [...new Set([named, resolved(named)])].map(readable);
}

/** The writes that rules/impact knows of, and tool specs do not report. */
export function impliedEffects({ invocations }: Verdict, home: string): Effect[] {
  return invocations.flatMap((invocation, index) => {
    const spec = knowledge.overwrites.find(({ names }) => names.includes(programName(invocation)));
    const program = spec && new Program(invocation);
    if (!spec || invocation.remote || !program?.acts || !program.fits(spec.when)) return [];
    const words = program.pick(spec.on).filter((word) => !/^[^/]*:/.test(word));
    return words.flatMap((word) =>
      ["", ...(spec.siblings ?? [])]
        .flatMap((suffix) => placesOf(expandHome(word, home) + suffix, unmarkGlobs(invocation.marked.cwd)))
        .map((pattern): Effect => {
          const path = plain(pattern);
          return {
            kind: "write",
            program: program.name,
            invocation: index,
            path,
            pattern,
            upTo: spec.upTo,
            isImplied: true,
          };
        }),
    );
  });
}

/** `dd if=a of=b` puts one file over another, unlike `dd if=/dev/zero of=b`, which is a way to wipe it. */
function isCopy({ kind, invocation }: Effect, { effects }: Verdict): boolean {
  const isSource = (each: EffectSummary) => each.kind === "read" && each.classes?.includes("sink") === false;
  return kind === "erase" && effects.some((each) => each.invocation === invocation && isSource(each));
}

function isRebuilt({ kind, classes }: Effect): boolean {
  return kind === "delete" && classes?.includes("build") === true;
}

/** An implied write may be no more than a query. */
function isSlight({ kind, classes = [], isImplied = false }: Effect): boolean {
  const isPassing =
    !classes.includes("workspace") && ["temp", "cache", "scratch"].some((name) => classes.includes(name));
  return isImplied || isPassing || !["delete", "write", "erase"].includes(kind);
}

/** How loosely the command's globs must be read. What a search prints can reach any program on the line. */
function looseness(command: string, { invocations }: Verdict) {
  const searches = invocations.flatMap((invocation) => {
    const spec = knowledge.selective.find(({ names }) => names.includes(programName(invocation)));
    return spec?.searches
      ? [{ ...spec, anyCase: spec.ignoresCase && new Program(invocation).fits(spec.ignoresCase) }]
      : [];
  });
  const wider = WIDER_GLOBS.test(command);
  return {
    hidden: wider || searches.length > 0,
    ignoreCase: wider || searches.some(({ anyCase }) => anyCase),
    partOfName: searches.some(({ partOfName }) => partOfName),
    onlyFolders: FOLDER_GLOB.test(command),
  };
}

function reachOf(effect: Effect, loose: ReturnType<typeof looseness>): Reach {
  const { kind, pattern = effect.path, classes } = effect;
  // Whatever is written to a folder may land on anything in it.
  const recursive = effect.recursive || kind === "write" || kind === "move";
  // The rating has already followed an exact path as far as its program would.
  if (isExact(pattern)) return { pattern, recursive };
  const follow = kind !== "delete" && kind !== "move";
  const widened = loose.partOfName ? `${posix.dirname(pattern)}/${STAR}${posix.basename(pattern)}${STAR}` : pattern;
  // The rating takes `rm -r *.txt` to be about files, but a folder of that name would go whole.
  return { ...loose, pattern: widened, recursive: recursive || classes?.includes("document"), follow };
}

function look(surveyor: Surveyor, effect: Effect, verb: Verb, loose: ReturnType<typeof looseness>): void {
  const { path, pattern = path, classes = [] } = effect;
  const shown = tilde(path, surveyor.locations.home);
  if (effect.remote) {
    surveyor.lines.push(`${verb} ${path} on another machine or in a container`);
    surveyor.omissions.push(REMOTE);
  } else if (pattern.includes(UNKNOWN) || pattern.includes(UNSET) || !pattern.startsWith("/")) {
    surveyor.lines.push(`${verb} ${isHole(pattern) ? "files" : shown}: the path is not known until it runs`);
    surveyor.omissions.push({ why: "unknown", about: path, text: "a target is not known until it runs" });
  } else if (classes.includes("device") || KERNEL_FOLDERS.some((folder) => isInside(path, folder))) {
    const what = classes.includes("device") ? "the device" : "the kernel's";
    if (!surveyor.omissions.some(({ about }) => about === path)) surveyor.lines.push(`${verb} ${what} ${shown}`);
    surveyor.omissions.push({ why: "unsupported", about: path, text: `${shown} is not an ordinary file` });
  } else {
    const found = surveyor.walker.reach(reachOf(effect, loose));
    const selects = knowledge.selective.some(({ names }) => names.includes(posix.basename(effect.program)));
    const searched =
      !isExact(pattern) && (loose.hidden || loose.onlyFolders || pattern.includes(DEEP) || pattern.includes(NAME));
    const intoFolder = effect.kind === "write" && found.items.some(({ stats }) => stats?.isDirectory());
    const upTo = effect.upTo || searched || intoFolder || (selects && found.items.length > 1);
    if (intoFolder && found.items.some(({ stats }) => stats?.isSymbolicLink())) {
      surveyor.omissions.push({ why: "unknown", about: path, text: `it may write through a symlink in ${shown}` });
    }
    surveyor.files.push({
      ...found,
      verb,
      target: path,
      upTo,
      rebuilt: isRebuilt(effect),
      isSlight: isSlight(effect),
      isTemporary: classes.includes("temp"),
    });
  }
}

/** Undo mends all the names of a file through the one that was written to, so that one has to stay. */
function strandsLinks(effects: Effect[]): boolean {
  const removals = effects.some(({ kind }) => kind === "delete" || kind === "move");
  const isShared = ({ path }: Effect) => {
    const stats = existsSync(path) ? lookAt(raw(path)) : undefined;
    return stats?.isFile() && stats.nlink > 1;
  };
  return removals && effects.some((effect) => !["delete", "move"].includes(effect.kind) && isShared(effect));
}

export function surveyFiles(surveyor: Surveyor, command: string, verdict: Verdict, effects: Effect[]): void {
  const loose = looseness(command, verdict);
  const rebuilt: Effect[] = [];
  if (strandsLinks(effects)) {
    surveyor.omissions.push({ why: "unsupported", about: "links", text: "a file's other hard links may stay changed" });
  }
  for (const [kind, verb] of VERBS) {
    // A file that is deleted is not also counted as overwritten, but one that is moved or opened up is.
    if (kind === "move" || kind === "permit") surveyor.walker.forget();
    const distinct = new Map<string, Effect>();
    for (const effect of effects) {
      if ((isCopy(effect, verdict) ? "write" : effect.kind) === kind)
        distinct.set(`${effect.remote} ${effect.recursive} ${effect.pattern ?? effect.path}`, effect);
    }
    for (const effect of distinct.values()) {
      if (isRebuilt(effect)) rebuilt.push(effect);
      else look(surveyor, effect, verb, loose);
    }
  }
  // Last, so that node_modules cannot use up the time of what matters.
  for (const effect of rebuilt) look(surveyor, effect, "deletes", loose);
}
