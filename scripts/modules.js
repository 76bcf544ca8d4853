// Compiles each source file, and each package, to a function of its own that returns its exports. An import becomes a
// call of `$load(id)` where the name is used, so a module is loaded only when a call first needs it: see src/cli/modules.ts.
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { relative, resolve } from "node:path";
import { build, transform } from "esbuild";

export const options = {
  bundle: true,
  platform: "node",
  target: "node20",
  // jsonc-parser's `main` is a UMD file whose requires a bundler cannot follow.
  mainFields: ["module", "main"],
  define: { PACKAGE_VERSION: JSON.stringify(JSON.parse(readFileSync("package.json", "utf8")).version) },
  logLevel: "warning",
  metafile: true,
};

const IMPORT = /^import (?:(\w+),? ?)?(?:\* as (\w+)|\{([^}]*)\})? ?from "module:([^"]+)"(?: with \{[^}]*\})?;$/gm;
const EXPORT = /^export \{([^}]*)\};$/m;

const isPackage = (name) => !/^(src|build|rules)\/|^node:/.test(name);
const pairsIn = (list = "") =>
  list
    .split(",")
    .flatMap((each) => (each.trim() ? [[each.trim().split(" as ")[0], each.trim().split(" as ").at(-1)]] : []));

/** Leaves each import as `module:NAME`. A package keeps its own files, and leaves only Node's. */
function apart(isInPackage) {
  const nameOf = ({ path, resolveDir }) => {
    if (isBuiltin(path)) return path.replace(/^(node:)?/, "node:");
    if (isInPackage) return undefined;
    if (path === "#packs/compiled") return "build/compiled-apart.js";
    if (path.startsWith("#packs/")) return `build/${path.slice("#packs/".length)}.js`;
    return path.startsWith(".") ? relative(".", resolve(resolveDir, path)).replace(/\.js$/, ".ts") : path;
  };
  return {
    name: "apart",
    setup(bundler) {
      // jsonc-parser's formatter fills a table as it loads, even if nothing is formatted.
      bundler.onResolve({ filter: /^\.\/(impl\/)?(format|edit|string-intern)$/ }, ({ path, resolveDir }) =>
        resolveDir.includes("jsonc-parser")
          ? { path: resolve(resolveDir, `${path}.js`), sideEffects: false }
          : undefined,
      );
      bundler.onResolve({ filter: /./ }, (request) => {
        if (request.kind === "dynamic-import")
          return { errors: [{ text: "Import it statically: it loads on first use." }] };
        const name = request.kind === "import-statement" && nameOf(request);
        return name ? { path: `module:${name.replaceAll("\\", "/")}`, external: true } : undefined;
      });
    },
  };
}

/** The names that `code` takes from each module. */
function importsOf(code) {
  return [...code.matchAll(IMPORT)].map(([, main, all, list, name]) => {
    const members = all ? [...code.matchAll(new RegExp(`\\b${all}\\.(\\w+)`, "g"))].map(([, each]) => each) : [];
    return [name, [...(main ? ["default"] : []), ...members, ...pairsIn(list).map(([exported]) => exported)]];
  });
}

async function compile(settings, isInPackage) {
  const plugins = [apart(isInPackage)];
  return build({ ...options, format: "esm", write: false, outdir: "build", outbase: ".", plugins, ...settings });
}

/** The modules of which `code` takes the whole object, and not single names. */
function takenWhole(code) {
  return [...code.matchAll(IMPORT)].flatMap(([, , all, , name]) => (all ? [name] : []));
}

/** A module that `listOf` knows returns its exports as an array in that order, which V8 builds faster than an object. */
async function asFunction(own, code, idOf, listOf) {
  const memberOf = (name, key) => `$load.m${idOf(name)}.${listOf(name) ? `$at${listOf(name).indexOf(key)}` : key}`;
  const returned = (pairs) =>
    listOf(own)
      ? `[${pairs.map(([local]) => local)}]`
      : `{${pairs.map(([local, exported]) => `${exported}: ${local}`)}}`;
  // Node loads a dozen of its own modules for `performance`.
  const define = { "performance.now": "clock" };
  const body = code
    .replace(IMPORT, (_, main, all, list, name) => {
      const module = `$load.m${idOf(name)}`;
      if (main) define[main] = name.startsWith("node:") ? module : memberOf(name, "default");
      if (all) define[all] = module;
      for (const [exported, local] of pairsIn(list)) define[local] = memberOf(name, exported);
      return "";
    })
    .replace(EXPORT, (_, list) => `return ${returned(pairsIn(list))};`);
  const { code: small } = await transform(`module = function () {${body}\n}`, {
    define,
    minify: true,
    target: "node20",
  });
  // The loader reads it as latin1, which is quickest, and esbuild leaves what is in a regular expression as it is.
  const ascii = small.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return ascii
    .replace(/^module=|;\n$/g, "")
    .replace(/\$load\.m(\d+)/g, "($load($1))")
    .replace(/\.\$at(-?\d+)/g, "[$1]");
}

/** All that `entries` reach, with Node's own modules first and by name alone. A module's id is its place in the list. */
export async function compileModules(entries) {
  const codes = new Map();
  const used = new Map();
  const inputs = {};
  const add = (name, code) => {
    codes.set(name, code);
    for (const [other, names] of importsOf(code)) used.set(other, [...(used.get(other) ?? []), ...names]);
  };
  const missing = (isWanted) => [...used.keys()].filter((name) => !codes.has(name) && isWanted(name));

  for (let next = entries; next.length > 0; next = missing((name) => !isPackage(name) && !isBuiltin(name))) {
    const { outputFiles, metafile } = await compile({ entryPoints: next });
    for (const { path, text } of outputFiles)
      add(metafile.outputs[relative(".", path).replaceAll("\\", "/")].entryPoint, text);
  }
  await Promise.all(
    missing(isPackage).map(async (name) => {
      const contents = `export { ${[...new Set(used.get(name))]} } from "${name}";`;
      const { outputFiles, metafile } = await compile({ stdin: { contents, resolveDir: "." } }, true);
      Object.assign(inputs, metafile.inputs);
      add(name, outputFiles[0].text);
    }),
  );

  const builtIns = missing(isBuiltin).sort();
  const names = [...builtIns, ...[...codes.keys()].sort()];
  const ids = new Map(names.map((name, id) => [name, id]));
  const objects = new Set([...entries, ...builtIns, ...[...codes.values()].flatMap(takenWhole)]);
  const exportsOf = (code) => pairsIn(EXPORT.exec(code)?.[1]).map(([, exported]) => exported);
  const lists = new Map([...codes].flatMap(([name, code]) => (objects.has(name) ? [] : [[name, exportsOf(code)]])));
  const [idOf, listOf] = [ids, lists].map((map) => (name) => map.get(name));
  const functions = await Promise.all(
    names.map((name) => (codes.has(name) ? asFunction(name, codes.get(name), idOf, listOf) : undefined)),
  );
  return { builtIns, names, functions, inputs };
}
