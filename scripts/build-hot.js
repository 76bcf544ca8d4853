// What the launchers start: a loader, the code that a harmless call needs, its code caches, and the rest apart.
import { isAscii } from "node:buffer";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build } from "esbuild";
import { options } from "./bundling.js";

/** Modules that the hot code reaches by `import()`, and only once a command needs a person. */
const COLD = [
  "src/cli/screens/report.ts",
  "src/core/gate/hold.ts",
  "src/core/gate/opinion.ts",
  "src/core/permits/index.ts",
  "src/core/permits/grants.ts",
  "src/core/requests/claims.ts",
  "src/core/permits/standing.ts",
  "src/checks/reviewer/index.ts",
];

/** Modules that cost time to set up, which they are only when one of their exports is first read. */
const DEFERRED = [
  "src/platform/files.ts",
  "src/paths/contents.ts",
  "src/languages/programs/readers/index.ts",
  "src/languages/inline/index.ts",
  "src/languages/python/index.ts",
  "src/languages/javascript/index.ts",
  "src/languages/programs/readers/jsonc.ts",
  "src/languages/sql/index.ts",
  "src/languages/awk/index.ts",
  "src/core/secrets/json.ts",
  "src/languages/tool-calls/index.ts",
  "src/core/settings/parser.ts",
  "src/catalogue/fields.ts",
  "src/catalogue/schema.ts",
  "src/core/settings/schema.ts",
  "src/core/settings/validate.ts",
];

/** Readers in bundles of their own, which are required when code in their language turns up. */
const APART = { powershell: "src/languages/powershell/index.ts", cmd: "src/languages/cmd/index.ts" };

function sourceOf({ path, resolveDir }) {
  return relative(".", resolve(resolveDir, path)).replace(/\.js$/, ".ts");
}

/** A module with the exports of `source`, which requires `file` when one of them is first read. */
async function gettersFor(source, file) {
  const { metafile } = await build({ entryPoints: [source], format: "esm", metafile: true, write: false });
  const [{ exports }] = Object.values(metafile.outputs);
  const getters = exports.map((name) => `get ${name}() { return (real ??= require("${file}")).${name}; }`);
  return `let real; module.exports = { ${getters} };`;
}

const deferred = {
  name: "deferred",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, (request) => {
      const isDeferred = request.kind === "import-statement" && DEFERRED.includes(sourceOf(request));
      return isDeferred ? { path: sourceOf(request), namespace: "deferred" } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: "deferred" }, async ({ path }) => ({
      contents: await gettersFor(path, `./${path}`),
      resolveDir: ".",
    }));
  },
};

const readersApart = {
  name: "readers-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /./, namespace: "apart" }, () => ({ external: true }));
    bundler.onResolve({ filter: /^\./ }, (request) => {
      const name = Object.keys(APART).find((key) => APART[key] === sourceOf(request));
      return name && { path: name, namespace: "apart" };
    });
    bundler.onLoad({ filter: /./, namespace: "apart" }, async ({ path }) => ({
      contents: await gettersFor(APART[path], `./${path}.cjs`),
    }));
  },
};

const packsFromFile = {
  name: "packs-from-file",
  setup(bundler) {
    bundler.onResolve({ filter: /^#packs\/compiled$/ }, () => ({ path: resolve("build/compiled-hot.js") }));
  },
};

const coldApart = {
  name: "cold-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (path === "./cold.cjs") return { external: true };
      const source = sourceOf({ path, resolveDir });
      return kind === "dynamic-import" && COLD.includes(source) ? { path: source, namespace: "cold" } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: "cold" }, ({ path }) => ({
      contents: `module.exports = require("./cold.cjs")[${COLD.indexOf(path)}]();`,
    }));
  },
};

/** Returns the metafile of each bundle, for the licence notices. */
export async function buildHot() {
  const readers = await build({ ...options, entryPoints: APART, plugins: [...options.plugins, packsFromFile] });
  const plugins = [readersApart, ...options.plugins, packsFromFile];
  const hot = await build({
    ...options,
    entryPoints: { hot: "src/cli/main.ts" },
    plugins: [coldApart, deferred, ...plugins],
    // The loader runs the file as it is: wrapping it there would copy it on every call.
    banner: { js: "(function(module,require,__dirname,__filename){" },
    footer: { js: "})" },
  });
  const contents = `module.exports = [${COLD.map((path) => `() => require("./${path}")`)}];`;
  const cold = await build({
    ...options,
    plugins,
    stdin: { contents, resolveDir: "." },
    outdir: undefined,
    outfile: "dist/cold.cjs",
  });

  // The loader reads it as latin1, and esbuild leaves what is in a regular expression's literal as it is.
  if (!isAscii(readFileSync("dist/hot.cjs"))) throw new Error("Write non-ASCII characters in patterns as \\u escapes.");

  // The caches are named after the code that they were made from.
  const digest = createHash("sha256").update(readFileSync("dist/hot.cjs")).digest("hex").slice(0, 16);
  await build({
    ...options,
    entryPoints: { main: "src/cli/loader.ts", train: "src/cli/train.ts" },
    define: { HOT_DIGEST: JSON.stringify(digest) },
  });
  for (const name of readdirSync("dist")) if (name.endsWith(".cache")) rmSync(`dist/${name}`);
  execFileSync(process.execPath, ["dist/train.cjs"], { env: { TMPDIR: process.env.TMPDIR }, stdio: "pipe" });
  return [hot.metafile, cold.metafile, readers.metafile];
}
