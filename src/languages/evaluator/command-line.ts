/**
 * The libraries that read a script's command line: argparse, click, typer, commander and their like. With them it is
 * known which subcommand runs, whether `--dry-run` was given, and which path was named.
 */

import { isExact } from "../../model/value.js";
import type { Process } from "./process.js";
import { commandLine } from "./standard.js";
import type { Closure, Fields, Given, Thing } from "./things.js";
import {
  ANYTHING,
  exactText,
  foreign,
  given,
  isNone,
  itemsOf,
  known,
  list,
  mapOptions,
  NONE,
  native,
  optionOf,
  path,
  record,
  text,
  textOf,
} from "./things.js";

interface Declared {
  name: string;
  /** None for a positional argument. */
  flags: string[];
  /** What it is if given, when it takes no value. */
  whenGiven?: Thing;
  fallback: Thing;
  isList?: boolean;
  isPath?: boolean;
}

const snakeCase = (flag: string) => flag.replace(/^-+/, "").replaceAll("-", "_");
const camelCase = (flag: string) => flag.replace(/^-+/, "").replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
const longest = (names: string[]) => names.find((name) => name.startsWith("--")) ?? names[0] ?? "";
const isFlag = (word: Thing | undefined) => /^-./.test(textOf(word));

/** Gives each declared name its value. If the words cannot be matched up with them, no value is known. */
function read(words: Thing[], declarations: Declared[], isRough: boolean | undefined): Record<string, Thing> {
  const values = new Map<Declared, Thing[]>();
  const positional: Thing[] = [];
  let isClear = !isRough;
  for (let i = 0; i < words.length; i++) {
    const word = words[i] ?? ANYTHING;
    const [flag = "", attached] = textOf(word).split(/=(.*)/s);
    const declared = declarations.find(({ flags }) => flags.includes(flag));
    if (!declared) {
      isClear &&= !isFlag(word) && isExact(flag.charAt(0));
      if (!isFlag(word)) positional.push(word);
      continue;
    }
    const taken = declared.whenGiven ?? (attached === undefined ? words[++i] : text(attached)) ?? ANYTHING;
    values.set(declared, [...(values.get(declared) ?? []), taken]);
  }
  for (const declared of declarations.filter(({ flags }) => flags.length === 0)) {
    const taken = positional.splice(0, declared.isList ? positional.length : 1);
    if (taken.length > 0) values.set(declared, taken);
  }
  const result: Record<string, Thing> = Object.create(null);
  for (const declared of declarations) {
    const { name, fallback, isList, isPath } = declared;
    const typed = (thing: Thing) =>
      mapOptions(thing, (each) => (isPath && each.kind === "text" ? path(each.text) : each));
    const taken = values.get(declared)?.map(typed);
    if (taken) result[name] = isList ? list(taken) : (taken.at(-1) ?? ANYTHING);
    else
      result[name] ??= isClear
        ? typed(fallback)
        : { kind: "either", options: [ANYTHING, ...(fallback.kind === "either" ? [] : [fallback])] };
  }
  return result;
}

/** From the arguments of argparse's `add_argument`, or of click's `option` and `argument`. */
function declaredInPython({ args, keywords }: Given): Declared {
  const names = args.flatMap((each) => textOf(each).split("/"));
  const flags = names.filter((name) => name.startsWith("-"));
  const action = textOf(keywords.get("action") ?? text("store"));
  const count = keywords.get("nargs");
  const type = keywords.get("type");
  const isSwitch = !/^(store|append|extend)$/.test(action) || keywords.has("is_flag") || names.length > args.length;
  const isOn = action !== "store_false";
  const isNumber = type?.kind === "foreign" && /^(int|float)$/.test(type.name);
  const fallback = keywords.get("default") ?? (isSwitch ? known(!isOn) : count && flags.length === 0 ? list([]) : NONE);
  return {
    name: exactText(keywords.get("dest")) ?? snakeCase(names.find((name) => !name.startsWith("-")) ?? longest(names)),
    flags: names.length > args.length ? flags.slice(0, 1) : flags,
    whenGiven: isSwitch ? (keywords.get("const") ?? known(isOn)) : undefined,
    fallback: keywords.has("prompt") || keywords.has("envvar") || isNumber ? ANYTHING : fallback,
    isList: action === "append" || keywords.has("multiple") || (count !== undefined && textOf(count) !== "?"),
    isPath: type?.kind === "foreign" && type.name.endsWith("Path"),
  };
}

/** An object whose other methods change nothing that matters here, and return it for chaining. */
function chainable(name: string, methods: Record<string, (call: Given) => Thing | undefined>): Fields {
  const object = record({}, name);
  for (const [key, method] of Object.entries(methods))
    object.fields.set(
      key,
      native((call) => method(call) ?? object),
    );
  object.find = () => native(() => object);
  return object;
}

function without(words: Thing[], name: string): Thing[] | undefined {
  const at = words.findIndex((word) => textOf(word) === name);
  return at < 0 ? undefined : words.filter((_, i) => i !== at);
}

interface Parser {
  declarations: Declared[];
  defaults: Map<string, Thing>;
  subcommands: Map<string, Parser>;
  /** Where the name of the subcommand is stored. */
  destination?: string;
}

const newParser = (): Parser => ({ declarations: [], defaults: new Map(), subcommands: new Map() });
const parsers = new WeakMap<Thing, Parser>();

function argumentParser(process: Process, made: Given, parser = newParser()): Thing {
  for (const parent of itemsOf(made.keywords.get("parents") ?? list([])).items)
    parser.declarations.push(...(parsers.get(parent)?.declarations ?? []));
  const parse = ({ args: [own] }: Given) => {
    const line = own && !isNone(own) ? itemsOf(own) : commandLine(process);
    let words = line.items;
    const [declarations, chosen]: [Declared[], Record<string, Thing>] = [[], {}];
    for (let at: Parser | undefined = parser; at; ) {
      const { subcommands, destination, defaults }: Parser = at;
      declarations.push(
        ...at.declarations.map((each) => ({ ...each, fallback: defaults.get(each.name) ?? each.fallback })),
      );
      for (const [key, each] of defaults) if (!declarations.some(({ name }) => name === key)) chosen[key] = each;
      const name = words.map(textOf).find((word) => subcommands.has(word));
      const isOpen = line.isRough || words.some((word) => exactText(word) === undefined);
      if (destination) chosen[destination] = name ? text(name) : isOpen ? ANYTHING : NONE;
      words = without(words, name ?? "") ?? words;
      at = subcommands.get(name ?? "");
    }
    return record({ ...chosen, ...read(words, declarations, line.isRough) }, "args");
  };
  const object = chainable("argparse", {
    add_argument: (call) => void parser.declarations.push(declaredInPython(call)),
    set_defaults: ({ keywords }) => {
      for (const [key, each] of keywords) parser.defaults.set(key, each);
      return undefined;
    },
    add_subparsers: ({ keywords }) => {
      parser.destination = exactText(keywords.get("dest"));
      return undefined;
    },
    add_parser: (call) => {
      const inner = newParser();
      const aliases = itemsOf(call.keywords.get("aliases") ?? list([])).items;
      for (const name of [call.args[0], ...aliases]) parser.subcommands.set(textOf(name), inner);
      return argumentParser(process, call, inner);
    },
    parse_args: parse,
    parse_known_args: (call) => list([parse(call), list([ANYTHING], true)]),
    error: () => void process.exit(),
  });
  parsers.set(object, parser);
  return object;
}

const decorations = new WeakMap<object, Declared[]>();

/** Typer has no decorators for parameters: it reads them from the function. */
function declaredBy({ code }: Closure): Declared[] {
  return code.parameters.flatMap(({ value }): Declared[] => {
    const target = value.is === "assign" ? value.target : value;
    if (target.is !== "name") return [];
    const flags = value.is === "assign" ? [`--${target.name.replaceAll("_", "-")}`] : [];
    const fallback = value.is === "assign" && value.value.is === "constant" ? value.value.value : undefined;
    const thing = fallback === undefined ? ANYTHING : typeof fallback === "string" ? text(fallback) : known(fallback);
    return [
      { name: target.name, flags, fallback: thing, whenGiven: typeof fallback === "boolean" ? known(true) : undefined },
    ];
  });
}

/** `@cli.command()`. The function runs if the command line names it, or if it is a program's only one. */
function commandDecorator(process: Process, made: Given, isOnly: () => boolean): Thing {
  return native(({ args: [closure = NONE] }) => {
    if (closure.kind !== "function") return closure;
    const name = exactText(made.args[0] ?? made.keywords.get("name")) ?? closure.code.name.replaceAll("_", "-");
    const { items, isRough } = commandLine(process);
    const command: Closure = {
      ...closure,
      fromCommandLine: () => {
        const values = read(
          without(items, name) ?? items,
          decorations.get(closure.code) ?? declaredBy(closure),
          isRough,
        );
        return { args: [], keywords: new Map(Object.entries(values)) };
      },
    };
    process.atEnd.push(() => {
      if (!process.wasCalled(command) && (without(items, name) || isOnly())) process.call(command, given());
    });
    return command;
  });
}

function typer(process: Process): Thing {
  let count = 0;
  const command = (call: Given) => {
    count++;
    return commandDecorator(process, call, () => count === 1);
  };
  return record({ command: native(command) }, "typer");
}

/** From commander's `option("-f, --force <path>", description, fallback)` or `argument("<path>")`. */
function declaredInCommander({ args: [syntax, , fallback] }: Given): Declared {
  const flags = textOf(syntax).match(/(?<![\w<[-])-[\w-]+/g) ?? [];
  const takes = /[<[]([\w-]*)/.exec(textOf(syntax));
  const isOff = longest(flags).startsWith("--no-");
  return {
    name: camelCase(flags.length > 0 ? longest(flags).replace(/^--no-/, "") : (takes?.[1] ?? "")),
    flags,
    whenGiven: takes ? undefined : known(!isOff),
    fallback: fallback?.kind === "function" ? ANYTHING : (fallback ?? (isOff ? known(true) : NONE)),
    isList: textOf(syntax).includes("..."),
  };
}

/** `words` is what is left of the command line for this command, or nothing if another one was chosen. */
function commander(process: Process, words: Thing[] | undefined, declarations: Declared[] = []): Thing {
  const values = () => read(words ?? [], declarations, commandLine(process).isRough);
  const declare = (call: Given) => void declarations.push(declaredInCommander(call));
  const object: Fields = chainable("commander", {
    option: declare,
    requiredOption: declare,
    argument: declare,
    opts: () => record(values(), "options"),
    command: ({ args: [syntax] }) => {
      const [name = "", ...rest] = textOf(syntax).split(" ");
      return commander(
        process,
        words && without(words, name),
        rest.map((each) => declaredInCommander(given(text(each)))),
      );
    },
    action: ({ args: [action = NONE] }) => {
      process.atEnd.push(() => {
        const all = values();
        const positional = declarations.filter(({ flags }) => flags.length === 0).map(({ name }) => all[name] ?? NONE);
        if (words) process.call(action, given(...positional, record(all, "options")));
      });
      return undefined;
    },
  });
  object.fields.set(
    "args",
    list(
      (words ?? []).filter((word) => !isFlag(word)),
      true,
    ),
  );
  return object;
}

/** Node's `util.parseArgs`. */
function parseArgs(process: Process, call: Given): Thing {
  const options = optionOf(call, "options");
  const declarations = [...(options?.kind === "record" ? options.fields : [])].map(([name, settings]): Declared => {
    const setting = (key: string) => optionOf(given(settings), key);
    const whenGiven = textOf(setting("type")) === "boolean" ? known(true) : undefined;
    return {
      name,
      flags: [`--${name}`, `-${textOf(setting("short"))}`],
      whenGiven,
      fallback: setting("default") ?? NONE,
    };
  });
  const { items, isRough } = commandLine(process);
  const rest: Declared = { name: " rest", flags: [], fallback: list([]), isList: true };
  const { " rest": positionals = NONE, ...values } = read(items, [...declarations, rest], isRough);
  return record({ values: record(values, "values"), positionals });
}

/** Options that nothing declares, as minimist and yargs read them: `--name value`, or `--name` alone for true. */
function looseOptions(process: Process): Fields {
  const { items, isRough } = commandLine(process);
  const declarations = items.flatMap((word, i): Declared[] => {
    const [flag = "", attached] = textOf(word).split("=");
    const isSwitch = attached === undefined && (!items[i + 1] || isFlag(items[i + 1]));
    const whenGiven = isSwitch ? known(true) : undefined;
    return isFlag(word) ? [{ name: camelCase(flag), flags: [flag], whenGiven, fallback: NONE }] : [];
  });
  return record(
    read(items, [...declarations, { name: "_", flags: [], fallback: list([]), isList: true }], isRough),
    "options",
  );
}

function yargs(process: Process): Thing {
  const options = looseOptions(process);
  const object = chainable("yargs", {
    parse: () => options,
    parseSync: () => options,
    command: (call) => {
      const [name = ""] = textOf(optionOf(call, "command") ?? call.args[0]).split(" ");
      const handler = optionOf(call, "handler") ?? call.args[3];
      const isChosen = name === "$0" || name === "*" || without(commandLine(process).items, name);
      if (handler && isChosen) process.atEnd.push(() => void process.call(handler, given(options)));
      return undefined;
    },
  });
  object.fields.set("argv", options);
  return object;
}

/** What a function of one of these libraries gives. */
export function commandLineFunction(process: Process, name: string, call: Given): Thing | undefined {
  if (name === "argparse.ArgumentParser") return argumentParser(process, call);
  if (name === "minimist" || name === "mri") return looseOptions(process);
  if (/^yargs(\/yargs)?$/.test(name)) return yargs(process);
  if (/^yargs\.\w+$/.test(name)) return process.call(process.member(yargs(process), text(name.slice(6))), call);
  if (name === "typer.Typer") return typer(process);
  if (name === "util.parseArgs") return parseArgs(process, call);
  if (name === "commander.Command") return commander(process, commandLine(process).items);
  if (name === "click.option" || name === "click.argument") {
    return native(({ args: [closure = NONE] }) => {
      const code = closure.kind === "function" ? closure.code : {};
      decorations.set(code, [declaredInPython(call), ...(decorations.get(code) ?? [])]);
      return closure;
    });
  }
  if (process.dialect.isPython && /^\w+\.command$/.test(name)) return commandDecorator(process, call, () => false);
  const [callee] = call.args;
  if (name !== "typer.run" || !callee) return undefined;
  process.call(
    commandDecorator(process, given(), () => true),
    given(callee),
  );
  return foreign(name);
}

/** The one command that commander's module holds ready. */
export const sharedCommander = (process: Process) => commander(process, commandLine(process).items);
