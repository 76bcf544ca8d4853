/** The ways in which only PowerShell and cmd write a secret. Options, addresses and known shapes are alike in every shell. */
import type { ShellName } from "../../model/action.js";
import type { Span } from "../../model/verdict.js";
import { isPlainlyNoSecret, namesSecret } from "./names.js";

const QUOTED = `\\\\?(?<quote>["'])(?<value>(?:\`.|\\k<quote>{2}|(?!\\\\?\\k<quote>).){1,4096})`;
const ARGUMENT = `(?:\\\\?(?<quote>["']))?(?<value>(?<=")[^"\\n]{1,4096}|(?<=')[^'\\n]{1,4096}|[^\\s"'$@(;|&)/*-][^\\s;|&)"']{0,4096})`;
const SECURE_OPTIONS = "(?:-(?:as|f)\\w{0,12} {1,8}){0,2}(?:-s\\w{0,5}[ :]{1,8})?";

/** A pattern has the group `value`, and `name` unless the place alone makes a secret. The text must also match `needs`. */
const form = (shell: ShellName, pattern: string, needs = /^/) => ({ shell, pattern, needs });

const FORMS = [
  form("powershell", `\\$\\{?(?:\\w{1,8}:)?(?<name>\\w{1,200})\\}? {0,8}= {0,8}${QUOTED}`),
  form(
    "powershell",
    `(?:SetEnvironmentVariable\\(|env:\\\\?)["']?(?<name>\\w{1,200})["']?(?:, {0,8}| {1,8}(?:-Value {1,8})?)${QUOTED}`,
  ),
  form("powershell", `[{;\\n] {0,40}["']?(?<name>[\\w-]{1,200})["']? {0,8}= {0,8}${QUOTED}`, /@\{/),
  form("powershell", `ConvertTo-SecureString {1,8}${SECURE_OPTIONS}${ARGUMENT}`),
  form("powershell", `(?<quote>["'])(?<value>[^"'\\n]{1,400})\\k<quote> {0,8}\\| {0,8}ConvertTo-SecureString`),
  form("powershell", `(?<![\\w-])-(?<name>\\w{2,80}):${ARGUMENT}`),
  form("cmd", `\\bset {1,8}"(?<name>\\w{1,200})=(?<value>[^"\\r\\n]{1,4096})`),
  form("cmd", `\\bsetx(?:\\.exe)? {1,8}(?:/m {1,8})?"?(?<name>\\w{1,200})"? {1,8}${ARGUMENT}`),
  form("cmd", `(?<=\\s)/(?<name>\\w{2,80}):${ARGUMENT}`),
  form("cmd", `\\bnet(?:\\.exe)? {1,8}user {1,8}[^\\s/]{1,200} {1,8}${ARGUMENT}`),
  form(
    "cmd",
    `\\bnet(?:\\.exe)? {1,8}use {1,8}(?:\\S: {1,8})?\\\\\\\\\\S{1,400} {1,8}(?:/\\S{1,200} {1,8}){0,4}${ARGUMENT}`,
  ),
  form("cmd", `\\bschtasks\\b[^\\n]{0,400}? /r?p {1,8}${ARGUMENT}`),
];

const WINDOWS_HINT =
  /\$\{?[\w:]{1,200}\}? {0,8}=|@\{|env:|environmentvariable|securestring|\bsetx? |\s[-/]\w{2,80}:|\bnet(?:\.exe)? +use|schtasks/i;

/** A variable, or code in a string that expands, holds no secret itself. */
const REFERENCE = /^(?:\w+ )?(?:\$\{?[\w:]+\}?|%\w+%|!\w+!)$|^\$\(/;

export function* windowsSecrets(text: string): Generator<Span & { shell: ShellName }> {
  for (const { shell, pattern } of WINDOWS_HINT.test(text) ? FORMS.filter(({ needs }) => needs.test(text)) : []) {
    for (const { groups: { name, value = "" } = {}, indices } of text.matchAll(new RegExp(pattern, "dgi"))) {
      const [start = 0, end = 0] = indices?.groups?.value ?? [];
      const isSecret = name === undefined ? !isPlainlyNoSecret(value) : namesSecret(name, value);
      if (isSecret && !REFERENCE.test(value) && !/^(?:[a-z]:|\.\.?)\\/i.test(value)) yield { shell, start, end };
    }
  }
}
