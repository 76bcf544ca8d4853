import { compiled } from "#packs/compiled";
import { unknownTool } from "../../catalogue/programs.js";
import type { Value } from "../../model/value.js";
import type { Call } from "./call.js";
import { Arguments } from "./specs/arguments.js";

/** Words that go to a project's own program, whose code is not read, are judged as an unknown program's would be. */
export function judgeOwnCommand({ shell }: Call, words: readonly Value[]): void {
  const { invocation } = shell.scene;
  const subject = invocation?.checks[0]?.subject;
  if (!invocation || !subject || words.length === 0) return;
  shell.spend(4);
  const args = new Arguments(unknownTool(), words[0]?.text === "--" ? words.slice(1) : words);
  invocation.checks.push({ rules: compiled.unknownProgramRules, subject: { ...subject, args } });
}
