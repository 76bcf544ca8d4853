/** What the standard libraries tell a script about its surroundings, and their functions that only give a value. */

import { posix } from "node:path";
import { isExact, NAME, UNKNOWN, UNSET } from "../../model/value.js";
import { makeTemporary } from "../shared/file-effects.js";
import { ARGUMENTS } from "../shared/scope.js";
import { readVariable, traceVariable } from "../shared/variables.js";
import { fitsPattern } from "./comparisons.js";
import { fromJson } from "./data.js";
import { anyTrue, filterItems, mapItems, merge, recordMethod, wordsOf } from "./methods.js";
import { pathFunction } from "./paths.js";
import type { Process } from "./process.js";
import type { Given, List, Single, Thing } from "./things.js";
import {
  ANYTHING,
  combinations,
  either,
  entryOf,
  exactText,
  GUESS,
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
  sourcesIn,
  text,
  textOf,
} from "./things.js";

const MAX_TIMERS = 64;
export const ENVIRONMENT = /^(os\.environ|(process|Bun|Deno)\.env)$/;
/** The modules whose functions paths.ts has. */
const ON_PATHS =
  /^((os\.|posix)?path(\.posix)?|pathlib(\.Path)?|os|glob|fnmatch|url|(graceful-)?fs(-extra)?(\.promises)?|Deno|@std\/path|tinyglobby|fast-glob|globby|minimatch)\.[\w-]+$|^(Path|URL|glob|globby|globSync|fast-glob|minimatch|untildify)$/;
/** These give their first argument, or the same content in another form. */
const UNCHANGED =
  /^(String|Object\.freeze|Promise\.(resolve|all|allSettled)|(util\.)?promisify|structuredClone|copy\.(deep)?copy|(textwrap\.)?dedent|JSON\.stringify|json\.dumps|yaml\.(safe_)?load|contextlib\.closing|tqdm(\.tqdm)?|shutil\.which|asyncio\.run|__to(ESM|CommonJS)|(tslib\.)?__import(Default|Star)|(sqlalchemy\.(sql\.)?)?text|psycopg2?\.sql\.(SQL|Identifier)|drizzle-orm\.sql(\.raw)?)$/;

/** The words after the script's name. */
export function commandLine({ shell }: Process): List {
  const { items } = shell.scope.one(ARGUMENTS);
  const words = items.map((item) => text(item.text, item.sources));
  // Code that is audited may be started with any arguments.
  return shell.scene.thorough ? list([...words, ANYTHING], true) : list(words);
}

export function environmentVariable({ shell }: Process, key: Thing | undefined, fallback?: Thing): Thing {
  const name = exactText(key);
  if (name === undefined) return ANYTHING;
  const source = traceVariable(shell, name);
  const set = readVariable(shell, name).items[0];
  if (!set && fallback && !isNone(fallback) && !source) return fallback;
  // A script may load more variables from a file, so there an absent one is not taken to be empty.
  return text(set?.text ?? (shell.established ? UNKNOWN : UNSET), [
    ...(set?.sources ?? []),
    ...(source ? [source] : []),
  ]);
}

/** A name that stands for a value, not for a function. */
export function standardValue(process: Process, name: string): Thing | undefined {
  const argv = (...before: string[]) => {
    const { items, isRough } = commandLine(process);
    return list([...before.map((word) => text(word)), ...items], isRough);
  };
  switch (name) {
    case "sys.argv":
      return argv(process.entry ?? "-c");
    case "process.argv":
    case "Bun.argv":
      // After `-e` there is no script, and the first argument stands in its place.
      return argv("node", ...[process.entry ?? process.shell.scope.text("0") ?? []].flat());
    case "Deno.args":
      return argv();
    case "sys.executable":
      return text("python");
    case "process.execPath":
      return text("node");
    case "os.sep":
    case "os.path.sep":
    case "path.sep":
      return text("/");
    case "os.curdir":
      return text(".");
    case "os.pardir":
      return text("..");
    case "os.devnull":
      return text("/dev/null");
    default:
      return undefined;
  }
}

type Standard = (process: Process, given: Given) => Thing;

const first = ({ args }: Given): Thing => args[0] ?? NONE;
const copyOf =
  (isSorted: boolean): Standard =>
  (process, call) => {
    const { items, isRough } = call.args.length > 0 ? itemsOf(first(call)) : list([]);
    return { ...list(items, isRough || isSorted), uncertainty: process.shell.scene.uncertainty };
  };
const variable: Standard = (process, { args, keywords }) =>
  environmentVariable(process, args[0], args[1] ?? keywords.get("default"));
const temporary =
  (kind: "file" | "directory"): Standard =>
  ({ shell }, call) => {
    const directory = optionOf(call, "dir");
    return text(makeTemporary(shell, kind, isNone(directory) ? undefined : textOf(directory)));
  };
const method =
  (name: string): Standard =>
  (process, call) =>
    mapOptions(
      first(call),
      (each) => (each.kind === "record" && recordMethod(process, each, name, given())) || ANYTHING,
    );
const dictionary: Standard = (process, { args: [source = NONE], keywords }) => {
  if (source.kind === "foreign") return source;
  const made = record();
  merge(process, made, source);
  merge(process, made, { kind: "record", fields: keywords });
  return made;
};
const matches: Standard = (_, { args: [pattern, subject] }) =>
  subject?.kind === "text" ? fitsPattern(subject, textOf(pattern)) : GUESS;
const someName: Standard = () => text(NAME);

const FUNCTIONS: Record<string, Standard> = {};
function define(names: string, standard: Standard): void {
  for (const name of names.split(" ")) FUNCTIONS[name] = standard;
}

define("os.homedir", ({ shell }) => text(shell.home));
define("pathlib.Path.home Path.home", ({ shell }) => path(shell.home));
define("os.getcwd process.cwd Deno.cwd", ({ shell }) => text(shell.cwd));
define("pathlib.Path.cwd Path.cwd", ({ shell }) => path(shell.cwd));
define("os.tmpdir tempfile.gettempdir", ({ shell }) => text(shell.targets.temp));
define("os.getenv os.environ.get Deno.env.get", variable);
define("getpass.getuser os.getlogin os.getpid time.time Date.now uuid.uuid4 crypto.randomUUID", someName);
define("tempfile.mkdtemp tempfile.TemporaryDirectory Deno.makeTempDir Deno.makeTempDirSync", temporary("directory"));
define("tempfile.NamedTemporaryFile tempfile.mktemp Deno.makeTempFile", temporary("file"));
define("tempfile.mkstemp", (process, call) => list([ANYTHING, temporary("file")(process, call)]));
define("fs.mkdtemp fs.mkdtempSync fs.promises.mkdtemp fs-extra.mkdtemp fs-extra.mkdtempSync", ({ shell }, call) =>
  text(makeTemporary(shell, "directory", posix.dirname(`${textOf(first(call))}x`))),
);
define("str repr", (_, call) => mapOptions(first(call), (each) => text(textOf(each), sourcesIn([each]))));
define("list tuple set frozenset iter Set Array.from", copyOf(false));
define("sorted reversed", copyOf(true));
define("dict Map Object.fromEntries types.SimpleNamespace", dictionary);
define("Object.keys", method("keys"));
define("Object.values", method("values"));
define("Object.entries", method("entries"));
define("Object.assign", (process, { args: [target = NONE, ...sources] }) => {
  if (target.kind === "record") for (const source of sources) merge(process, target, source);
  return target;
});
define("len", (_, call) => {
  const subject = first(call);
  return subject.kind === "list" && !subject.isRough ? known(subject.items.length) : ANYTHING;
});
define("bool Boolean", (process, call) => {
  const truth = process.truth(first(call));
  return truth === undefined ? GUESS : known(truth);
});
define("enumerate", (_, call) => {
  const { items, isRough } = itemsOf(first(call));
  return list(
    items.map((item) => list([ANYTHING, item])),
    isRough,
  );
});
define("zip", (_, { args }) => list([list(args.map((each) => either(itemsOf(each).items)))], true));
define("itertools.chain", (_, { args }) =>
  list(
    args.flatMap((each) => itemsOf(each).items),
    true,
  ),
);
define("next min max", (_, call) => either(itemsOf(first(call)).items));
define("any", (process, call) => anyTrue(process, itemsOf(first(call))));
define("map", (process, { args: [callback = NONE, items = NONE] }) => mapItems(process, itemsOf(items), callback));
define("filter", (process, { args: [callback = NONE, items = NONE] }) =>
  filterItems(process, itemsOf(items), callback),
);
define("getattr", (process, { args: [of = NONE, key = NONE] }) => process.member(of, key));
define("functools.partial", (process, { args: [callee = NONE, ...args], keywords }) =>
  native((more) =>
    process.call(callee, { args: [...args, ...more.args], keywords: new Map([...keywords, ...more.keywords]) }),
  ),
);
define("JSON.parse json.load json.loads", (_, call) => mapOptions(first(call), fromJson));
define("setTimeout setInterval setImmediate queueMicrotask process.nextTick", (process, call) => {
  if (process.atEnd.length < MAX_TIMERS) process.atEnd.push(() => void process.call(first(call), given()));
  else process.maybe(() => process.call(first(call), given()));
  return ANYTHING;
});
define("importlib.import_module __import__", (process, call) =>
  mapOptions(first(call), (name) => process.import(name, undefined)),
);
define("re.search re.match re.fullmatch", matches);
define("re.compile RegExp", (_, call) => ({ kind: "pattern", source: textOf(first(call)) }));
define("shlex.split", (_, call) =>
  mapOptions(first(call), (line) => list(wordsOf(textOf(line)).map((word) => text(word)))),
);
define("shlex.quote", (_, call) =>
  mapOptions(first(call), (word) =>
    isExact(textOf(word)) ? text(`'${textOf(word).replaceAll("'", "'\\''")}'`) : word,
  ),
);
define("sys.path.insert sys.path.append", (process, { args }) => {
  const directory = exactText(args.at(-1));
  if (directory !== undefined && process.searchPath.length < 16) process.searchPath.push(directory);
  return NONE;
});
define("sys.exit exit quit os._exit process.exit Deno.exit", (process) => {
  process.exit();
  return NONE;
});

/** What a function of the standard library gives, if it is one that does nothing else. */
export function standardFunction(process: Process, name: string, call: Given): Thing | undefined {
  const standard = entryOf(FUNCTIONS, name);
  if (standard) return standard(process, call);
  if (UNCHANGED.test(name)) return first(call);
  const plain = name.replace(/(?<=glob(by)?)\.(sync|async)$/, "");
  return ON_PATHS.test(plain) ? onPaths(process, plain.slice(plain.lastIndexOf(".") + 1), call.args, call) : undefined;
}

export function onPaths({ shell, dialect }: Process, name: string, args: Thing[], call: Given): Thing | undefined {
  const isPart = (each: Single) => each.kind !== "record" && each.kind !== "function";
  const results = combinations(args).map((row) =>
    pathFunction(shell, name, row.filter(isPart), call, dialect.isPython),
  );
  return results.every((result) => result !== undefined) ? either(results) : undefined;
}
