// Stored digests bind absolute paths and times. A jail gives them the same ones on every machine: the user is
// /home/user, the guard lies in /opt/safe-exec, and the clock can be set. It has no network and no other home.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const HOME = "/home/user";
export const PROJECT = `${HOME}/project`;
export const STATE = `${HOME}/.openclaw/safe-exec`;
export const SETTINGS = `${HOME}/.openclaw/safe-exec-rules.json`;
export const LOG = `${HOME}/.openclaw/safe-exec-audit.log`;
export const PATH = "/opt/safe-exec/bin:/opt/node/bin:/bin:/usr/bin";

const TESTS = fileURLToPath(new URL("..", import.meta.url));
const PACKAGE = ["package.json", "LICENSE", "SKILL.md", "bin", "dist", "docs", "examples", "skill"];
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"];

const ENVIRONMENT = { HOME, PATH, NO_COLOR: "1" };

function systemMount(path) {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  return stats?.isSymbolicLink() ? ["--symlink", fs.readlinkSync(path), path] : ["--ro-bind-try", path, path];
}

/** `guard` is a built checkout. Paths are as seen inside, and relative ones start at the project. */
export function jail(guard) {
  const root = fs.mkdtempSync(join(tmpdir(), "safe-exec-stored-"));
  const outside = (path) => join(root, resolve(PROJECT, path));
  const read = (path) => (fs.existsSync(outside(path)) ? fs.readFileSync(outside(path), "utf8") : undefined);

  function write(path, content, mode = 0o644) {
    fs.mkdirSync(dirname(outside(path)), { recursive: true });
    fs.writeFileSync(outside(path), content);
    fs.chmodSync(outside(path), mode);
  }

  for (const folder of [PROJECT, "/tmp"]) fs.mkdirSync(outside(folder), { recursive: true });
  const etc = { passwd: `user:x:1000:1000::${HOME}:/bin/bash\n`, clock: "0", inodes: "[]" };
  for (const [name, text] of Object.entries(etc)) write(`/etc/${name}`, text);

  const walls = [
    ["--unshare-all", "--unshare-user", "--uid", "1000", "--gid", "1000", "--hostname", "host", "--die-with-parent"],
    ["--proc", "/proc", "--dev", "/dev"],
    SYSTEM.flatMap(systemMount),
    Object.keys(etc).flatMap((name) => ["--ro-bind", outside(`/etc/${name}`), `/etc/${name}`]),
    PACKAGE.flatMap((name) => ["--ro-bind-try", resolve(guard, name), `/opt/safe-exec/${name}`]),
    ["--symlink", "/opt/safe-exec", "/opt/node_modules/safe-exec"],
    ["--ro-bind", process.execPath, "/opt/node/libexec/node", "--ro-bind", TESTS, "/opt/test"],
    ["--symlink", "/opt/test/stored/inside/node", "/opt/node/bin/node"],
    [HOME, "/tmp"].flatMap((folder) => ["--bind", outside(folder), folder]),
  ].flat();

  /** Gives `{ status, stdout, stderr }`. `env` is added to the cleared environment. */
  function run(words, { input, env, cwd = PROJECT } = {}) {
    const variables = Object.entries({ ...ENVIRONMENT, ...env }).flatMap((pair) => ["--setenv", ...pair]);
    const args = [...walls, "--clearenv", ...variables, "--chdir", cwd, ...words];
    const stdio = [input === undefined ? "ignore" : "pipe", "pipe", "pipe"];
    const { error, status, stdout, stderr } = spawnSync("bwrap", args, {
      input,
      stdio,
      encoding: "utf8",
      timeout: 60_000,
    });
    if (error) throw error;
    return { status, stdout, stderr };
  }

  /** Gives the output of a program that has to succeed. */
  function output(words, options) {
    const { status, stdout, stderr } = run(words, options);
    if (status !== 0) throw new Error(`${words.join(" ")} exited ${status}:\n${stdout}${stderr}`);
    return stdout;
  }

  return {
    outside,
    read,
    write,
    run,
    output,
    guard: (...args) => output(["safe-exec", ...args]),
    json: (...args) => JSON.parse(output(["safe-exec", ...args, "--json"])),
    shell: (source) => output(["bash", "-ec", source]),
    log: () => jsonLines(read(LOG) ?? ""),
    setClock: (time) => write("/etc/clock", String((new Date(time) - Date.now()) / 1000)),
    remove: () => fs.rmSync(root, { recursive: true, force: true }),
  };
}

export function jsonLines(text) {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
