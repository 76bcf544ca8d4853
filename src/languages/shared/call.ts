import { compiled } from "#packs/compiled";
import { unknownTool } from "../../catalogue/programs.js";
import type { Source, Value } from "../../model/value.js";
import type { Shell } from "./shell.js";
import { Arguments } from "./specs/arguments.js";

/** One program being described. */
export interface Call {
  shell: Shell;
  program: string;
  args: Arguments;
  /** Stands for the program's own output in the values that it goes into. */
  source: Source;
}

/** Describes a program whose syntax is too irregular for data. Returns what it prints, if that is known. */
export type Reader = (call: Call) => Value | undefined;

/** Words that go to a project's own program, whose code is not read, are judged as an unknown program's would be. */
export function judgeOwnCommand({ shell }: Call, words: readonly Value[]): void {
  const { invocation } = shell.scene;
  const subject = invocation?.checks[0]?.subject;
  if (!invocation || !subject || words.length === 0) return;
  shell.spend(4);
  const args = new Arguments(unknownTool(), words[0]?.text === "--" ? words.slice(1) : words);
  invocation.checks.push({ rules: compiled.unknownProgramRules, subject: { ...subject, args } });
}
