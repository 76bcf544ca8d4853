// Which process has what open.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { attempt } from "./attempt.js";
import { errorCode } from "./errors.js";
import { procPids, procStat } from "./processes.js";
import { isMac, isWindows } from "./system.js";

function descriptorsOf(pid: number | "self"): number[] {
  return attempt(() => fs.readdirSync(`/proc/${pid}/fd`).map(Number)) ?? [];
}

/** Node's own descriptors stay below this, and bash counts down from 63 for `<(command)`. */
const ABOVE_NODES = 48;

/** With no /proc, a pipe on a low descriptor cannot be told from Node's own, so it is left out. */
function inheritedOnMac(): number[] {
  return (attempt(() => fs.readdirSync("/dev/fd").map(Number)) ?? []).filter((descriptor) => {
    const stats = attempt(() => fs.fstatSync(descriptor));
    return stats && (stats.isFile() || descriptor >= ABOVE_NODES);
  });
}

/**
 * The descriptors that this process inherited, such as that of `3>file`. Node marks the low ones close-on-exec at
 * start-up and mixes its own in among them: event descriptors, and pipes of which it holds both ends. Only /proc
 * tells them apart.
 */
export function inheritedDescriptors(): number[] {
  if (isMac) return inheritedOnMac();
  const open = descriptorsOf("self");
  // The listing includes the descriptor that read it, which is closed by now.
  const targets = open.map((descriptor) => attempt(() => fs.readlinkSync(`/proc/self/fd/${descriptor}`)) ?? "");
  const standard = [0, 1, 2].map((descriptor) => targets[open.indexOf(descriptor)]);
  return open.filter((_, index) => {
    const name = targets[index] ?? "";
    if (!name.startsWith("pipe:")) return name.startsWith("/") || name.startsWith("socket:");
    return standard.includes(name) || targets.indexOf(name) === targets.lastIndexOf(name);
  });
}

/** Linux's list of the Unix sockets in use, each line ending in a path. */
export function socketTable(): string {
  return fs.readFileSync("/proc/net/unix", "utf8");
}

/** As /proc/locks writes it: the device's major and minor number, and the inode. */
function lockName({ dev, ino }: fs.Stats): string {
  const numbers = [(dev >>> 8) & 0xfff, (dev & 0xff) | ((dev >>> 12) & 0xfff00)];
  return `${numbers.map((each) => each.toString(16).padStart(2, "0")).join(":")}:${ino}`;
}

function userOnLinux(paths: string[], files: fs.Stats[]): string | undefined {
  const deleted = paths.map((path) => `${path} (deleted)`);
  const isOneOfThem = (link: string) => {
    if (deleted.includes(fs.readlinkSync(link, "latin1"))) return true;
    const { dev, ino } = fs.statSync(link);
    return files.some((file) => file.dev === dev && file.ino === ino);
  };
  const hasOpen = (pid: number) => descriptorsOf(pid).some((fd) => attempt(() => isOneOfThem(`/proc/${pid}/fd/${fd}`)));
  const pid = procPids().find(hasOpen);
  if (pid) return `process ${pid} (${procStat(pid)?.name ?? "ended"})`;
  // Every user's locks can be seen, and SQLite holds one for as long as a database in WAL mode is open.
  const locks = attempt(() => fs.readFileSync("/proc/locks", "utf8")) ?? "";
  return files.some((file) => locks.includes(` ${lockName(file)} `)) ? "another user's process" : undefined;
}

function userByLsof(paths: string[]): string | undefined {
  const { stdout, error } = spawnSync("/usr/sbin/lsof", ["-t", "--", ...paths], { encoding: "utf8" });
  if (error) throw new Error("lsof could not be started to see whether it is open");
  return stdout ? `process ${stdout.split("\n")[0]}` : undefined;
}

/** libuv's flag for opening a file that nobody else may have open. */
const UV_FS_O_EXLOCK = 0x10000000;

function isOpenOnWindows(path: Buffer): boolean {
  try {
    fs.closeSync(fs.openSync(path, fs.constants.O_RDONLY | UV_FS_O_EXLOCK));
    return false;
  } catch (error) {
    return errorCode(error) === "EBUSY";
  }
}

/** A process that has one of the files open, such as `process 412 (python3)`. A path has a character for each byte. */
export function userOf(paths: string[]): string | undefined {
  const existing = paths.flatMap((path) => {
    const name = Buffer.from(path, "latin1");
    const stats = fs.lstatSync(name, { throwIfNoEntry: false });
    return stats ? { name, stats } : [];
  });
  const files = existing.map(({ stats }) => stats);
  if (process.platform === "linux") return userOnLinux(paths, files);
  if (isWindows) return existing.some(({ name }) => isOpenOnWindows(name)) ? "a process" : undefined;
  return existing.length > 0 ? userByLsof(existing.map(({ name }) => name.toString())) : undefined;
}
