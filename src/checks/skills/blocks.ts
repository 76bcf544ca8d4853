/** The shell code in a skill's instructions. */
import { programs } from "#packs/skills";
import { builtInEntry } from "../../catalogue/programs.js";

export interface Block {
  /** Has as many lines as the original. */
  code: string;
  line: number;
}

/** Stands for a `<name>` or `/path/to` that the agent fills in. */
export const PLACEHOLDER = "_placeholder_";

function isCommand(line: string): boolean {
  const [word = ""] = line.replace(/^\$ /, "").split(/\s/);
  return (
    line.startsWith("$ ") || /^["']?(\{baseDir\}|\.\/)/.test(word) || (/^[a-z]/.test(word) && !!builtInEntry(word))
  );
}

/** In a transcript only the lines after a prompt, and their continuations, are commands. */
function withoutOutput(lines: string[]): string[] {
  if (!lines.find((line) => line.trim() && !line.startsWith("#"))?.startsWith("$ ")) return lines;
  let continues = false;
  return lines.map((line) => {
    const kept = line.startsWith("$ ") ? line.slice(2) : continues ? line : "";
    continues = /(\\|\||&&)$/.test(kept);
    return kept;
  });
}

/** OpenClaw's skills write a call of the shell tool as `bash pty:true command:"..."`. */
function unwrapToolCall(line: string): string {
  return line.replace(/^\s*(?:bash|exec)(?: +(?!command:)\w+:\S+)* +command:(?=["'])/, "bash -c ");
}

function codeOf(lines: string[], folder: string): string {
  return withoutOutput(lines)
    .map(unwrapToolCall)
    .join("\n")
    .replace(/(?<!<)<[A-Za-z][\w.:|@/=, -]*(?<! |\s\d)>/g, PLACEHOLDER)
    .replace(/(?<![\w/.~}])\/path\/to(?=\/)/g, PLACEHOLDER)
    .replaceAll("{baseDir}", () => folder);
}

/** Fenced blocks that are marked as shell, or are unmarked and have a line that starts with a known program. */
export function shellBlocks(markdown: string, folder: string): Block[] {
  const blocks: Block[] = [];
  const lines = markdown.split(/\r\n?|\n/);
  for (let at = 0; at < lines.length; at++) {
    const [, lead = "", fence, tag = ""] =
      /^([\s>]*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}|~{3,})\s*([\w-]*)[^`]*$/.exec(lines[at] ?? "") ?? [];
    if (!fence) continue;
    const indent = new RegExp(`^[${lead.includes(">") ? ">" : ""} \\t]{0,${lead.length}}`);
    const closing = new RegExp(`^[\\s>]*${fence}+\\s*$`);
    const line = at + 2;
    const body: string[] = [];
    while (++at < lines.length && !closing.test(lines[at] ?? "")) body.push(lines[at]?.replace(indent, "") ?? "");
    if (tag ? programs.shellFences.includes(tag.toLowerCase()) : body.some(isCommand)) {
      blocks.push({ code: codeOf(body, folder), line });
    }
  }
  return blocks;
}
