/** Python, in a file or inline: how its modules are found, and what they start with. */

import { posix } from "node:path";
import { Evaluator } from "../evaluator/evaluator.js";
import type { Dialect, Process } from "../evaluator/process.js";
import type { Thing } from "../evaluator/things.js";
import { foreign, record, text } from "../evaluator/things.js";
import { findPythonModule, pythonRoots } from "../shared/modules.js";
import type { CodeContext } from "../shared/shell.js";
import { parse } from "./parse.js";

/** The file or the package at this path, which lacks its extension. */
function moduleAt(process: Process, stem: string): Thing | undefined {
  const found = findPythonModule(process.shell, stem, "__init__.py");
  if (found && !found.endsWith("/__init__.py")) return process.load(found);
  if (process.shell.files.kind(stem) !== "directory") return undefined;
  const module = found ? process.load(found) : record({}, posix.basename(stem));
  if (module.kind === "record") module.find ??= (name) => moduleAt(process, `${stem}/${name}`);
  return module;
}

function importModule(process: Process, name: string, from: string | undefined): Thing {
  const { shell, entry, searchPath } = process;
  const dots = /^\.*/.exec(name)?.[0].length ?? 0;
  const parts = name.slice(dots).split(".").filter(Boolean);
  const [first = ""] = parts;
  const places =
    dots > 0
      ? [posix.join(from ?? `${shell.cwd}/-`, "../".repeat(dots))]
      : [...(entry ? [posix.dirname(entry)] : []), ...searchPath, ...pythonRoots(shell)];
  const roots = places.flatMap((place) => shell.resolve(place) ?? []);
  // A folder without `__init__.py` is a package only if it holds what is asked for: `redis/` may be anything.
  const holds = (root: string) =>
    findPythonModule(shell, `${root}/${first}`, "__init__.py") ??
    findPythonModule(shell, posix.join(root, ...parts), "__init__.py");
  const isPlainFolder = (root: string) => shell.files.listing(`${root}/${first}`)?.some((file) => file.endsWith(".py"));
  const root =
    dots > 0 ? roots[0] : (roots.find(holds) ?? (STANDARD.test(first) ? undefined : roots.find(isPlainFolder)));
  if (root === undefined || (dots === 0 && LOADED_AT_START.test(first))) return foreign(name);
  const stems = parts.length > 0 ? parts.map((_, i) => posix.join(root, ...parts.slice(0, i + 1))) : [root];
  return stems.map((stem) => moduleAt(process, stem)).at(-1) ?? foreign(name.slice(dots));
}

/** No local file can stand in for these. */
const LOADED_AT_START = /^(os|sys|io|time|builtins)$/;
/** A plain folder of such a name does not hide the library. */
const STANDARD =
  /^(shutil|subprocess|pathlib|glob|json|sqlite3|tempfile|argparse|redis|docker|kubernetes|git|github|azure|google)$/;

const python: Dialect = {
  language: "python",
  isPython: true,
  parse,
  import: importModule,
  start: (_, { path, isEntry }) => ({
    variables: {
      __name__: text(isEntry ? "__main__" : posix.basename(path ?? "", ".py").replace("__main__", "main")),
      ...(path && { __file__: text(path) }),
    },
  }),
};

export function readPython({ shell }: CodeContext): undefined {
  new Evaluator(shell, python).run();
}
