// Writes the JSON Schemas that editors use for the settings file and a project's file.
import { mkdirSync, writeFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { build } from "esbuild";

await build({
  entryPoints: { settings: "src/core/settings/schema.ts" },
  outdir: "build",
  bundle: true,
  format: "esm",
});
const { ProjectSchema, SettingsSchema } = await import("../build/settings.js");

/** The guard reads a level in any case, which JSON Schema can only say with a longer list. */
function withCapitals(key, value) {
  return key === "enum" && value.includes("critical")
    ? [...value, ...value.map((level) => level.toUpperCase())]
    : value;
}

function write(name, title, schema) {
  // Checks that JSON Schema cannot express, such as a regular expression compiling, are left to the guard.
  const converted = toJsonSchema(schema, { errorMode: "ignore" });
  const content = { title, ...converted, allowComments: true, allowTrailingCommas: true };
  writeFileSync(`dist/${name}.schema.json`, `${JSON.stringify(content, withCapitals)}\n`);
  return content;
}

mkdirSync("dist", { recursive: true });
export const settings = write("settings", "safe-exec settings", SettingsSchema);
export const project = write("project", "safe-exec project rules", ProjectSchema);
