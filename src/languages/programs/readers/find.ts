/**
 * find: works out, for each action, which files reach it, as a glob below the starting points. `-delete`, `-exec`
 * and a pipe into xargs are then judged like any other command on that glob.
 */

import { LimitReached, MAX_DEPTH } from "../../../model/limits.js";
import {
  asName,
  concat,
  DEEP,
  markGlobs,
  NAME,
  STAR,
  UNKNOWN,
  unmarkGlobs,
  type Value,
  value,
} from "../../../model/value.js";
import type { Call, Reader } from "../../shared/call.js";
import { operand, remove, writeFile } from "../../shared/file-effects.js";
import { capture } from "../../shared/flow.js";
import { namesMatching } from "../../shared/name-patterns.js";
import { Arguments } from "../../shared/specs/arguments.js";

/** What is known of the files that have passed the tests so far. */
interface Selection {
  name?: string;
  /** A directory that they all lie in, from `-path`. */
  inside?: string;
  /** Some other test has narrowed them. */
  narrowed?: true;
  /** They are empty, so nothing is lost with them. */
  empty?: true;
}

const MAX_SELECTIONS = 32;
const LEADING_OPTIONS = /^-([HLPEXdsx]+|[HLPEXdsx]*f|O\d|-)$/;
const WITHOUT_VALUE =
  /^-(depth|d|xdev|mount|follow|daystart|noleaf|true|false|prune|quit|empty|nouser|nogroup|readable|writable|executable|(no)?warn|(no)?ignore_readdir_race)$/;
/** These choose how to walk, or a kind of file, and leave the selection as wide as it was. */
const NOT_NARROWING = /^-(depth|d|xdev|mount|follow|daystart|noleaf|true|prune|x?type|mindepth|maxdepth|regextype)$/;

class FindExpression {
  readonly output: Value[] = [];
  private next = 0;
  private acted = false;
  private readonly shallow: boolean;

  constructor(
    private readonly call: Call,
    private readonly roots: string[],
    private readonly words: readonly Value[],
  ) {
    this.shallow = words.findLast((_, i) => words[i - 1]?.text === "-maxdepth")?.text === "1";
  }

  read(): void {
    let passed = this.alternatives([{}], 0);
    while (this.next++ < this.words.length) passed = this.alternatives([{}], 0);
    if (!this.acted) this.print(passed);
  }

  private peek(): string | undefined {
    return this.words[this.next]?.text;
  }

  private alternatives(incoming: Selection[], depth: number): Selection[] {
    if (depth > MAX_DEPTH) throw new LimitReached("depth");
    const passed = this.conjunction(incoming, depth);
    while (/^(-o|-or|,)$/.test(this.peek() ?? "")) {
      this.next++;
      passed.push(...this.conjunction(incoming, depth));
    }
    return passed.length > MAX_SELECTIONS ? [{ narrowed: true }] : passed;
  }

  private conjunction(incoming: Selection[], depth: number): Selection[] {
    let passed = [...incoming];
    for (let word = this.peek(); word !== undefined && !/^(-o|-or|,|\))$/.test(word); word = this.peek()) {
      passed = this.term(passed, depth);
    }
    return passed;
  }

  private term(incoming: Selection[], depth: number): Selection[] {
    const word = this.words[this.next++]?.text ?? "";
    if (word === "-a" || word === "-and") return incoming;
    if (word === "!" || word === "-not") {
      if (depth > MAX_DEPTH) throw new LimitReached("depth");
      this.term(incoming, depth + 1);
      return incoming.map((selection) => ({ ...selection, narrowed: true }));
    }
    if (word === "(") {
      const passed = this.alternatives(incoming, depth + 1);
      this.next++;
      return passed;
    }
    if (this.act(word, incoming)) return incoming;
    const argument = WITHOUT_VALUE.test(word) || !word.startsWith("-") ? "" : (this.words[this.next++]?.text ?? "");
    const names = /^-i?regex$/.test(word) ? namesMatching(argument) : undefined;
    if (names) return incoming.flatMap((selection) => names.map((name) => ({ name, ...selection })));
    return incoming.map((selection) => this.test(selection, word, argument));
  }

  private test(selection: Selection, test: string, argument: string): Selection {
    // `-xtype l` finds links that lead nowhere.
    if (test === "-empty" || (test === "-xtype" && argument === "l")) return { ...selection, empty: true };
    if (NOT_NARROWING.test(test)) return selection;
    if (/^-i?name$/.test(test)) return { ...selection, name: selection.name ?? markGlobs(argument) };
    const path = /^-i?(path|wholename)$/.test(test) ? unmarkGlobs(argument) : "";
    const [, inside, last] = /^(?:.*\/)?([^/*]+)\/([^/]+)$/.exec(path) ?? [];
    if (inside && last && inside !== ".")
      return { ...selection, inside: asName(inside), name: selection.name ?? markGlobs(asName(last)) };
    const folder = /^\*\/?([\w.-]+)\*?$/.exec(path)?.[1];
    if (folder) return { name: namesMatching(folder)?.[0], ...selection, narrowed: true };
    return { ...selection, narrowed: true };
  }

  private paths(selections: Selection[]): string[] {
    const tails = selections.map(({ name, inside, narrowed }) => {
      const last = name && name !== STAR ? name : narrowed ? STAR + NAME : STAR;
      return [this.shallow ? "" : DEEP, inside, last].filter(Boolean).join("/");
    });
    return [...new Set(this.roots.flatMap((root) => tails.map((tail) => `${root}/${tail}`)))];
  }

  private print(selections: Selection[]): void {
    this.output.push(...this.paths(selections).map((path) => value(`${path}\n`)));
  }

  private act(action: string, selections: Selection[]): boolean {
    const { shell } = this.call;
    const worthKeeping = selections.filter((selection) => !selection.empty);
    if (action === "-delete") {
      for (const path of this.paths(worthKeeping)) remove(shell, operand(shell, path), false);
    } else if (/^-(exec|ok)(dir)?$/.test(action)) {
      this.execute(this.paths(worthKeeping));
    } else if (action === "-print" || action === "-print0") {
      this.print(selections);
    } else if (action === "-ls" || action === "-printf") {
      this.next += Number(action === "-printf");
      this.output.push(value(UNKNOWN));
    } else if (/^-f(print[0f]?|ls)$/.test(action)) {
      writeFile(shell, "write", operand(shell, this.peek() ?? ""), value(UNKNOWN));
      this.next += action === "-fprintf" ? 2 : 1;
    } else {
      return false;
    }
    this.acted = true;
    return true;
  }

  private execute(paths: string[]): void {
    const command: Value[] = [];
    for (let word = this.words[this.next++]; word; word = this.words[this.next++]) {
      if (word.text === ";" || (word.text === "+" && command.at(-1)?.text === "{}")) break;
      command.push(word);
    }
    const { shell } = this.call;
    // With only empty files selected the command still runs, on something that holds nothing.
    for (const path of paths.length ? paths : [""]) {
      const words = command.map(({ text, sources }) =>
        value(
          text.replaceAll("{}", () => path),
          sources,
        ),
      );
      const printed = capture(shell, () => {
        const child = shell.spawn();
        shell.scene.under("uncertainty", () => child.start(words));
      });
      this.output.push(printed);
    }
  }
}

export const readFind: Reader = (call) => {
  const words = [...call.args.words];
  const roots: string[] = [];
  while (LEADING_OPTIONS.test(words[0]?.text ?? "")) {
    // BSD's `-f` names a starting point.
    if (words.shift()?.text.endsWith("f")) roots.push(words.shift()?.text ?? "");
  }
  const end = words.findIndex(({ text }) => /^(-.|[(!]$)/.test(text));
  roots.push(...words.splice(0, end < 0 ? words.length : end).map(({ text }) => text));
  const expression = new FindExpression(call, roots.length ? roots : ["."], words);
  expression.read();
  return concat(expression.output);
};

/** fd: `fd PATTERN DIR -x COMMAND`, read as the find command that does the same. */
export const readFd: Reader = (call) => {
  const { words } = call.args;
  const at = words.findIndex(({ text }) => /^(-[xX]|--exec(-batch)?)$/.test(text));
  const search = new Arguments(call.args.tool, at < 0 ? words : words.slice(0, at));
  const [pattern, ...roots] = search.operands.map(({ text }) => text);
  const literal = /^\^?((?:[\w-]|\\?\.)+)\$?$/.exec(pattern ?? "")?.[1]?.replaceAll("\\", "");
  const names = search.values("-e").map(({ text }) => `*.${text}`);
  if (names.length === 0 && pattern && pattern !== ".")
    names.push(search.has("-g|--glob") ? pattern : (literal ?? STAR + NAME));
  const tests = names.flatMap((name, i) => [i ? "-o" : "(", "-name", name]).concat(names.length ? [")"] : []);
  const command = at < 0 ? [] : words.slice(at + 1);
  if (command.length && !command.some(({ text }) => text.includes("{}"))) command.push(value("{}"));
  const expression = new FindExpression(call, roots.length ? roots : ["."], [
    ...tests.map((test) => value(test)),
    ...(command.length ? [value("-exec"), ...command] : []),
  ]);
  expression.read();
  return concat(expression.output);
};
