// What the launchers and the plugin start: a loader, the modules, and code caches of those that everyday calls use.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { compileModules, options } from "./modules.js";

const MAIN = "src/cli/main.ts";
const WARM_UP = "src/cli/warm-up.ts";

/** Modules that are reached by a file's name. */
const DOORS = {
  diagnostics: "src/cli/diagnostics.ts",
  notifier: "src/core/notify/notifier.ts",
  openclaw: "src/hosts/openclaw/plugin.ts",
  "openclaw-files": "src/setup/openclaw/files.ts",
  "review-worker": "src/approval/web/worker.ts",
};

function train(...args) {
  const env = { TMPDIR: process.env.TMPDIR };
  return execFileSync(process.execPath, ["dist/train.cjs", ...args], { env, encoding: "utf8" });
}

/** `groups` are the ids of the modules that share a piece, and so a code cache. Every other module is a piece alone. */
async function write({ builtIns, names, functions }, groups) {
  const grouped = new Set(groups.flat());
  const alone = functions.flatMap((code, id) => (code && !grouped.has(id) ? [[id]] : []));
  const pieces = [...groups, ...alone];
  const texts = pieces.map((ids) => {
    const members = ids.map((id) => `${id}:${functions[id]}`);
    return `(function($load,require,__dirname,__filename,clock,readPacks){return{${members.join(",\n")}}})\n`;
  });
  const content = texts.join("") + readFileSync("build/packs.txt", "utf8");
  const starts = [0];
  for (const text of texts) starts.push(starts.at(-1) + text.length);

  const digest = createHash("sha256").update(content).digest("hex").slice(0, 16);
  const pieceOf = names.map((_, id) => pieces.findIndex((ids) => ids.includes(id)));
  const [main, warmUp] = [MAIN, WARM_UP].map((name) => names.indexOf(name));
  const layout = { digest, builtIns, pieceOf, starts, groups: groups.length, main, warmUp };
  for (const name of readdirSync("dist")) if (/^modules-/.test(name)) rmSync(`dist/${name}`);
  writeFileSync(`dist/modules-${digest}.txt`, content);
  await build({
    ...options,
    entryPoints: { main: "src/cli/loader.ts", train: "src/cli/train.ts" },
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    minify: true,
    define: { LAYOUT_JSON: JSON.stringify(JSON.stringify(layout)) },
  });
}

/** Returns the files that went in, for the licence notices. */
export async function buildPrograms() {
  const modules = await compileModules([MAIN, WARM_UP, ...Object.values(DOORS)]);
  for (const [door, name] of Object.entries(DOORS)) {
    writeFileSync(
      `dist/${door}.cjs`,
      `module.exports = require("./main.cjs").enter(${modules.names.indexOf(name)});\n`,
    );
  }
  // The first run shows which modules the calls use, and the second makes the caches.
  await write(modules, []);
  await write(modules, JSON.parse(train("--list")));
  train();
  return modules.inputs;
}
