// Turns rules/impact/*.yaml into the module behind the #packs/impact import.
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
const exported = { knowledge: output, readOnly: v.parse(ReadOnlySchema, read("read-only")) };
const lines = Object.entries(exported).map(
  ([name, data]) => `export const ${name} = JSON.parse(${JSON.stringify(JSON.stringify(data))});\n`,
);
writeFileSync("build/impact.js", lines.join(""));
