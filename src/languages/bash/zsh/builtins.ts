/** The builtins that bash lacks or takes otherwise, and the functions that come with zsh. */

import { unread } from "../../../model/doubt.js";
import { concat, isExact, markPathGlobs, NAME, UNKNOWN, UNSET, type Value, value } from "../../../model/value.js";
import { runApart, runCode } from "../../shared/code.js";
import { decodeEscapes } from "../../shared/escapes.js";
import { operand, remove } from "../../shared/file-effects.js";
import { print } from "../../shared/flow.js";
import { OPEN, scalar } from "../../shared/scope.js";
import { SUCCESS } from "../../shared/shell.js";
import { setArguments, setVariable } from "../../shared/variables.js";
import { type Builtin, takeOptions } from "../builtins/builtin.js";
import { DECLARATION_BUILTINS } from "../builtins/declarations.js";
import { DIRECTORY_BUILTINS } from "../builtins/directories.js";
import { PRINTING_BUILTINS } from "../builtins/printing.js";
import { arrayOf, lookUp } from "./arrays.js";
import { emulate, isOn, setOption, takeShellOptions } from "./options.js";

const texts = (words: readonly Value[]) => words.map(({ text }) => text);

const echo: Builtin = (shell, args, bash) => {
  const first = args.findIndex(({ text }) => !/^-[neE]+$/.test(text));
  const options = first < 0 ? args : args.slice(0, first);
  const isRaw = isOn(shell, "bsdecho") || options.some(({ text }) => text.includes("E"));
  const words = args.slice(options.length + Number(args[first]?.text === "-"));
  const given = isRaw ? options.filter(({ text }) => !text.includes("E")) : [value("-e"), ...options];
  return PRINTING_BUILTINS.echo(shell, [...given, ...words], bash);
};

const printBuiltin: Builtin = (shell, args, bash) => {
  const { options, operands } = takeOptions(args, "fuvCxX");
  const words = operands[0]?.text === "-" ? operands.slice(1) : operands;
  const [format, variable] = [options.get("f"), options.get("v")];
  if (format)
    return PRINTING_BUILTINS.printf(
      shell,
      [...(variable ? [value("-v"), variable] : []), value("--"), format, ...words],
      bash,
    );
  const divider = options.has("N") ? "\0" : options.has("l") ? "\n" : " ";
  const { text, sources } = concat(words, divider);
  const decoded = options.has("r") || options.has("R") ? text : decodeEscapes(text);
  if (options.has("P") && isOn(shell, "promptsubst")) bash.rescan(value(decoded, sources));
  if (variable) setVariable(shell, variable.text, scalar(value(decoded, sources)));
  else print(shell, value(decoded + (options.has("n") ? "" : options.has("N") ? "\0" : "\n"), sources));
  return SUCCESS;
};

/** `cd old new` replaces `old` in the current directory. Without a word, as a null glob leaves it, cd goes home. */
const moving =
  (name: "cd" | "pushd"): Builtin =>
  (shell, args, bash) => {
    const [old, replacement] = takeOptions(args).operands;
    let words = old?.mayVanish ? [value(UNSET)] : args;
    if (old && replacement) {
      const isKnown = isExact(old.text) && isExact(shell.cwd);
      if (isKnown && !shell.cwd.includes(old.text)) return { succeeds: false };
      words = [value(isKnown ? shell.cwd.replace(old.text, () => replacement.text) : UNKNOWN)];
    }
    return DIRECTORY_BUILTINS[name](shell, words, bash);
  };

const setting =
  (isSet: boolean): Builtin =>
  (_shell, args, bash) => {
    const words = texts(args);
    for (const name of words.slice(takeShellOptions(bash, words))) setOption(bash, name, isSet);
    return SUCCESS;
  };

const set: Builtin = (shell, args, bash) => {
  const [first, name, ...items] = args;
  if (!first) return DECLARATION_BUILTINS.set(shell, args, bash);
  if (name && /^[-+]A$/.test(first.text)) {
    setVariable(shell, name.text, [arrayOf(items[0]?.text === "--" ? items.slice(1) : items)]);
    return SUCCESS;
  }
  const rest = args.slice(takeShellOptions(bash, texts(args)));
  if (rest[0]) setArguments(shell, /^--?$/.test(rest[0].text) ? rest.slice(1) : rest);
  return SUCCESS;
};

const emulateBuiltin: Builtin = (shell, args, bash) => {
  const { options, operands } = takeOptions(args);
  const [mode, ...rest] = operands;
  if (!mode) return SUCCESS;
  const flag = rest.findIndex(({ text }) => text === "-c");
  const code = flag < 0 ? undefined : rest[flag + 1];
  // With -c the options last only while the code runs, as they do in a function under LOCAL_OPTIONS.
  if (code) bash.locals.push(new Map());
  if (code || options.has("L")) setOption(bash, "localoptions", true);
  emulate(bash, mode.text);
  takeShellOptions(bash, texts(rest));
  if (!code) return SUCCESS;
  const outcome = runCode(shell, "zsh", code);
  for (const [name, possible] of bash.locals.pop() ?? []) shell.scope.set(name, possible);
  return outcome;
};

/** `-A` takes the place of bash's `-a`, and a name may have a prompt after `?`. */
const read: Builtin = (shell, args, bash) => {
  const { options, operands } = takeOptions(args, "du");
  const names = operands
    .filter(({ text }) => !/^[\d.]+$/.test(text))
    .map(({ text }) => value(text.replace(/[?\uFDD4].*/s, "") || "REPLY"));
  const elsewhere = [..."upkqz"].some((letter) => options.has(letter)) ? [value("-u3")] : [];
  const into = options.has("A") ? [value("-a"), names[0] ?? value("reply")] : names;
  return DECLARATION_BUILTINS.read(shell, [...elsewhere, ...into], bash);
};

const shift: Builtin = (shell, args, bash) => {
  const names = args.filter(({ text }) => /^[A-Za-z_]\w*$/.test(text) && lookUp(shell, text).isArray);
  if (names.length === 0) return DECLARATION_BUILTINS.shift(shell, args, bash);
  const count = args.length > names.length ? Number(args[0]?.text) : 1;
  for (const { text } of names) {
    const { items } = lookUp(shell, text);
    const isKnown = count >= 0 && items.slice(0, count).every((item) => isExact(item.text));
    setVariable(shell, text, [arrayOf(isKnown ? items.slice(count) : [value(UNKNOWN)])]);
  }
  return {};
};

const unset: Builtin = (shell, args, bash) => {
  for (const { text } of args) {
    const path = /^mapfile[[\uFDD5](.*)\]$/s.exec(text)?.[1];
    if (path) remove(shell, operand(shell, path), false);
  }
  return DECLARATION_BUILTINS.unset(shell, args, bash);
};

const alias: Builtin = (shell, args, bash) => {
  if (takeOptions(args).options.has("g")) shell.doubt(unread("A global alias may change any later word."));
  return DECLARATION_BUILTINS.alias(shell, args, bash);
};

/** `hash -d name=path` makes `~name`. */
const hash: Builtin = (shell, args) => {
  const { options, operands } = takeOptions(args);
  for (const { text } of options.has("d") ? operands : []) {
    const [, name, path = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (name)
      shell.scope.setText(
        `<directory ${name}>`,
        path.replace(/^~(?=\/|$)/, () => shell.home),
      );
  }
  return {};
};

/** `zargs OPTIONS -- INPUTS -- COMMAND`. */
const zargs: Builtin = (shell, args) => {
  const dashes = texts(args).flatMap((text, i) => (text === "--" ? [i] : []));
  const start = args[0]?.text.startsWith("-") ? (dashes.shift() ?? -1) : -1;
  const [end = args.length] = dashes;
  const [inputs, command] = [args.slice(start + 1, end), args.slice(end + 1)];
  const options = texts(args.slice(0, Math.max(start, 0))).join(" ");
  const replaced = /(?:^| )(?:-I ?(\S+)|(?:-i|--replace=?)(\S*))/.exec(options);
  if (command.length === 0) command.push(value("print"));
  if (!replaced) return shell.start([...command, ...inputs]);
  const placeholder = replaced[1] || replaced[2] || "{}";
  for (const input of inputs)
    shell.start(
      command.map(({ text }) =>
        value(
          text.replaceAll(placeholder, () => input.text),
          input.sources,
        ),
      ),
    );
  return {};
};

/** `zmv PATTERN NEW`. `NEW` is expanded for each match, and without `-f` nothing is overwritten. */
const renaming =
  (usual: string): Builtin =>
  (shell, args, bash) => {
    const { options, operands } = takeOptions(args, "opP");
    const [pattern, template] = operands;
    if (!pattern || !template) return { succeeds: false };
    const source = markPathGlobs(
      pattern.text
        .replace(/\(#\w+\)/g, "")
        .replace(/\([^()]*\|[^()]*\)/g, "*")
        .replace(/[()]/g, ""),
    );
    const chosen = options.has("C") ? "cp" : options.has("L") ? "ln" : options.has("M") ? "mv" : usual;
    const program = (options.get("p") ?? options.get("P"))?.text ?? chosen;
    const flags = [
      ...(options.get("o")?.text.split(" ") ?? []),
      ...(program === chosen && !options.has("f") ? ["-n"] : []),
    ];
    return shell.subshell(() => {
      setArguments(shell, Array(9).fill(value(NAME)));
      shell.scope.setText("f", source);
      const target = bash.rescan(value(options.has("W") ? template.text.replace(/\*+|\?/g, NAME) : template.text));
      return options.has("n")
        ? SUCCESS
        : shell.invoke([program, ...flags, source, target.text].map((text) => value(text)));
    });
  };

/** It starts the words after its own options and one operand, as shell code. */
const deferring: Builtin = (shell, args) => {
  const { options, operands } = takeOptions(args);
  const onlyAsks = [..."drtL"].some((letter) => options.has(letter));
  return onlyAsks || operands.length < 2 ? {} : runApart(shell, "zsh", concat(operands.slice(1), " "));
};

/** It sets variables that its arguments name. */
const filling: Builtin = (shell) => {
  shell.scope.setText(OPEN, "yes");
  return {};
};

const sameAs =
  (...start: string[]): Builtin =>
  (shell, args) =>
    shell.invoke([...start.map((text) => value(text)), ...args]);

const each = (names: string, make: (name: string) => Builtin) =>
  names.split(" ").map((name) => [name, make(name)] as const);

export const ZSH_BUILTINS = new Map<string, Builtin>([
  ...Object.entries({
    echo,
    print: printBuiltin,
    cd: moving("cd"),
    chdir: moving("cd"),
    pushd: moving("pushd"),
    set,
    setopt: setting(true),
    unsetopt: setting(false),
    emulate: emulateBuiltin,
    read,
    shift,
    unset,
    alias,
    hash,
    zargs,
    zmv: renaming("mv"),
    zcp: renaming("cp"),
    zln: renaming("ln"),
    integer: sameAs("typeset", "-i"),
    float: sameAs("typeset", "-i"),
    private: sameAs("local"),
    unfunction: sameAs("unset", "-f"),
    bye: sameAs("exit"),
  }),
  ...each("noglob nocorrect -", () => sameAs()),
  ...each("whence where", () => sameAs("which")),
  ...each("zpty sched", () => deferring),
  ...each("zparseopts zstat vared sysread strftime zformat", () => filling),
  ...each("autoload zmodload zstyle zle bindkey rehash unhash functions compdef", () => () => ({})),
  ...each("zf_rm zf_rmdir zf_mv zf_ln zf_mkdir zf_chmod zf_chown zf_chgrp zf_sync", (name) => sameAs(name.slice(3))),
]);
