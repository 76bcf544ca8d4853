// Shows what setup is about to do.

import { maskText } from "../../core/secrets/index.js";
import type { Colors } from "../../platform/colors.js";
import { escapeText } from "../../platform/display.js";
import type { Action, FileChange } from "../../setup/common/integration.js";

const CONTEXT_LINES = 2;

function linesOf(text: string | undefined): string[] {
  return text ? text.replace(/^\ufeff|\r?\n$/g, "").split(/\r?\n/) : [];
}

/** The lines from the first that differs to the last, with a few around them. */
function difference({ before, after }: FileChange, colors: Colors): string[] {
  const [old, now] = [linesOf(before), linesOf(after)];
  const shortest = Math.min(old.length, now.length);
  let head = 0;
  while (head < shortest && old[head] === now[head]) head++;
  let tail = 0;
  while (tail < shortest - head && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  // A host's settings hold its keys.
  const marked = (mark: string, lines: string[]) =>
    lines.map((line) => `  ${mark} ${escapeText(maskText(line).replaceAll("\t", "  "))}`);
  return [
    ...marked(" ", old.slice(Math.max(0, head - CONTEXT_LINES), head)).map(colors.dim),
    ...marked("-", old.slice(head, old.length - tail)).map(colors.red),
    ...marked("+", now.slice(head, now.length - tail)).map(colors.green),
    ...marked(" ", old.slice(old.length - tail).slice(0, CONTEXT_LINES)).map(colors.dim),
  ];
}

export function describeChange(change: FileChange | Action, colors: Colors): string {
  if ("summary" in change) return escapeText(change.summary);
  const file = escapeText(change.file);
  if (change.after === undefined) return `Delete ${file}`;
  return [`${change.before === undefined ? "Create" : "Change"} ${file}:`, ...difference(change, colors)].join("\n");
}
