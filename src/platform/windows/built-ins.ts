// On Windows the program gets these in place of Node's own modules, so that no other code meets a backslash or a drive.
import type * as ChildProcess from "node:child_process";
import type * as Fs from "node:fs";
import { existsSync } from "node:fs";
import type * as Path from "node:path";
import { innerFs } from "./fs.js";
import { toInner, toInnerFrom, toNative } from "./paths.js";

type Call = (...args: unknown[]) => unknown;

/** It takes either spelling, and gives the inner one. */
function innerPath({ posix, delimiter }: typeof Path): typeof Path {
  const from = (cwd: string, path: string) => posix.resolve(cwd, toInnerFrom(cwd, path));
  const resolve = (...paths: string[]) => paths.reduce(from, toInner(process.cwd()));
  return {
    ...posix,
    delimiter,
    resolve,
    relative: (start, end) => posix.relative(resolve(start), resolve(end)),
    join: (first = "", ...rest) => posix.join(toInner(first), ...rest.map((part) => part.replaceAll("\\", "/"))),
    basename: (path, ending) => posix.basename(toInner(path), ending),
    dirname: (path) => posix.dirname(toInner(path)),
    isAbsolute: (path) => posix.isAbsolute(toInner(path)),
    normalize: (path) => posix.normalize(toInner(path)),
  };
}

/** Left to itself, Windows looks in the working directory first, where an agent may have put a `git.exe`. */
function programFile(name: string, env: NodeJS.ProcessEnv): string {
  if (/[\\/]/.test(name)) return toNative(name);
  const file = /\.(exe|com)$/i.test(name) ? name : `${name}.exe`;
  const folders = (env.PATH ?? env.Path ?? "").split(";").map(toInner);
  const places = folders.filter((folder) => folder.startsWith("/")).map((folder) => toNative(`${folder}/${file}`));
  // No file has this name, so the call fails as it would for any missing program.
  return places.find((place) => existsSync(place)) ?? `\\<PATH>\\${file}`;
}

/** The program and its directory are respelt. A path among the arguments needs `nativePath`. */
function innerChildProcess(real: typeof ChildProcess): typeof ChildProcess {
  const starters = (["spawn", "spawnSync", "execFile", "execFileSync"] as const).map((name) => {
    const start = (program: string, args: string[], options: ChildProcess.SpawnOptions = {}, ...rest: unknown[]) => {
      const cwd = typeof options.cwd === "string" ? toNative(options.cwd) : options.cwd;
      const file = programFile(program, options.env ?? process.env);
      return (real[name] as Call)(file, args, { windowsHide: options.detached, ...options, cwd }, ...rest);
    };
    return [name, start];
  });
  return { ...real, ...Object.fromEntries(starters) };
}

/** What the program gets for one of Node's modules, which has the `node:` name given. */
export function adapted(name: string, real: unknown): unknown {
  if (process.platform !== "win32") return real;
  if (name === "node:fs") return innerFs(real as typeof Fs);
  if (name === "node:path") return innerPath(real as typeof Path);
  return name === "node:child_process" ? innerChildProcess(real as typeof ChildProcess) : real;
}
