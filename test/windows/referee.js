// What PowerShell's parser and ours each find in a text: whether it is valid, its commands' words, and its method calls.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { parse } from "../../src/languages/powershell/syntax/parse.ts";

const found = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "pwsh"))
  .find(existsSync);
export const pwsh = found && realpathSync(found);

/** These come from checks after parsing, which look for types and modules on this machine. */
const NOT_SYNTAX = /NotFound|TypeNot|CannotFind/;

export function readSaved(path) {
  const bytes = readFileSync(path);
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
}

export const environmentIn = (home) => ({
  HOME: home,
  PATH: "/usr/bin:/bin",
  POWERSHELL_TELEMETRY_OPTOUT: "1",
  POWERSHELL_UPDATECHECK: "Off",
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  DOTNET_ROOT: process.env.DOTNET_ROOT,
});

export function theirs(texts) {
  const home = mkdtempSync(join(tmpdir(), "referee-"));
  try {
    const output = execFileSync(pwsh, ["-NoProfile", "-File", join(import.meta.dirname, "referee.ps1")], {
      input: JSON.stringify(texts).replace(
        /[^ -~]/g,
        (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
      ),
      env: environmentIn(home),
      maxBuffer: 1 << 28,
    });
    return JSON.parse(output).map(({ errors, commands, calls }) =>
      findings(
        errors.every((id) => NOT_SYNTAX.test(id)),
        commands,
        calls,
      ),
    );
  } finally {
    rmSync(home, { recursive: true });
  }
}

function findings(isValid, commands, calls) {
  if (!isValid) return { isValid };
  // Ours makes typographic quotes plain everywhere.
  const plain = (word) =>
    word
      .trimEnd()
      .replace(/[\u2018-\u201B]/g, "'")
      .replace(/[\u201C-\u201E]/g, '"')
      .replace(/[\u2013-\u2015]/g, "-");
  return { isValid, calls, commands: commands.sort((a, b) => a.at - b.at).map(({ words }) => words.map(plain)) };
}

function constant(node) {
  if (node.kind === "text" || node.kind === "number") return node.text;
  const parts = node.kind === "template" ? node.parts.map(constant) : [undefined];
  return parts.includes(undefined) ? undefined : parts.join("");
}

function wordsOf({ kind, name, value, text }) {
  if (kind === "verbatim") return ["--%", text];
  return kind === "parameter" ? `-${name}` : ((kind === "argument" ? constant(value) : undefined) ?? "?");
}

export function ours(text) {
  const { script, problems } = parse(text);
  const commands = [];
  let calls = 0;
  const visit = (node) => {
    if (typeof node !== "object" || node === null) return;
    if (node.kind === "command")
      commands.push({ at: node.range.start, words: [constant(node.name) ?? "?", ...node.elements.flatMap(wordsOf)] });
    if (node.kind === "member" && node.args) calls++;
    Object.values(node).forEach(visit);
  };
  visit(script);
  return findings(problems.length === 0, commands, calls);
}
