// Turns requests into text that is safe to show.

import { escapeCode, escapeText, shownInCode } from "../../platform/display.js";
import type { Facts } from "../service/facts.js";
import { toExplain } from "../service/sheet.js";
import type { Card, Piece } from "./protocol.js";

const EXCERPT_LENGTH = 240;

/** JSON in which every string has its control and bidirectional characters spelt out. All replies go through it. */
export function presentable(value: unknown): string {
  return JSON.stringify(value, (_, each) => (typeof each === "string" ? escapeText(each) : each));
}

export function shortened(text: string, length = EXCERPT_LENGTH): string {
  const trimmed = text.trim();
  return trimmed.length > length ? `${trimmed.slice(0, length)}…` : trimmed;
}

function markedLines({ command, findings }: Facts): Piece[][] {
  const marks = new Uint8Array(command.length);
  for (const { span, risk } of findings) if (risk !== "low") marks.fill(1, span.start, span.end);

  let offset = 0;
  return command
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => {
      const pieces: Piece[] = [];
      for (const character of line) {
        const text = shownInCode(character, offset, command);
        const [offending, hidden] = [marks[offset] === 1, text !== character];
        const last = pieces.at(-1);
        if (last?.offending === offending && last.hidden === hidden) last.text += text;
        else pieces.push({ text, offending, hidden });
        offset += character.length;
      }
      offset++;
      return pieces;
    });
}

export function cardOf(facts: Facts): Card {
  const { command, findings, input, ...rest } = facts;
  return {
    ...rest,
    headline: shortened(command),
    lines: markedLines(facts),
    ...toExplain(findings.map((finding) => ({ ...finding, text: shortened(finding.text) }))),
    input: input && { extent: input.extent, lines: input.text?.split("\n").map(escapeCode) },
  };
}
