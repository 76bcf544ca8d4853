/** What a skill's shell blocks and scripts would do, worked out by rating them. Nothing runs. */
import { basename, join, relative } from "node:path";
import { programs } from "#packs/skills";
import { lineBreaks } from "../../languages/shared/origin.js";
import { globMatches } from "../../model/glob.js";
import { markGlobs, plain, UNKNOWN } from "../../model/value.js";
import type { Context, FileView, Verdict, Whereabouts } from "../../model/verdict.js";
import { isWithin } from "../../paths/files.js";
import { diskFiles, real } from "../../platform/disk.js";
import { causeOf } from "../../platform/errors.js";
import { singleQuoted } from "../../platform/quote.js";
import { assess } from "../../rating/assess.js";
import { PLACEHOLDER, shellBlocks } from "./blocks.js";
import type { Anchors } from "./compare.js";
import { filesOf, type SkillFile } from "./content.js";
import { requestsIn } from "./requests.js";
import { type Capability, MAX_FILE_BYTES } from "./skill.js";
import { usesOf, variableUses } from "./uses.js";

export interface Place {
  /** Relative to the skill's folder. */
  file: string;
  line?: number;
}
export type Seen = Place & { capability: Capability; value: string };
export type Unread = Place & { reason: string };

/** A skill is rated in a made-up place, so that the result is the same on every machine. */
export const STAGE = {
  home: "/home/user",
  workspace: "/home/user/workspace",
  folder: "/home/user/.skill",
  real: (path: string) => path,
} satisfies Anchors;

const DOUBTS: Record<string, string> = {
  syntax: "is not valid shell",
  code: "runs code that is put together at run time",
  program: "runs a program whose name is known only at run time",
  downloaded: "runs code that it downloads",
  decoded: "runs code that it decodes",
  size: "is too large to rate",
  depth: "is nested too deeply to rate",
  work: "is too intricate to rate",
  time: "is too intricate to rate",
  fault: "could not be rated",
  "large-script": "runs a script that is too large to rate",
};
const FOR_PEOPLE = /^(readme|changelog|license|contributing|security)\b/i;

/** The skill's own files at their place on the stage, and nothing else. */
function staged(folder: string): FileView {
  const onDisk = (path: string) => (isWithin(path, STAGE.folder) ? folder + path.slice(STAGE.folder.length) : "");
  const isStage = (path: string) => isWithin(STAGE.workspace, path) || path === "/tmp";
  return {
    kind: (path) => (isStage(path) ? "directory" : diskFiles.kind(onDisk(path))),
    readLink: (path) => diskFiles.readLink(onDisk(path))?.replace(folder, STAGE.folder),
    list: (path) => diskFiles.list(onDisk(path)),
    read: (path, limit) => diskFiles.read(onDisk(path), limit),
  };
}

export class Fingerprint {
  readonly seen: Seen[] = [];
  readonly unread: Unread[] = [];
  private readonly context: Context;
  private readonly instructions: string;

  constructor(private readonly folder: string) {
    const env = { HOME: STAGE.home };
    this.context = { cwd: STAGE.workspace, home: STAGE.home, env, files: staged(folder), thorough: true };
    this.instructions = new TextDecoder().decode(diskFiles.read(real(join(folder, "SKILL.md")), MAX_FILE_BYTES));
    try {
      for (const file of filesOf(folder, false, (name) => this.isPackages(name))) {
        const reason = this.addFile(file);
        if (reason) this.unread.push({ file: file.name, reason });
      }
    } catch (error) {
      this.unread.push({ file: ".", reason: `cannot be listed (${causeOf(error)})` });
    }
  }

  private isPackages(file: string): boolean {
    if (!["node_modules", "site-packages"].includes(basename(file))) return false;
    this.unread.push({ file, reason: "holds installed packages" });
    return true;
  }

  /** Returns why the file could not be looked into. */
  private addFile({ name: file, link, stats }: SkillFile): string | undefined {
    const path = join(this.folder, file);
    if (link !== undefined && !(stats && isWithin(real(path), this.folder))) {
      return `is a symlink that leads out of the skill, to ${link}`;
    }
    if (stats?.isDirectory()) return undefined;
    const bytes = diskFiles.read(real(path), MAX_FILE_BYTES);
    if (!stats || !bytes) return "cannot be read";
    const extension = /\.([^./]+)$/.exec(file)?.[1] ?? "";
    const text = new TextDecoder().decode(bytes);
    const isMedia = programs.media.some((each) => each.toLowerCase() === extension.toLowerCase());
    if (isMedia && !/^(#!|.ELF|MZ)/s.test(text)) return undefined;
    if (bytes.subarray(0, 8000).includes(0)) return "is a binary file";
    if (stats.size > MAX_FILE_BYTES) return "is larger than 1 MB";

    const interpreter = /^#! *(?:\S*\/env +(?:-\S+ +)*)?(\S+)/.exec(text)?.[1];
    const language = interpreter
      ? basename(interpreter).replace(/^(ba|da|k|a)?sh$/, "shell")
      : Object.entries(programs.languages).find(([, endings]) => endings.includes(extension.toLowerCase()))?.[0];
    if (/^(md|markdown|mdx)$/i.test(extension) && !interpreter) this.addInstructions(file, text);
    else if (language ?? (!extension && stats.mode & 0o111)) this.addScript(file, text, language ?? "shell");
    return undefined;
  }

  private addInstructions(file: string, text: string): void {
    if (FOR_PEOPLE.test(basename(file)) && !this.instructions.includes(basename(file))) return;
    for (const { code, line } of shellBlocks(text, STAGE.folder)) {
      const lineOf = (offset = 0) => line + lineBreaks(code.slice(0, offset));
      // Instructions often name the skill's own files as if the agent stood in its folder.
      const rate = (cwd: string) => assess(code, { ...this.context, cwd });
      const usual = rate(STAGE.workspace);
      const isOwn = (path: string) => this.context.files.kind(join(STAGE.folder, relative(STAGE.workspace, path)));
      const named = [...usual.executed, ...usual.invocations.map(({ argv, cwd }) => join(cwd, argv[0] ?? ""))];
      const isInFolder = named.some((path) => isWithin(path, STAGE.workspace) && isOwn(path) === "file");
      this.addVerdict(code, isInFolder ? rate(STAGE.folder) : usual, ({ span }) => ({
        file,
        line: lineOf(span?.start),
      }));
    }
  }

  private addScript(file: string, text: string, language: string): void {
    const path = join(STAGE.folder, file);
    if (language !== "shell" && language !== "zsh") {
      const kind = language === "other" ? "a script in another language" : `a ${language} script`;
      this.unread.push({ file, reason: `is ${kind}, which is searched only for the commonest calls` });
      for (const { host, line } of requestsIn(text)) this.seen.push({ capability: "hosts", value: host, file, line });
      for (const { capability, value, line } of variableUses(text, file))
        this.seen.push({ capability, value, file, line });
      if (language === "other" || !/^[\w.-]+$/.test(language)) return;
    }
    // The output of `cat` stands for any arguments.
    const command = `${language === "shell" ? "bash" : language} ${singleQuoted(path)} $(cat)`;
    this.addVerdict(command, assess(command, { ...this.context, input: "unseen" }), () => ({ file, line: 1 }));
  }

  private addVerdict(command: string, verdict: Verdict, inCommand: (at: Whereabouts) => Place): void {
    const placeOf = (at: Whereabouts): Place =>
      at.file && isWithin(at.file, STAGE.folder)
        ? { file: relative(STAGE.folder, at.file), line: at.line }
        : inCommand(at);
    for (const use of usesOf(command, verdict, [STAGE.folder])) {
      const value = use.value.replaceAll(PLACEHOLDER, UNKNOWN);
      this.seen.push({ capability: use.capability, value, ...placeOf(use) });
    }
    for (const effect of verdict.effects) {
      const reason = ["opaque", "run"].includes(effect.kind) && !effect.remote && DOUBTS[effect.detail ?? ""];
      if (reason) this.unread.push({ ...placeOf(effect), reason });
    }
    for (const invocation of verdict.invocations.filter(({ remote }) => !remote)) {
      const [program = "", first = "-", ...rest] = invocation.argv;
      const isInterpreter = programs.interpreters.some((name) => globMatches(markGlobs(name), basename(program)));
      const isInline = [first, ...(first.startsWith("-") ? rest.slice(0, 1) : [])].some((word) =>
        programs.codeOptions.includes(word),
      );
      if (isInterpreter && isInline)
        this.unread.push({ ...placeOf(invocation), reason: `gives code to ${basename(program)}` });
    }
    for (const path of verdict.executed) {
      if (this.context.files.kind(path) === "file" && verdict.scripts.some((script) => script.path === path)) continue;
      const by = verdict.invocations.find(({ argv }) => argv.some((word) => word.endsWith(basename(path))));
      const name = plain(basename(path).replaceAll(PLACEHOLDER, UNKNOWN));
      this.unread.push({ ...placeOf(by ?? {}), reason: `runs ${name}, which is not a script in the skill` });
    }
  }
}
