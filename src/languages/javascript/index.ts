/** JavaScript and TypeScript, in a file or inline: how their modules are found, and what they start with. */

import { posix } from "node:path";
import { contentOf, fromJson } from "../evaluator/data.js";
import { Evaluator } from "../evaluator/evaluator.js";
import type { Dialect, Place, Process } from "../evaluator/process.js";
import type { Fields, Thing } from "../evaluator/things.js";
import { ANYTHING, foreign, known, NONE, native, record, text } from "../evaluator/things.js";
import { operand, readFile } from "../shared/file-effects.js";
import { findJavaScriptModule } from "../shared/modules.js";
import type { CodeContext } from "../shared/shell.js";
import { parse } from "./parse.js";

function importModule(process: Process, name: string, from: string | undefined): Thing {
  const { shell } = process;
  const written = name.replace(/^file:\/\//, "");
  const directory = from ? posix.dirname(from) : shell.cwd;
  // `@/db` and `~/db` are the usual aliases for a project's sources.
  const aliased = /^[@~]\/(.+)/.exec(written)?.[1];
  const places = aliased
    ? [`src/${aliased}`, aliased]
    : /^\.{0,2}(\/|$)/.test(written)
      ? [written.startsWith("/") ? written : `${directory}/${written}`]
      : [];
  const [data] = name.endsWith(".json") ? places : [];
  if (data) return fromJson(contentOf(shell, readFile(shell, operand(shell, data), "javascript")));
  const [path] = places.flatMap((place) => findJavaScriptModule(shell, place) ?? []);
  if (path) return process.load(path);
  if (places.length > 0) return foreign(posix.parse(written).name);
  const library = name.replace(/^(node|npm|jsr):|(?<=.)@[^/]*/g, "").replace(/^(fs|path)\//, "$1.");
  if (library === "module") return record({ createRequire: native(() => requireFrom(process, from)) }, library);
  return foreign(library);
}

/** It is a function with members, of which `main` is the module that was started. */
function requireFrom(process: Process, path: string | undefined, main: Thing = ANYTHING): Fields {
  const load = native(({ args }) => process.import(args[0] ?? NONE, path));
  return record({ __call__: load, main }, "require");
}

function start(process: Process, { path, isEntry }: Place) {
  const exports = record();
  const module = record({ exports, parent: isEntry ? NONE : record() }, "module");
  const file = path ?? `${process.shell.cwd}/[eval]`;
  const [filename, dirname] = [text(file), text(posix.dirname(file))];
  const meta = { url: text(`file://${file}`), filename, path: filename, dirname, dir: dirname, main: known(isEntry) };
  return {
    variables: {
      module,
      exports,
      require: requireFrom(process, path, isEntry ? module : record({}, "main")),
      __filename: filename,
      __dirname: dirname,
      "import.meta": record(meta, "import.meta"),
    },
    exports: () => module.fields.get("exports") ?? exports,
  };
}

const javascript: Dialect = { language: "javascript", isPython: false, parse, import: importModule, start };

export function readJavaScript({ shell }: CodeContext): undefined {
  new Evaluator(shell, javascript).run();
}
