// Turns rules/*.yaml into the modules behind the #packs/* imports.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { parse } from "yaml";

const entryPoints = {
  compile: "src/catalogue/compile.ts",
  table: "src/catalogue/class-table.ts",
  filed: "src/catalogue/filed.ts",
};
await build({ entryPoints, outdir: "build", bundle: true, format: "esm", platform: "node" });
const { asciiJson, compilePacks, parsePack } = await import("../build/compile.js");
const { arrange } = await import("../build/table.js");
const { indexByEffect } = await import("../build/filed.js");

const packs = readdirSync("rules")
  .filter((file) => file.endsWith(".yaml"))
  .sort()
  .map((file) => parsePack(basename(file, ".yaml"), parse(readFileSync(`rules/${file}`, "utf8"))));
writeFileSync("build/full.js", `export const packs = JSON.parse(${JSON.stringify(JSON.stringify(packs))});\n`);

// The parts that are not about one program join the text too, and each is parsed when it is first used.
const { text: programs, ...parts } = compilePacks(packs);
let text = programs;
function stored(value) {
  const json = asciiJson(value);
  text += json;
  return [text.length - json.length, json.length];
}

/** The expression that gives a value back. Of a Map, each entry is read and parsed by itself. */
function expression(value) {
  if (!(value instanceof Map)) return `parse([${stored(value)}])`;
  const starts = [...value.values()].map((entry) => stored(entry)[0]);
  const directory = [[...value.keys()], [...starts, text.length]];
  return `filed(...${expression(directory)})`;
}

const table = Object.entries(arrange(parts.paths)).map(([key, value]) => `${key}: ${expression(value)}`);
const getters = [
  ...Object.entries(parts).map(([key, value]) => [key, expression(value)]),
  ["classTable", `{ ${table} }`],
  ["effectIndex", expression(indexByEffect(parts.effectRules))],
].map(([key, code]) => `get ${key}() { return (opened.${key} ??= ${code}); }`);

const moduleWith = (reader) => `${reader}
const parse = (extent) => JSON.parse(read(extent));
function filed(keys, starts) {
  const known = new Set(keys);
  const lists = new Map();
  return {
    keys: () => keys,
    get(key) {
      if (!known.has(key)) return undefined;
      if (!lists.has(key)) {
        const at = keys.indexOf(key);
        lists.set(key, parse([starts[at], starts[at + 1] - starts[at]]));
      }
      return lists.get(key);
    },
  };
}
const opened = {};
export const compiled = { read, ${getters.join(",\n")} };
`;

writeFileSync(
  "build/compiled.js",
  moduleWith(
    `const text = ${JSON.stringify(text)};\nconst read = ([start, length]) => text.slice(start, start + length);`,
  ),
);

// A code cache would unpack all of the text on every call, so the programs read what they need with the loader's help.
writeFileSync("build/packs.txt", text);
writeFileSync("build/compiled-apart.js", moduleWith("const read = ([start, length]) => readPacks(start, length);"));
