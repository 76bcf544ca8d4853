// The process table: /proc on Linux, `ps` and `lsof` on macOS, and none on Windows.
// A process may end at any moment, or be another user's.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import type { Environment } from "../model/environment.js";
import { attempt } from "./attempt.js";
import { isWindows } from "./system.js";

export interface Process {
  pid: number;
  parent: number;
  /** The start time and the kernel's name for it, as bin/stand-in.bash reads them. */
  stamp: string;
  argv: string[];
  /** The environment that it was started with, unless the system hides that. */
  env?: Environment;
  cwd(): string | undefined;
}

export type ProcessReader = (pid: number) => Process | undefined;

export function hasProc(): boolean {
  return existsSync("/proc/self/stat");
}

export function procFile(pid: number | "self", name: string, encoding: BufferEncoding = "utf8"): string | undefined {
  return attempt(() => readFileSync(`/proc/${pid}/${name}`, encoding));
}

export function procPids(): number[] {
  return readdirSync("/proc").map(Number).filter(Number.isInteger);
}

/** From proc_pid_stat(5). A zombie has ended, so it has none. `ignored` has a bit for each signal. */
export function procStat(pid: number): { parent: number; started: string; name: string; ignored: number } | undefined {
  const stat = procFile(pid, "stat") ?? "";
  const close = stat.lastIndexOf(")");
  const fields = stat.slice(close + 2).split(" ");
  const started = fields[19];
  if (!started || fields[0] === "Z" || fields[0] === "X") return undefined;
  return {
    parent: Number(fields[1]),
    started,
    name: stat.slice(stat.indexOf("(") + 1, close),
    ignored: Number(fields[30]),
  };
}

export function pidNamespace(): string | undefined {
  return attempt(() => readlinkSync("/proc/self/ns/pid"));
}

/** This process's arguments as the bytes that it was given, where the system keeps them. */
export function rawArguments(): Buffer[] | undefined {
  const words = procFile("self", "cmdline", "latin1")?.split("\0").slice(0, -1);
  return words?.map((word) => Buffer.from(word, "latin1"));
}

function ask(program: string, args: string[]): string {
  return execFileSync(program, args, {
    encoding: "utf8",
    env: { PATH: "/usr/sbin:/usr/bin:/bin", LC_ALL: "C", TZ: "UTC" },
    stdio: ["ignore", "pipe", "ignore"],
    timeout: 5000,
    maxBuffer: 2 ** 28,
  }).trim();
}

/** The ids that a program such as pgrep prints, or nothing if it fails or finds none. */
export function pidsListedBy([program = "", ...args]: string[]): number[] | undefined {
  return attempt(() => ask(program, args).split(/\s+/).map(Number));
}

function environmentOf(entries: string[] = []): Environment | undefined {
  const pairs = entries.flatMap((entry) => (/^\w+=/.test(entry) ? [entry.split(/=(.*)/s, 2)] : []));
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

function fromProc(pid: number): Process | undefined {
  const stat = procStat(pid);
  const words = procFile(pid, "cmdline")?.replace(/\0+$/, "").split("\0");
  if (!stat || !words) return undefined;
  return {
    pid,
    parent: stat.parent,
    stamp: `${stat.started} ${stat.name}`,
    // A program that sets its title, as npm does, leaves one word such as "npm install".
    argv: words.length === 1 ? (words[0] as string).split(" ") : words,
    env: environmentOf(procFile(pid, "environ")?.split("\0")),
    cwd: () => attempt(() => readlinkSync(`/proc/${pid}/cwd`)),
  };
}

function fromPs(ps: string, pid: number): Process {
  const about = (program: string, args: string[]) => ask(program, [...args, "-p", String(pid)]);
  const [parent, ...stamp] = about(ps, ["-ww", "-o", "ppid=", "-o", "lstart=", "-o", "comm="]).split(/\s+/);
  const command = about(ps, ["-ww", "-o", "command="]);
  const withEnvironment = attempt(() => about(ps, ["eww", "-o", "command="])) ?? "";
  return {
    pid,
    parent: Number(parent),
    stamp: stamp.join(" "),
    argv: command.split(" "),
    env: environmentOf(withEnvironment.slice(command.length + 1).split(/ (?=\w+=)/)),
    cwd: () => attempt(() => /^n(.*)/m.exec(about("lsof", ["-a", "-d", "cwd", "-Fn"]))?.[1]),
  };
}

/** `ps` is that program's path, or empty to use /proc. */
export function processReader(ps: string): ProcessReader {
  return (pid) => (pid > 0 ? attempt(() => (ps ? fromPs(ps, pid) : fromProc(pid))) : undefined);
}

interface Listed {
  pid: number;
  parent: number;
  hasVariable(name: string): boolean;
}

/** Every live process. */
function allProcesses(): Listed[] {
  if (process.platform === "linux") {
    return procPids().flatMap((pid) => {
      const stat = procStat(pid);
      const hasVariable = (name: string) => procFile(pid, "environ")?.includes(`${name}=`) ?? false;
      return stat ? { pid, parent: stat.parent, hasVariable } : [];
    });
  }
  const listing = ask("/bin/ps", ["-AEww", "-o", "pid=,ppid=,stat=,command="]);
  return [...listing.matchAll(/^ *(\d+) +(\d+) [^Z](.*)/gm)].map(([, pid, parent, rest = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    hasVariable: (name) => rest.includes(`${name}=`),
  }));
}

/** This process, its parent, and so on upwards. */
export function ancestors(most: number): number[] {
  if (isWindows) return [process.pid, process.ppid];
  const table = process.platform === "linux" ? undefined : allProcesses();
  const parentOf = (child: number) => (table ? table.find(({ pid }) => pid === child) : procStat(child))?.parent;
  const line: number[] = [];
  for (let pid: number | undefined = process.pid; pid && line.length < most; pid = parentOf(pid)) line.push(pid);
  return line;
}

/** Those of `roots` that live, those that were started with the variable `marker`, and all their descendants. */
export function family(roots: number[], marker: string): number[] {
  // There a signal reaches the descendants by itself.
  if (isWindows) return roots.filter((pid) => attempt(() => process.kill(pid, 0)));
  const all = allProcesses();
  const found = new Set(
    all.filter((each) => roots.includes(each.pid) || each.hasVariable(marker)).map(({ pid }) => pid),
  );
  for (const member of found) for (const { pid, parent } of all) if (parent === member) found.add(pid);
  return [...found];
}

export function signalIfAlive(pid: number, signal: NodeJS.Signals): void {
  // Windows has no signals and no groups, and can only end a process with its descendants.
  if (isWindows) spawnSync("taskkill", ["/f", "/t", "/pid", String(Math.abs(pid))], { stdio: "ignore" });
  attempt(() => process.kill(isWindows ? Math.abs(pid) : pid, signal));
}

/** Ends a process that was started with `detached`, and what it has started. */
export function endGroup(pid: number): void {
  signalIfAlive(-pid, "SIGKILL");
}

/** As Ctrl-Z does. The process stops in this call, and goes on after `fg`. */
export function suspend(): void {
  if (!isWindows) process.kill(0, "SIGTSTP");
}
