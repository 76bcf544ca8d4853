// The questions that take more than one key. Each belongs to the request as it stood when the question was asked.

import type { Facts, Scope } from "../service/facts.js";
import { hasWord } from "../service/sheet.js";
import type { Press } from "./keyboard.js";

const MAX_TYPED = 1000;

export type Answer =
  | { kind: "approve"; word?: string; always?: Scope }
  | { kind: "reject"; reason: string }
  | { kind: "cancel"; notice?: string };

export interface Dialog {
  about?: Facts;
  lines: string[];
  /** The label of a field to type in. */
  prompt?: string;
  typed: string;
  /** Gives nothing while the question is still open. */
  answer(press: Press): Answer | undefined;
}

/** Only these two keys decide. They type nothing, so no text that was meant for another window holds them. */
export const APPROVE = "ctrl-y";
export const REJECT = "ctrl-n";

const isKey = (key: string, { name, alone }: Press) => alone && name === key;
const isEnter = ({ name, pasted }: Press) => !pasted && (name === "return" || name === "enter");
const isEscape = ({ name, pasted }: Press) => !pasted && (name === "escape" || name === "ctrl-c");

function edited(typed: string, { name, text, pasted }: Press): string {
  if (pasted) return (typed + (text || " ")).slice(0, MAX_TYPED);
  if (name === "backspace") return [...typed].slice(0, -1).join("");
  if (name === "ctrl-w") return typed.replace(/\S*\s*$/, "");
  return name === "ctrl-u" ? "" : (typed + text).slice(0, MAX_TYPED);
}

export function askReason(about: Facts): Dialog {
  return {
    about,
    lines: ["Ctrl-N rejects, and the agent is told why. Esc goes back."],
    prompt: "Reason (optional):",
    typed: "",
    answer(press) {
      if (isEscape(press)) return { kind: "cancel" };
      if (isKey(REJECT, press)) return { kind: "reject", reason: this.typed };
      this.typed = edited(this.typed, press);
      return undefined;
    },
  };
}

export function askForYes(about: Facts): Dialog {
  return {
    about,
    lines: [about.consequence],
    prompt: "CRITICAL. Type yes, then Ctrl-Y:",
    typed: "",
    answer(press) {
      if (isEscape(press)) return { kind: "cancel" };
      if (!isKey(APPROVE, press)) {
        if (!press.pasted) this.typed = edited(this.typed, press);
        return undefined;
      }
      if (hasWord(about, this.typed)) return { kind: "approve", word: this.typed };
      return { kind: "cancel", notice: "Not approved: a CRITICAL request takes the word yes." };
    },
  };
}

/** A digit only chooses. Any key but the next one expected goes back, so stray text leaves no choice behind. */
export function askScope(about: Facts): Dialog {
  const choices = about.always.map(({ text }, index) => `${index + 1}  ${text}`);
  let chosen: Facts["always"][number] | undefined;
  return {
    about,
    lines: ["Remember which? Any other key goes back.", ...choices],
    typed: "",
    answer(press) {
      if (chosen) return isKey(APPROVE, press) ? { kind: "approve", always: chosen.scope } : { kind: "cancel" };
      chosen = press.alone && /^[1-9]$/.test(press.text) ? about.always[Number(press.text) - 1] : undefined;
      if (!chosen) return { kind: "cancel" };
      this.lines = [chosen.text, "Ctrl-Y approves and remembers it. Any other key goes back."];
      return undefined;
    },
  };
}

/** Takes the place of a question whose request has gone or changed, and swallows the rest of the answer. */
export function overtaken(why: string): Dialog {
  return {
    lines: [`${why} Your answer was not used.`, "Press Enter or Esc to go on."],
    typed: "",
    answer: (press) => (isEnter(press) || isEscape(press) ? { kind: "cancel" } : undefined),
  };
}
