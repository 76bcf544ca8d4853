// Turns rules/folders/evidence.yaml into the module behind the #packs/folders import.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";

const evidence = parse(readFileSync("rules/folders/evidence.yaml", "utf8"));
mkdirSync("build", { recursive: true });
writeFileSync("build/folders.js", `export const evidence = ${JSON.stringify(evidence)};\n`);
