/** Finds a process that has a file open. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { look, readable } from "../impact/names.js";

/** A process may end while it is looked at, and another user's is closed to us. */
function quietly<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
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
  const hasOpen = (pid: string) =>
    quietly(() => fs.readdirSync(`/proc/${pid}/fd`))?.some((fd) => quietly(() => isOneOfThem(`/proc/${pid}/fd/${fd}`)));
  const pid = fs.readdirSync("/proc").find((name) => /^\d+$/.test(name) && hasOpen(name));
  if (pid) return `process ${pid} (${quietly(() => fs.readFileSync(`/proc/${pid}/comm`, "utf8").trim()) ?? "ended"})`;
  // Every user's locks can be seen, and SQLite holds one for as long as a database in WAL mode is open.
  const locks = quietly(() => fs.readFileSync("/proc/locks", "utf8")) ?? "";
  return files.some((file) => locks.includes(` ${lockName(file)} `)) ? "another user's process" : undefined;
}

function userByLsof(paths: string[]): string | undefined {
  const { stdout, error } = spawnSync("/usr/sbin/lsof", ["-t", "--", ...paths.map(readable)], { encoding: "utf8" });
  if (error) throw new Error("lsof could not be started to see whether it is open");
  return stdout ? `process ${stdout.split("\n")[0]}` : undefined;
}

/** Such as `process 412 (python3)`. The paths are raw. */
export function userOf(paths: string[]): string | undefined {
  if (process.platform === "linux")
    return userOnLinux(
      paths,
      paths.flatMap((path) => look(path) ?? []),
    );
  const existing = paths.filter((path) => look(path));
  return existing.length > 0 ? userByLsof(existing) : undefined;
}
