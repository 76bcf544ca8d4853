/**
 * Keeps masking from hiding what a command does. The command is rated as it is, and again with stand-ins for its
 * secrets. A value that changes the programs that start, the paths that change or the rules that match is in use.
 */

import { textOf } from "../../languages/bash/syntax/written.js";
import { toolActionIn } from "../../languages/tool-calls/render.js";
import type { Action, ShellName } from "../../model/action.js";
import type { FileView, Finding, InvocationSummary, Verdict } from "../../model/verdict.js";
import { assess } from "../../rating/assess.js";
import { isSecretName } from "./names.js";
import { toolSecrets } from "./tools.js";
import { windowsSecrets } from "./windows.js";

/** A longer command is not rated again, and the search ends after this long. The desk checks what is left. */
const MAX_LENGTH = 64 * 1024;
const MAX_MS = 250;

const nothing = () => undefined;
const NO_FILES: FileView = { kind: nothing, readLink: nothing, list: nothing, read: nothing };
const CHANGES = new Set(["delete", "erase", "write", "append", "permit", "move"]);

export interface Line {
  command: string;
  input?: string;
  /** It is known to be a tool call. Otherwise a line that looks like one may still be a command. */
  isTool?: boolean;
  /** The shell that it seems to be written for, unless that is bash. */
  shell?: ShellName;
}

function wraps({ argv }: InvocationSummary, inner: InvocationSummary | undefined): boolean {
  return inner !== undefined && inner.argv.length < argv.length && argv.at(-inner.argv.length) === inner.argv[0];
}

/** The arguments that are one of the values, whole, where the program takes no secret. */
function targetsAmong(argv: string[], values: ReadonlySet<string>): string[] {
  const words = argv.map((text) => textOf(text));
  const secret = new Set(toolSecrets(words).words.map(({ word }) => word));
  const line = argv.join(" ");
  const onWindows = [...windowsSecrets(line)].map(({ start, end }) => line.slice(start, end));
  return words.flatMap((word, at) => {
    const [, option = argv[at - 1] ?? "", value = ""] = /^(?:(--[\w-]+)=)?(.*)$/s.exec(word.text) ?? [];
    const isSecret =
      secret.has(word) || onWindows.includes(value) || isSecretName(option) || /^--(?:key|auth)$/.test(option);
    return values.has(value) && !isSecret ? value : [];
  });
}

/** A statement without its strings. One that sets a secret is aimed at nothing else. */
function aimOf(statement: string): string | [] {
  const name = /^config set (\w+)/i.exec(statement)?.[1] ?? "";
  return isSecretName(name) ? [] : statement.replace(/'.*'|".*"/gs, "");
}

function conduct({ command, input, isTool, shell }: Line, values: ReadonlySet<string>): string {
  const call = toolActionIn(command, input);
  const inOtherShell = shell ? conductOf({ command, shell }, input, values) : "";
  const asCommand = isTool ? "" : conductOf(command, input, values) + inOtherShell;
  return call ? conductOf(call, undefined, values) + asCommand : asCommand;
}

function conductOf(action: Action | string, input: string | undefined, values: ReadonlySet<string>): string {
  const given = input === undefined ? undefined : { text: input };
  const context = { cwd: "/home/user/project", home: "/home/user", env: {}, files: NO_FILES, input: given };
  return conductIn(assess(action, context), values);
}

/** Equal for two ratings of a command if the values that differ between them make no difference to what it does. */
export function conductIn({ invocations, effects, findings }: Verdict, values: ReadonlySet<string>): string {
  const raised = new Set(findings.filter(({ risk }) => risk !== "low").map(({ rule }) => rule));
  const statements = new Set(effects.filter(({ kind }) => kind === "statement").map(({ detail }) => detail));
  const aimedAt = findings
    .filter(({ rule, text }) => raised.has(rule) && statements.has(text))
    .flatMap(({ text }) => aimOf(text));
  return JSON.stringify([
    invocations.map((each, at) => {
      const isRisky = each.rules.some((rule) => raised.has(rule)) && !wraps(each, invocations[at + 1]);
      // What PowerShell pipes to this cmdlet is text, though bash would take it for a program.
      const isText =
        /^ConvertTo-SecureString$/i.test(invocations[at + 1]?.argv[0] ?? "") && !each.argv[0]?.includes("/");
      return [isText || each.argv[0], isRisky && targetsAmong(each.argv, values)];
    }),
    effects.filter(({ kind, downloaded }) => CHANGES.has(kind) && !downloaded).map(({ path }) => path),
    // Findings with the same span are merged, and spans depend on spelling, so their number says nothing.
    [...new Set(findings.map(({ rule }) => rule))].sort(),
    [...new Set(aimedAt)].sort(),
  ]);
}

/** `without` gives the line with stand-ins for some of the values. */
export function valuesInUse(line: Line, values: string[], without: (values: string[]) => Line): string[] {
  if (values.length === 0 || line.command.length + (line.input?.length ?? 0) > MAX_LENGTH) return [];
  const all = new Set(values);
  const real = conduct(line, all);
  const deadline = performance.now() + MAX_MS;
  const search = (group: string[]): string[] => {
    if (performance.now() > deadline || conduct({ ...line, ...without(group) }, all) === real) return [];
    const half = group.length >> 1;
    return half === 0 ? group : [...search(group.slice(0, half)), ...search(group.slice(half))];
  };
  return search(replaceable(line, values));
}

/** In JSON, nothing but a number can stand in for a number. */
export function replaceable({ command, input }: Line, values: string[]): string[] {
  return toolActionIn(command, input) ? values.filter((each) => Number.isNaN(Number(each))) : values;
}

/** The real rating has read scripts on the disk, which may run a variable's value or take it for a path. */
export function isNamedBy(findings: readonly Partial<Finding>[], value: string): boolean {
  return findings.some(
    ({ text, target, file }) => (file && text && value.includes(text)) || (file && target?.endsWith(`/${value}`)),
  );
}
