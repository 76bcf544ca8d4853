// Turns rules/impact/*.yaml into the modules behind the #packs/impact and #packs/read-only imports.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import * as v from "valibot";
import { parse } from "yaml";

const outfile = "build/impact-schema.js";
await build({ entryPoints: ["src/recovery/impact/schema.ts"], outfile, bundle: true, format: "esm", platform: "node" });
const { ImpactSchema, ReadOnlySchema } = await import(`../${outfile}`);

const read = (name) => parse(readFileSync(`rules/impact/${name}.yaml`, "utf8"));
const { output, issues } = v.safeParse(ImpactSchema, {
  ...read("losses"),
  ...read("rebuildable"),
  ...read("processes"),
  contexts: read("contexts"),
});
if (issues) throw new Error(`rules/impact: ${v.summarize(issues)}`);
const asModule = (name, data) => `export const ${name} = JSON.parse(${JSON.stringify(JSON.stringify(data))});\n`;
writeFileSync("build/impact.js", asModule("knowledge", output));
// Every call reads this one, so it is a module apart.
writeFileSync("build/read-only.js", asModule("readOnly", v.parse(ReadOnlySchema, read("read-only"))));
