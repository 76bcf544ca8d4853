// How much shims slow down real builds. Needs a build, autoconf, automake, libtool with libltdl, make and cc.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROUNDS = Number(process.argv[2] ?? 3);
const home = mkdtempSync(join(tmpdir(), "safe-exec-bench-"));
const log = join(home, ".openclaw/safe-exec-audit.log");
const plain = `${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`;
const shimmed = `${home}/.openclaw/safe-exec/shims:${plain}`;

function run(command, cwd, PATH = plain) {
  const began = performance.now();
  const env = { HOME: home, PATH, SAFE_EXEC_TIMEOUT: "5" };
  execFileSync("bash", ["--norc", "-c", command], { cwd, env, stdio: ["ignore", "ignore", "pipe"] });
  return performance.now() - began;
}

function write(file, value) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof value === "string" ? value : JSON.stringify(value));
}

/** libltdl, the library that comes with libtool. */
function autoconfProject(folder) {
  mkdirSync(folder);
  run("libtoolize --quiet --copy --ltdl=. && autoreconf --force --install", folder);
}

/** Five packed dependencies, each with install scripts of the usual kinds. */
function npmProject(folder) {
  const dependencies = {};
  for (const name of ["one", "two", "three", "four", "five"]) {
    const source = join(folder, "packed", name);
    const scripts = {
      preinstall: "rm -rf vendor && mkdir vendor",
      install: "node install.js",
      postinstall: "cp install.js vendor/tool && chmod 777 vendor/tool",
    };
    write(join(source, "package.json"), { name, version: "1.0.0", scripts });
    write(join(source, "install.js"), 'require("child_process").execSync("mkdir unpacked && rm -rf unpacked")');
    run("npm pack --offline", source);
    dependencies[name] = `file:packed/${name}/${name}-1.0.0.tgz`;
  }
  write(join(folder, "package.json"), { name: "app", dependencies, scripts: { prepare: "rm -rf dist && mkdir dist" } });
}

const records = () => (existsSync(log) ? readFileSync(log, "utf8").split("\n").length - 1 : 0);
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

function measure(command, make) {
  const [source, copy] = [join(home, "source"), join(home, "project")];
  rmSync(source, { recursive: true, force: true });
  make(source);
  const once = (PATH) => {
    rmSync(copy, { recursive: true, force: true });
    cpSync(source, copy, { recursive: true, preserveTimestamps: true });
    return run(command, copy, PATH);
  };
  const before = records();
  const pairs = Array.from({ length: ROUNDS }, () => [once(plain), once(shimmed)]);
  const [without, withShims] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  const times = `${(without / 1000).toFixed(2)} s, with shims ${(withShims / 1000).toFixed(2)} s`;
  console.log(
    `${command}: ${times}, ${(withShims / without).toFixed(2)}x, ${(records() - before) / ROUNDS} calls rated`,
  );
}

try {
  run(`"${fileURLToPath(new URL("../bin/safe-exec", import.meta.url))}" setup shims`, home);
  measure("./configure && make", autoconfProject);
  measure("npm install --offline --no-audit", npmProject);
} finally {
  if (process.env.KEEP) console.log(home);
  else rmSync(home, { recursive: true });
}
