// Writes the bash that stands for a tool call. It is rated and shown, and never run.
import { escapeText } from "../../platform/display.js";
import { quoteWord, singleQuoted } from "../../platform/quote.js";

/** One word, which cannot pass for an assignment. */
export function quoted(word: string): string {
  return word.includes("=") ? singleQuoted(word) : quoteWord(word);
}

export function commandLine(argv: string[]): string {
  return argv.map(quoted).join(" ");
}

/** The note tells the person what they are deciding, and keeps the approval from covering the bare command. */
export function noted(note: string, command: string): string {
  return `# ${escapeText(note)}\n${command}`;
}

export function withVariables(variables: [name: string, value: string][], command: string): string {
  if (variables.length === 0) return command;
  return `export ${variables.map(([name, value]) => `${name}=${quoted(value)}`).join(" ")}\n${command}`;
}

export function withInput(command: string, input: string): string {
  let end = "INPUT";
  while (input.includes(end)) end += "_";
  return `${command} <<'${end}'\n${input}\n${end}`;
}

/** A paired device's files cannot be looked at, so its commands are rated as those sent by ssh are. */
export function onNode(node: string | undefined, command: string): string {
  return noted(`On the OpenClaw node ${node ?? "that is connected"}:`, commandLine(["ssh", "node", command]));
}
