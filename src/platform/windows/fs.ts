// `node:fs` for inner paths.
import type * as Fs from "node:fs";
import { isAboveVolumes, toInner, toNative } from "./paths.js";

type Call = (...args: unknown[]) => unknown;

/** Functions whose first argument is a path, and those whose second is one too. Each also has a `Sync` form. */
const ONE_PATH = `access appendFile chmod chown exists lchown lstat lutimes mkdir mkdtemp open opendir readdir readFile
  readlink realpath rm rmdir stat statfs truncate unlink utimes writeFile createReadStream createWriteStream watch`;
const TWO_PATHS = "copyFile cp link rename symlink";

const BUSY = ["EPERM", "EACCES", "EBUSY"];
const RENAME_TRIES = 20;
const RENAME_PAUSE_MS = 25;

/** A path may be bytes. Anything else, such as a descriptor, passes unchanged. */
function respelt<T>(path: T, spell: (path: string) => string): T {
  if (Buffer.isBuffer(path)) return Buffer.from(spell(path.toString("latin1")), "latin1") as T;
  return typeof path === "string" ? (spell(path) as T) : path;
}

function takingPaths(call: Call, count: number): Call {
  return (...args) => call(...args.map((each, index) => (index < count ? respelt(each, toNative) : each)));
}

const givingPath =
  (call: Call): Call =>
  (...args) =>
    respelt(call(...args), toInner);

/** `answer` stands in for the call where the path is above all drives. */
const orAbove =
  (call: Call, answer: Call): Call =>
  (path, ...rest) =>
    (isAboveVolumes(String(path)) ? answer : call)(path, ...rest);

/** Windows does not replace a file while it is open, and virus scanners open each new one for a moment. */
function patient(rename: Call): Call {
  return (...args) => {
    for (let tries = 1; ; tries++) {
      try {
        return rename(...args);
      } catch (error) {
        if (tries === RENAME_TRIES || !BUSY.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS);
      }
    }
  };
}

function unlistable(path: unknown): never {
  throw Object.assign(new Error(`EPERM: operation not permitted, scandir '${path}'`), { code: "EPERM" });
}

export function innerFs(fs: typeof Fs): typeof Fs {
  const own: Record<string, unknown> = Object.defineProperties({}, Object.getOwnPropertyDescriptors(fs));
  const wrap = (name: string, wrapper: (call: Call) => Call) => {
    // Node loads some on first use, and assigning to one of those would change its own.
    if (own[name]) Object.defineProperty(own, name, { value: wrapper(own[name] as Call) });
  };
  for (const [index, names] of [ONE_PATH, TWO_PATHS].entries()) {
    for (const name of names.split(/\s+/).flatMap((each) => [each, `${each}Sync`])) {
      wrap(name, (call) => takingPaths(call, index + 1));
    }
  }
  for (const name of ["mkdtempSync", "readlinkSync"]) wrap(name, givingPath);
  for (const name of ["existsSync", "lstatSync", "statSync"]) {
    wrap(name, (call) => orAbove(call, (_, options) => call("\\", options)));
  }
  for (const name of ["opendirSync", "readdirSync"]) wrap(name, (call) => orAbove(call, unlistable));
  wrap("renameSync", patient);
  // Only an administrator may make a symlink. Anyone may make a junction, which leads to a folder by its full path.
  wrap("symlinkSync", (call) => (target, path) => {
    const to = String(target);
    const isFolder = to.startsWith("/") && fs.statSync(toNative(to), { throwIfNoEntry: false })?.isDirectory();
    return call(target, path, isFolder ? "junction" : undefined);
  });
  const native = orAbove(givingPath(takingPaths(fs.realpathSync.native as Call, 1)), (path) => path);
  own.realpathSync = Object.assign(native, { native });
  return own as unknown as typeof Fs;
}
