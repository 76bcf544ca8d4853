// Turns rules/*.yaml into the modules behind the #packs/* imports.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { parse } from "yaml";

const entryPoints = { compile: "src/catalogue/compile.ts", table: "src/catalogue/class-table.ts" };
await build({ entryPoints, outdir: "build", bundle: true, format: "esm", platform: "node" });
const { asciiJson, compilePacks, parsePack } = await import("../build/compile.js");
const { arrange } = await import("../build/table.js");

const packs = readdirSync("rules")
  .filter((file) => file.endsWith(".yaml"))
  .sort()
  .map((file) => parsePack(basename(file, ".yaml"), parse(readFileSync(`rules/${file}`, "utf8"))));
writeFileSync("build/full.js", `export const packs = JSON.parse(${JSON.stringify(JSON.stringify(packs))});\n`);

// The parts that are not about one program join the text too, and each is parsed when it is first used.
const { text: programs, ...parts } = compilePacks(packs);
let text = programs;
const getters = Object.entries({ ...parts, classTable: arrange(parts.paths) }).map(([key, value]) => {
  const json = asciiJson(value);
  text += json;
  return `get ${key}() { return (opened.${key} ??= JSON.parse(read([${text.length - json.length}, ${json.length}]))); }`;
});
const moduleWith = (reader) =>
  `${reader}\nconst opened = {};\nexport const compiled = { read, ${getters.join(",\n")} };\n`;

writeFileSync(
  "build/compiled.js",
  moduleWith(
    `const text = ${JSON.stringify(text)};\nconst read = ([start, length]) => text.slice(start, start + length);`,
  ),
);

// A code cache would unpack all of the text on every call, so the programs read what they need with the loader's help.
writeFileSync("build/packs.txt", text);
writeFileSync("build/compiled-apart.js", moduleWith("const read = ([start, length]) => readPacks(start, length);"));
