// Writes the library's type declarations to dist/types.
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

const TYPES = "dist/types";

rmSync(TYPES, { recursive: true, force: true });
execFileSync("node_modules/.bin/tsc", ["--project", "tsconfig.types.json"], { stdio: "inherit" });

// The rule types are inferred from valibot schemas. valibot is bundled, so its declarations have to come along.
// Node's do not, and a consumer may lack them.
for (const name of readdirSync(TYPES, { recursive: true }).filter((each) => each.endsWith(".d.ts"))) {
  const file = join(TYPES, name);
  const valibot = `"./${relative(dirname(file), join(TYPES, "valibot.js"))}"`;
  writeFileSync(
    file,
    readFileSync(file, "utf8")
      .replaceAll('"valibot"', valibot)
      .replace(/(?<=: )Buffer\b/g, "Uint8Array"),
  );
}
copyFileSync("node_modules/valibot/dist/index.d.cts", join(TYPES, "valibot.d.ts"));

// They describe a CommonJS bundle, which both `import` and `require` can load.
writeFileSync(join(TYPES, "package.json"), '{ "type": "commonjs" }\n');
