// Rates the scripts and entry points of installed packages as if each package were the project. Nothing is run.
// Usage: node bench/real-scripts.js FOLDER...   where each is a node_modules or a site-packages folder,
// or holds packages of the system as `dpkg -x` unpacks them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { build } from "esbuild";
import { quote } from "shell-quote";

const contents = `export { assess } from "./src/rating/assess.ts"; export { diskFiles } from "./src/platform/disk.ts";`;
const outfile = "build/real-scripts.js";
await build({
  stdin: { contents, resolveDir: "." },
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  external: ["yaml"],
});
const { assess, diskFiles } = await import(`../${outfile}`);

const HOME = "/home/user";
const PROJECT = `${HOME}/project`;
const MAX_SCRIPTS = 6;

/** A machine with nothing on it but the package, and the `extra` files, in ~/project. */
function contextOf(root, extra = {}) {
  const folders = ["/", "/home", HOME, "/tmp", `${PROJECT}/.git`];
  const through = (method) => (path, limit) =>
    `${path}/`.startsWith(`${PROJECT}/`) ? diskFiles[method](root + path.slice(PROJECT.length), limit) : undefined;
  const added = (path) => extra[path.slice(PROJECT.length + 1)];
  const files = {
    kind: (path) => (folders.includes(path) ? "directory" : added(path) ? "file" : through("kind")(path)),
    list: (path) => through("list")(path) ?? (folders.includes(path) ? [] : undefined),
    read: (path, limit) => (added(path) ? Buffer.from(added(path)) : through("read")(path, limit)),
    readLink: through("readLink"),
  };
  return { cwd: PROJECT, home: HOME, env: { PATH: "/usr/bin:/bin" }, files };
}

const below = (folder) => (existsSync(folder) ? readdirSync(folder) : []).map((name) => join(folder, name));

function npmPackage(root) {
  const { name, bin = {}, main = "index.js" } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const loose = [root, ...["scripts", "script", "bin", "tools", "examples", "test"].map((each) => join(root, each))];
  const others = loose.flatMap(below).filter((path) => /(?<!\.d)\.[cm]?[jt]s$/.test(path));
  const files = [...(typeof bin === "string" ? [bin] : Object.values(bin)), main || "."].map((path) =>
    join(root, path),
  );
  const commands = [...new Set([...files, ...others])].map((path) => quote(["node", relative(root, path) || "."]));
  return { name, language: "npm", commands, context: contextOf(root) };
}

function pythonPackage(info) {
  const root = join(info, "..");
  const read = (name) => (existsSync(join(info, name)) ? readFileSync(join(info, name), "utf8") : "");
  const name = /([^/]+?)(-\d[^/]*)?\.\w+-info$/.exec(info)[1];
  // Debian leaves out the list of a package's files.
  const tops = read("top_level.txt").match(/\S+/g) ?? [name.toLowerCase()];
  const within = (top) => readdirSync(join(root, top), { recursive: true }).map((path) => join(top, path));
  const sources = tops
    .flatMap((top) => (existsSync(join(root, top)) ? within(top) : [`${top}.py`]))
    .filter((path) => path.endsWith(".py"));
  const isScript = (path) =>
    path.endsWith("__main__.py") || /__name__ == ["']__main__/.test(readFileSync(join(root, path), "utf8"));
  const scripts = sources.filter((path) => existsSync(join(root, path)) && isScript(path));
  const entryPoints = /\[console_scripts\]([^[]*)/.exec(read("entry_points.txt"))?.[1] ?? "";
  const launchers = Object.fromEntries(
    [...entryPoints.matchAll(/= *([\w.]+):(\w+)/g)].map(([, module, main], i) => [
      `start${i}.py`,
      `from ${module} import ${main}\n${main}()\n`,
    ]),
  );
  const imported = sources.find((path) => /^\w+(\/__init__)?\.py$/.test(path));
  const commands = [...Object.keys(launchers), ...(imported ? [imported] : []), ...scripts].map((path) =>
    quote(["python3", path]),
  );
  return { name, language: "Python", commands, context: contextOf(root, launchers) };
}

function systemPackage(root) {
  const commands = readdirSync(root, { recursive: true, withFileTypes: true }).flatMap((entry) => {
    const path = join(entry.parentPath, entry.name);
    const start = entry.isFile() ? diskFiles.read(path, 64).toString() : "";
    const interpreter = /^#!.*\b(ruby|perl|php)/.exec(start)?.[1];
    return interpreter ? quote([interpreter, relative(root, path)]) : [];
  });
  return { name: basename(root), language: "Ruby, Perl, PHP", commands, context: contextOf(root) };
}

function packagesIn(folder) {
  return below(folder).flatMap((path) => {
    if (/\/@[^/]+$/.test(path)) return packagesIn(path);
    if (/\.(dist|egg)-info$/.test(path)) return [pythonPackage(path)];
    if (existsSync(join(path, "usr"))) return [systemPackage(path)];
    return existsSync(join(path, "package.json")) ? [npmPackage(path)] : [];
  });
}

const packages = new Map(
  process.argv
    .slice(2)
    .flatMap(packagesIn)
    .map((each) => [`${each.language} ${each.name}`, each]),
);
const totals = {};
const times = [];
for (const { name, language, commands, context } of packages.values()) {
  const verdicts = commands.slice(0, MAX_SCRIPTS).flatMap((command) => {
    const start = process.cpuUsage();
    const verdict = assess(command, context);
    const { user, system } = process.cpuUsage(start);
    if (verdict.scripts.length === 0) return [];
    times.push([(user + system) / 1000, `${name}: ${command}`]);
    const [{ rule, file = "", line, text } = {}] = verdict.findings;
    if (verdict.risk !== "low")
      console.log(
        `held  ${name}: ${command}\n      ${rule} ${file}:${line} ${text.slice(0, 100).replace(/\s+/g, " ")}`,
      );
    return [verdict];
  });
  if (verdicts.length === 0) continue;
  const held = verdicts.filter(({ risk }) => risk !== "low").length;
  const unparsed = verdicts.filter(({ findings }) =>
    findings.some(({ reason }) => reason.includes("cannot be parsed")),
  ).length;
  const counts = {
    packages: 1,
    "packages held": Math.min(held, 1),
    scripts: verdicts.length,
    held,
    "with a parse error": unparsed,
  };
  totals[language] ??= {};
  for (const [key, count] of Object.entries(counts)) totals[language][key] = (totals[language][key] ?? 0) + count;
}
console.table(totals);
times.sort(([a], [b]) => a - b);
for (const share of [0.5, 0.95, 1]) {
  const [milliseconds, which] = times[Math.floor(share * (times.length - 1))] ?? [0, ""];
  console.log(`CPU time, ${share * 100}th percentile: ${milliseconds.toFixed(0)} ms (${which})`);
}
