/** The command lines of cmd, forfiles and PowerShell, which follow no usual syntax. */

import { UNKNOWN_CODE } from "../../../model/doubt.js";
import {
  concat,
  DEEP,
  EMPTY,
  isExact,
  NAME,
  UNKNOWN,
  unmarked,
  unmarkGlobs,
  type Value,
  value,
} from "../../../model/value.js";
import type { Reader } from "../../shared/call.js";
import { runApart, runFile } from "../../shared/code.js";
import { changeDirectory, joinPath } from "../../shared/directories.js";
import { capture } from "../../shared/flow.js";
import type { Shell } from "../../shared/shell.js";
import { setArguments } from "../../shared/variables.js";
import { markWildcards, windowsPath } from "../../shared/windows.js";

function joined(words: readonly Value[]): Value {
  const all = concat(words, " ");
  return { ...all, text: unmarkGlobs(all.text) };
}

function runInput(child: Shell, language: "cmd" | "powershell"): void {
  const code = child.stdin;
  child.stdin = EMPTY;
  runApart(child, language, code);
}

/** The caller puts quotes around a word with blanks, and leaves those inside it as they are. */
function quoted(word: Value): Value {
  const hasBareBlank = /\s/.test(word.text.replace(/"[^"]*"/g, ""));
  return hasBareBlank || word.text === "" ? value(`"${word.text}"`, word.sources) : word;
}

/** cmd drops the first and the last quote of a line that starts with one, unless they enclose a program's path. */
function withoutOuterQuotes(line: string): string {
  if (!line.startsWith('"') || /^"(?:[a-z]:|\.*\\)[^"&<>@^|]*\.(?:exe|com|bat|cmd)"[^"]*$/i.test(line)) return line;
  const last = line.lastIndexOf('"');
  return last === 0 ? line.slice(1) : line.slice(1, last) + line.slice(last + 1);
}

/** Git Bash doubles the slash of an option. */
export const readCmdLine: Reader = ({ shell, args: { words } }) => {
  const at = words.findIndex(({ text }) => /^(?:\/\/?[a-z](?::\w+)?)*?\/\/?[ckr]/i.test(text));
  const child = shell.spawn();
  return capture(child, () => {
    const option = words[at];
    if (!option) return runInput(child, "cmd");
    const attached = option.text.replace(/^.*?\/[ckr]\s*/is, "");
    const line = joined([...(attached ? [value(attached, option.sources)] : []), ...words.slice(at + 1).map(quoted)]);
    return runApart(child, "cmd", value(withoutOuterQuotes(line.text), line.sources));
  });
};

/** `forfiles /p FOLDER /m MASK /s /c COMMAND` runs the command for each match, in the match's folder. */
export const readForfiles: Reader = ({ shell, args: { words } }) => {
  const indexOf = (letter: string) =>
    words.findIndex(({ text }) => text.replace(/^(\/\/?|-)/, "/").toLowerCase() === letter);
  const given = (letter: string) => (indexOf(letter) < 0 ? undefined : words[indexOf(letter) + 1]);
  const command = given("/c");
  if (!command) return value(UNKNOWN);
  const folder = joinPath(shell.cwd, windowsPath(given("/p")?.text ?? "."));
  const mask = markWildcards(unmarkGlobs(given("/m")?.text ?? "*").replace(/^\*\.\*$/, "*"));
  const match = [folder, ...(indexOf("/s") < 0 ? [] : [DEEP]), mask].join("/").replaceAll("/", "\\");
  const line = unmarkGlobs(command.text)
    .replace(/0x22/g, '"')
    .replace(/"?@(?:path|file|relpath)\b"?/gi, () => `"${match}"`)
    .replace(/@(?:fname|ext|isdir|fsize|fdate|ftime)\b/gi, NAME);
  const child = shell.spawn();
  const run = () =>
    child.subshell(() => {
      changeDirectory(child, folder);
      return runApart(child, "cmd", value(line, command.sources));
    });
  return capture(child, () => shell.scene.under("loops", run));
};

/** Each option with the shortest start that names it, and its other spellings. */
const OPTIONS = {
  command: ["c", "cwa", "commandwithargs"],
  file: ["f"],
  encodedcommand: ["e", "ec"],
  workingdirectory: ["wo", "wd"],
  executionpolicy: ["ex", "ep"],
  windowstyle: ["w"],
  outputformat: ["o", "of"],
  inputformat: ["inp", "if"],
  configurationname: ["config"],
  configurationfile: ["configurationf"],
  custompipename: ["cus"],
  settingsfile: ["settings"],
  psconsolefile: ["psc"],
  encodedarguments: ["encodeda", "ea"],
};

/** The option that takes a value, or "" for any other. */
function optionOf(word: string): string | undefined {
  const given = /^(?:--?|\/)([a-z?]+)$/i.exec(word)?.[1]?.toLowerCase();
  if (!given) return undefined;
  const found = Object.entries(OPTIONS).find(
    ([name, [shortest = "", ...others]]) =>
      others.includes(given) || (name.startsWith(given) && given.startsWith(shortest)),
  );
  return found?.[0] ?? "";
}

function runEncoded(child: Shell, { text, sources }: Value): void {
  const code = isExact(text) ? Buffer.from(text, "base64").toString("utf16le") : "";
  // Anything but UTF-16 comes out as noise.
  if (/[a-z]/i.test(code)) runApart(child, "powershell", value(unmarked(code), sources));
  else child.doubt(UNKNOWN_CODE, sources);
}

export const readPowerShellLine: Reader = ({ shell, program, args: { words } }) => {
  const child = shell.spawn();
  // Without an option, pwsh takes a script and Windows PowerShell takes code.
  const usual = program.startsWith("pwsh") ? "file" : "command";
  return capture(child, () => {
    for (let at = 0; at < words.length; at++) {
      const option = optionOf(words[at]?.text ?? "");
      if (option === "" || (usual === "command" && /^[\d.]+$/.test(words[at]?.text ?? ""))) continue;
      const given = words[option ? ++at : at] ?? EMPTY;
      const mode = option ?? usual;
      if (mode === "workingdirectory") changeDirectory(child, windowsPath(given.text));
      if (mode === "encodedcommand") return runEncoded(child, given);
      if (mode !== "command" && mode !== "file") continue;
      if (given.text === "-") break;
      if (mode === "command") return runApart(child, "powershell", joined(words.slice(at)));
      setArguments(child, words.slice(at + 1));
      return child.subshell(() => runFile(child, "powershell", value(windowsPath(given.text), given.sources)));
    }
    return runInput(child, "powershell");
  });
};
