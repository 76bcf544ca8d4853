/** Turns the calls that rules/library-calls.yaml lists into the same effects that a shell command has. */

import { posix } from "node:path";
import { compiled } from "#packs/compiled";
import type { Call as Spec } from "../../catalogue/schema.js";
import { unread } from "../../model/doubt.js";
import { list as listed } from "../../model/list.js";
import { userRegExp } from "../../model/regexp.js";
import type { Source, Value } from "../../model/value.js";
import { asName, EMPTY, hasHoles, isExact, markPathGlobs, plain, reach, UNKNOWN, value } from "../../model/value.js";
import { expandHome } from "../../platform/home.js";
import { runApart } from "../shared/code.js";
import { changeDirectory } from "../shared/directories.js";
import type { Operand } from "../shared/file-effects.js";
import { makeDirectory, operand, readFile, remove, touch, writeFile } from "../shared/file-effects.js";
import { capture, print } from "../shared/flow.js";
import { PROJECT_DATABASE } from "../shared/scope.js";
import { isProjectDatabase, MAX_STATEMENT } from "../shared/statements.js";
import { transfer } from "../shared/transfer.js";
import { environment, exportVariable } from "../shared/variables.js";
import { contentOf } from "./data.js";
import type { Process } from "./process.js";
import { ENVIRONMENT } from "./standard.js";
import type { Foreign, Given, Thing } from "./things.js";
import {
  ANYTHING,
  asValue,
  combinations,
  databaseOf,
  either,
  exactText,
  isNone,
  NONE,
  native,
  optionOf,
  optionsOf,
  record,
  show,
  showArguments,
  sourcesIn,
  text,
  textOf,
} from "./things.js";

/** The keywords under which Python's functions take their subjects, in the order of the parameters. */
const SUBJECTS = "path file name top src dst target mode data args cmd command sql query statement url".split(" ");
const CREDENTIALS = /^(headers|auth|cert)$/;
/** `query` and `run` are the names of many methods, so what they are given must look like SQL. */
const SQL =
  /^\s*(--|\/\*|match\s*\(|(alter|begin|call|create|delete|do|drop|grant|insert|merge|pragma|replace|revoke|select|set|truncate|update|use|with)\b)/i;

/** A call of a library's function. */
export interface Use extends Given {
  callee: Foreign;
  /** The string or path whose method it is. */
  receiver?: Thing;
}

/** A name with a dot must match that much of the call. `.name` is a method of anything, and `name.*` any function of it. */
function isNamed(name: string, wanted: string): boolean {
  if (wanted.endsWith(".*")) return isNamed(name.slice(0, Math.max(0, name.lastIndexOf("."))), wanted.slice(0, -2));
  return (
    name === wanted || (wanted.includes(".") && `.${name}`.endsWith(wanted.startsWith(".") ? wanted : `.${wanted}`))
  );
}

const isEnvironment = (thing: Thing) => thing.kind === "foreign" && ENVIRONMENT.test(thing.shown);

function wordsIn(thing: Thing, depth = 2): Thing[] {
  return thing.kind === "list" && depth > 0 ? thing.items.flatMap((item) => wordsIn(item, depth - 1)) : [thing];
}

export class Effects {
  private readonly specs = new Map<string, Spec[]>();
  private readonly statements = new Set<string>();
  /** The tables that the script has created. Had one been there before, creating it would have failed. */
  private readonly tables = new Set<string>();
  /** Set once the script has connected its own input to the network. */
  private connected: readonly Source[] | undefined;

  constructor(private readonly process: Process) {}

  private get isSpent(): boolean {
    return this.process.shell.established && this.process.shell.scene.isSpent;
  }

  specsOf(name: string): Spec[] {
    let found = this.specs.get(name);
    if (!found) {
      const { language } = this.process.dialect;
      found = compiled.calls.filter(
        (spec) => listed(spec.in).includes(language) && spec.names.some((each) => isNamed(name, each)),
      );
      this.specs.set(name, found);
    }
    return found;
  }

  /** Offers a call to the rules on statements. */
  state(statement: string): void {
    const { shell, dialect } = this.process;
    if (this.statements.has(statement)) return;
    this.statements.add(statement);
    shell.add({ kind: "statement", language: dialect.language, detail: statement.slice(0, MAX_STATEMENT) });
  }

  show(things: Thing[]): void {
    const { shell, dialect } = this.process;
    print(shell, value("", sourcesIn(things)));
    if (things.some(isEnvironment)) print(shell, environment(shell, dialect.language));
  }

  /** Gives what the call returns, or nothing if no spec describes it. */
  perform(use: Use): Thing | undefined {
    const given = [...use.args, ...SUBJECTS.flatMap((key) => use.keywords.get(key) ?? [])];
    for (const spec of this.specsOf(use.callee.name)) {
      if (Boolean(spec.receiver) !== Boolean(use.receiver)) continue;
      const subjects = use.receiver ? [use.receiver, ...given] : given;
      if (spec.mode !== undefined && !userRegExp(spec.mode).test(subjects[1] ? plain(textOf(subjects[1])) : ""))
        continue;
      const result = this.apply(spec, use, subjects);
      if (result) return result;
    }
    return undefined;
  }

  private apply(spec: Spec, use: Use, subjects: Thing[]): Thing | undefined {
    const { shell, dialect } = this.process;
    const { language } = dialect;
    const [first = spec.file ? text(spec.file) : NONE, second = NONE] = subjects;
    const recursive =
      typeof spec.recursive === "string"
        ? userRegExp(spec.recursive).test(showArguments(use))
        : spec.recursive === true;
    switch (spec.effect) {
      case "run":
        return spec.language ? this.evaluate(spec.language, use, first, spec.embedded) : this.run(spec, use, subjects);
      case "show":
        this.show(use.args);
        return NONE;
      case "fetch":
        return this.fetch(use, subjects);
      case "decode":
        return text(UNKNOWN, [...sourcesIn([first]), { program: language, reaches: new Set(), supplies: "decoded" }]);
      case "connect":
        this.connected = sourcesIn([first]);
        return NONE;
      case "database":
        return { ...use.callee, shown: `${use.callee.shown}()`, database: this.databaseAt(spec, first) };
      case "replace":
        return this.replaceTable(spec, use);
      case "register":
        return { ...use.callee, shown: use.callee.shown + showArguments(use) };
      case "print":
        return either(this.files(first).map((file) => contentOf(shell, readFile(shell, file, language))));
      case "write":
      case "append":
        return this.write(spec, this.files(first), spec.mode === undefined ? subjects[1] : undefined);
      case "delete":
        for (const file of this.files(first, { evenUnknown: recursive, deletes: true, globs: spec.globs }))
          remove(shell, file, recursive);
        return NONE;
      case "create":
        for (const file of this.files(first)) makeDirectory(shell, file);
        return NONE;
      case "permit":
        for (const file of this.files(first)) touch(shell, "permit", file, { recursive });
        return NONE;
      case "enter":
        changeDirectory(shell, textOf(first));
        return NONE;
      default:
        for (const what of this.files(first))
          for (const to of this.files(second)) transfer(shell, language, spec.effect, what, to, { recursive });
        return second;
    }
  }

  /** One file whose name the script works out is an everyday thing, so only trees count when nothing is known of them. */
  private files(thing: Thing, { evenUnknown = false, deletes = false, globs = false } = {}): Operand[] {
    const { shell } = this.process;
    const things = optionsOf(thing)
      .flatMap((each) => wordsIn(each))
      .flatMap(optionsOf);
    const words = things
      .filter((each) => each.kind !== "constant")
      .map((each) => textOf(each).replace(/^file:\/\//, ""));
    return [...new Set(words)].flatMap((word) => {
      // A path that starts in a known folder lies in that folder, whatever the rest of it is.
      const isPlaced = deletes && word.includes("/") && isExact(word.charAt(0)) && (shell.established || !evenUnknown);
      if (!word || (hasHoles(word) && !evenUnknown && !isPlaced) || this.isSpent) return [];
      const placed = isPlaced ? asName(word) : word;
      return [operand(shell, globs ? markPathGlobs(placed) : placed)];
    });
  }

  /** Without `content`, the files are opened, and the result is a handle to write through. */
  private write({ effect }: Spec, files: Operand[], content: Thing | undefined): Thing {
    const { shell } = this.process;
    const kind = effect === "append" ? "append" : "write";
    const put = (how: typeof kind, written: Value | undefined) => {
      if (written && files.length > 0) reach(written, "file");
      // Content that is worked out is most often an edit, which leaves the file much as it was.
      const isTelling = written && (isExact(written.text) || written.sources.some(({ supplies }) => supplies));
      for (const file of files) writeFile(shell, how, file, isTelling ? written : undefined);
    };
    put(kind, content && asValue(content));
    const { effects } = shell.scene;
    const opened = effects.length;
    const write = native(({ args: [data = NONE] }) => {
      const written = asValue(data);
      // In `open(f, "w").write(open(f).read())` the file is empty by the time it is read.
      const reads = effects
        .slice(opened, opened + 16)
        .filter(({ source }) => source && written.sources.includes(source));
      for (const file of kind === "write" ? files : [])
        if (reads.some(({ target }) => target?.path === shell.resolve(file.word)))
          touch(shell, "write", file, { detail: "own-input" });
      if (effects.length === opened || written.sources.length > 0) put(kind, written);
      return NONE;
    });
    const close = native(() => {
      if (kind === "write" && effects.length === opened && !content) put(kind, EMPTY);
      return NONE;
    });
    return record({ write, close }, "file");
  }

  private databaseAt({ embedded }: Spec, name: Thing): Foreign["database"] {
    const given = isNone(name) && embedded ? ":memory:" : textOf(name);
    const file = given.replace(/^(sqlite|duckdb):\/\/\/?/, "");
    if (this.isNewDatabase(file)) return "new";
    return (embedded || file !== given) && isProjectDatabase(this.process.shell, file) ? "project" : undefined;
  }

  private replaceTable({ keyword = "" }: Spec, { args, keywords }: Use): undefined {
    const spelt = (each: Thing) => (each.kind === "text" ? each.text : show(each));
    const replaces = [...keywords].some(([key, thing]) =>
      optionsOf(thing).some((each) => userRegExp(keyword).test(`${key}=${spelt(each)}`)),
    );
    if (replaces && !databaseOf([...args, ...keywords.values()].flatMap(optionsOf)))
      this.process.shell.add({ kind: "statement", language: "sql", detail: "REPLACE TABLE ''" });
  }

  private isNewDatabase(file: string): boolean {
    const { shell } = this.process;
    if (file.endsWith(":memory:") || file === "") return true;
    const path = file.includes("://") || file.includes(UNKNOWN) ? undefined : shell.resolve(file);
    if (path === undefined) return false;
    return isExact(path)
      ? !shell.files.onDisk(path) && /\.(db|sqlite3?|duckdb)$/.test(path)
      : shell.files.isFresh(path);
  }

  private fetch(use: Use, subjects: Thing[]): Thing {
    const { callee, args, keywords } = use;
    const options = args.flatMap((each) => (each.kind === "record" ? [...each.fields] : []));
    for (const [key, each] of [...keywords, ...options])
      reach(asValue(each), CREDENTIALS.test(key) ? "login" : "network");
    for (const each of args.slice(1)) if (each.kind !== "record") reach(asValue(each), "network");

    const methods = [optionOf(use, "method"), args[0]].map(textOf);
    if (callee.name.endsWith(".delete") || methods.some((method) => method.toUpperCase() === "DELETE")) {
      const addresses = subjects
        .flatMap(optionsOf)
        .map((each) => textOf(each).replace(/^\//, () => `${callee.address ?? ""}/`))
        .map((each) => /^https?:\/\/(?:[^/@]*@)?([^?#\s]*)/.exec(each)?.[1]);
      for (const address of addresses) if (address) this.state(`DELETE ${address}`);
    }
    const source: Source = { program: this.process.dialect.language, reaches: new Set(), supplies: "downloaded" };
    return { ...callee, shown: callee.shown + showArguments(use), sources: [source] };
  }

  /** `eval`, or a query. Code of which nothing is known is only a doubt, unless it was downloaded or decoded. */
  private evaluate(
    language: NonNullable<Spec["language"]>,
    use: Use,
    code: Thing,
    isEmbedded = false,
  ): Thing | undefined {
    const { shell } = this.process;
    const texts = [code, optionOf(use, "text") ?? NONE, optionOf(use, "sql") ?? NONE].flatMap(optionsOf).map(asValue);
    const readable = texts.filter((each) => {
      if (language === "sql") return each.file?.endsWith(".sql") || SQL.test(each.text);
      return each.file || !hasHoles(each.text.charAt(0)) || each.sources.some(({ supplies }) => supplies);
    });
    if (language !== "sql" && readable.length === 0)
      shell.doubt(unread("The script runs code that it works out as it goes."));
    const { database } = use.callee;
    const child = shell.spawn();
    if (database || isEmbedded) child.scope.setText(PROJECT_DATABASE, "yes");
    for (const each of database === "new" || this.isSpent ? [] : readable)
      if (language !== "sql" || !this.concernsOwnTable(each.text)) runApart(child, language, each);
    return readable.length > 0 ? { ...use.callee, shown: `${use.callee.shown}('')` } : undefined;
  }

  private concernsOwnTable(statement: string): boolean {
    const created = /^\s*CREATE (?:TEMP\w* )?TABLE (\w+)\s*\(/i.exec(statement)?.[1];
    if (created && !this.process.catches) this.tables.add(created);
    return this.tables.has(
      /^\s*(?:DROP TABLE|DELETE FROM|TRUNCATE(?: TABLE)?) (\w+)[\s;]*$/i.exec(statement)?.[1] ?? "",
    );
  }

  private run(spec: Spec, use: Use, subjects: Thing[]): Thing {
    const { shell } = this.process;
    const own = use.callee.name.slice(use.callee.name.lastIndexOf(".") + 1);
    const program = spec.program?.split(" ").map((word) => text(word === "*" ? own : word)) ?? [];
    const isWord = (each: Thing) => each.kind !== "record" && each.kind !== "function" && each.kind !== "constant";
    // `$({ cwd })` only sets options, for the command that follows.
    if (subjects[0]?.kind === "record" && !spec.program) return use.callee;
    // What follows a command line is options, though what they are may not be known.
    const isLine = !spec.program && /\s/.test(textOf(subjects[0]));
    const words = subjects.slice(0, isLine || own === "popen" ? 1 : undefined).filter(isWord);
    const parts = [...words, ...(this.process.dialect.isPython ? [] : [optionOf(use, "args") ?? []].flat())];
    const rows = combinations(parts).flatMap((row) =>
      combinations([...program, ...row.flatMap((each) => wordsIn(each))]),
    );
    // GitPython and sh spell options as keywords: `push(force=True)`.
    const switches = spec.program
      ? [...use.keywords].filter(([, each]) => each.kind === "constant" && each.value === true)
      : [];
    for (const row of rows)
      row.push(...switches.map(([key]) => text((key.length > 1 ? "--" : "-") + key.replaceAll("_", "-"))));
    const output = capture(shell, () => {
      for (const row of this.isSpent ? [] : rows.slice(0, 64)) {
        const words = row.filter((word) => !isNone(word)).map(asValue);
        for (const directory of optionsOf(optionOf(use, "cwd") ?? NONE).slice(0, 8))
          this.start(spec, use, words, directory);
      }
    });
    const isCaptured = spec.captures || use.keywords.has("capture_output") || use.keywords.has("stdout");
    if (!isCaptured) print(shell, output);
    const printed = text(rows.length === 1 && output.text ? output.text : UNKNOWN, isCaptured ? output.sources : []);
    return spec.captures ? printed : record({ stdout: printed }, "process");
  }

  private start(spec: Spec, use: Use, given: Value[], directory: Thing): void {
    // `execvp` takes the program's name twice.
    const words =
      given[1] && posix.basename(given[0]?.text ?? "") === given[1].text && /\.exec[lv]/.test(use.callee.name)
        ? given.slice(1)
        : given;
    if (words.length === 0) return;
    const child = this.process.shell.spawn();
    const [input, variables] = [optionOf(use, "input"), optionOf(use, "env")];
    if (!isNone(directory)) changeDirectory(child, textOf(directory));
    if (input) child.stdin = asValue(input);
    if (this.connected) child.stdin = value(UNKNOWN, this.connected);
    for (const [name, each] of variables?.kind === "record" ? variables.fields : [])
      if (exactText(text(name))) exportVariable(child, name, asValue(each));
    const throughShell = this.process.truth(optionOf(use, "shell") ?? NONE) === true && !this.process.dialect.isPython;
    if (words.length > 1 && !throughShell) {
      child.start(
        spec.globs ? words.map((word) => value(markPathGlobs(expandHome(word.text, child.home)), word.sources)) : words,
      );
    } else {
      const [only = asValue(ANYTHING)] = words;
      runApart(
        child,
        "shell",
        words.length === 1 ? only : value(words.map((word) => word.text).join(" "), only.sources),
      );
    }
  }
}
