// How the programs are bundled.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

/** Each of these exports one function, `parse`, and has no state that other bundles need. */
const parsers = { python: "src/languages/python/parse.ts", javascript: "src/languages/javascript/parse.ts" };

/** Each is a CommonJS file of its own, so that a call reads only the code that it uses. */
export const bundles = {
  ...parsers,
  human: "src/cli/human.ts",
  explain: "src/cli/screens/explain.ts",
  diagnostics: "src/cli/diagnostics.ts",
  notifier: "src/core/notify/notifier.ts",
  index: "src/index.ts",
  skills: "src/checks/skills/enforce.ts",
  frontmatter: "src/checks/skills/frontmatter.ts",
  "review-server": "src/approval/web/server.ts",
  "review-worker": "src/approval/web/worker.ts",
};

/** Makes `import()` of another bundle's entry point load that bundle instead of copying it in. */
const keepApart = {
  name: "keep-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return;
      const source = resolve(resolveDir, path).replace(/\.js$/, ".ts");
      const name = Object.keys(bundles).find((key) => resolve(bundles[key]) === source);
      return name && { path: `./${name}.cjs`, external: true };
    });
  },
};

/** Rating is synchronous and cannot `import()`, so a parser's bundle is required when it is first called. */
const parsersOnUse = {
  name: "parsers-on-use",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/parse\.js$/ }, ({ resolveDir }) => {
      const name = Object.keys(parsers).find((key) => resolve(parsers[key]) === resolve(resolveDir, "parse.ts"));
      return name && { path: name, namespace: "parser" };
    });
    bundler.onResolve({ filter: /./, namespace: "parser" }, () => ({ external: true }));
    bundler.onLoad({ filter: /./, namespace: "parser" }, ({ path }) => ({
      contents: `export const parse = (...args) => require("./${path}.cjs").parse(...args);`,
    }));
  },
};

/** jsonc-parser's formatter fills a table as it loads. Only bundles that format anything should carry it. */
const unusedFormatter = {
  name: "unused-formatter",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/(impl\/)?(format|edit|string-intern)$/ }, ({ path, resolveDir }) =>
      resolveDir.includes("jsonc-parser") ? { path: resolve(resolveDir, `${path}.js`), sideEffects: false } : undefined,
    );
  },
};

export const options = {
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  // jsonc-parser's `main` is a UMD file whose requires a bundler cannot follow.
  mainFields: ["module", "main"],
  // A native import() would start Node's ES module loader.
  supported: { "dynamic-import": false },
  define: { PACKAGE_VERSION: JSON.stringify(JSON.parse(readFileSync("package.json", "utf8")).version) },
  inject: ["scripts/clock.js"],
  minify: true,
  plugins: [keepApart, parsersOnUse, unusedFormatter],
  logLevel: "warning",
  metafile: true,
};
