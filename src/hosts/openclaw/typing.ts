// Text typed through `process` and `terminal`. A line is rated when it is entered, however many calls it took.

import { raise } from "../../catalogue/raised.js";
import { rate } from "../../core/judge/rate.js";
import { readSettings } from "../../core/settings/load.js";
import { MAX_INPUT_BYTES } from "../../model/action.js";
import { type Draft, typeInto } from "./keys.js";
import { afterEntering, commandFor, listenerOf, type Rater, recallsHistory, shellIn } from "./listener.js";
import type { Program } from "./memory.js";
import { malformed } from "./params.js";
import type { Question } from "./routes.js";
import type { Scene } from "./scene.js";

export interface Typing {
  question?: Question;
  /** The program as it is once the keys have gone through. */
  after(): Program;
}

function raterFor({ env, cwd: project }: Scene): Rater {
  const { settings } = readSettings(env, project);
  return (command, cwd) => rate({ command, cwd, env, input: { kind: "none" }, terms: { project } }, settings);
}

/** A backslash at the end of a line joins the next line to it. */
function continues(text: string): boolean {
  let count = 0;
  while (text[text.length - 1 - count] === "\\") count++;
  return count % 2 === 1;
}

export function typing(program: Program, keys: string, scene: Scene): Typing {
  const before: Draft = program.draft ?? { text: "" };
  if (before.text.length + keys.length > MAX_INPUT_BYTES) throw malformed("More than 1 MiB was typed at once.");
  const { entered, draft } = typeInto(before, keys, program.isTerminal);
  if (!entered) return { after: () => ({ ...program, draft }) };

  const rater = raterFor(scene);
  const listener =
    program.listener ??
    (program.command ? listenerOf(program.command, program.cwd, rater) : shellIn(scene.cwd, program.cwd));
  const text = (program.continued ?? "") + entered.text;
  const atPrompt = listener.isShell && !listener.reader;
  const unknown = atPrompt && (entered.edited || (program.isTerminal && recallsHistory(text)));
  const command = text.trim()
    ? commandFor(listener, continues(text) ? text.slice(0, -1) : text, rater)
    : unknown && "# an earlier line";
  const added = unknown ? [raise("doubt.keys", {})] : undefined;
  return {
    question: command ? { command, cwd: listener.cwd, added, unconfined: program.unconfined } : undefined,
    after: () =>
      continues(text)
        ? { ...program, draft, listener, continued: `${text}\n` }
        : {
            ...program,
            draft,
            continued: undefined,
            listener: text.trim() ? afterEntering(listener, text, rater) : listener,
          },
  };
}
