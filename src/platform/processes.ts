// Reads another process: from /proc on Linux, and through `ps` and `lsof` where there is none.
import { execFileSync } from "node:child_process";
import { readFileSync, readlinkSync } from "node:fs";
import type { Environment } from "../model/environment.js";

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

/** A process may end at any moment, or belong to another user. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function environmentOf(entries: string[]): Environment | undefined {
  const pairs = entries.flatMap((entry) => (/^\w+=/.test(entry) ? [entry.split(/=(.*)/s, 2)] : []));
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

function fromProc(pid: number): Process {
  const read = (name: string) => readFileSync(`/proc/${pid}/${name}`, "utf8");
  const stat = read("stat");
  const close = stat.lastIndexOf(")");
  const fields = stat.slice(close + 2).split(" ");
  const words = read("cmdline").replace(/\0+$/, "").split("\0");
  return {
    pid,
    parent: Number(fields[1]),
    stamp: `${fields[19]} ${stat.slice(stat.indexOf("(") + 1, close)}`,
    // A program that sets its title, as npm does, leaves one word such as "npm install".
    argv: words.length === 1 ? (words[0] as string).split(" ") : words,
    env: attempt(() => environmentOf(read("environ").split("\0"))),
    cwd: () => attempt(() => readlinkSync(`/proc/${pid}/cwd`)),
  };
}

function fromPs(ps: string, pid: number): Process {
  const ask = (program: string, args: string[]) =>
    execFileSync(program, [...args, "-p", String(pid)], {
      encoding: "utf8",
      env: { PATH: "/usr/sbin:/usr/bin:/bin", LC_ALL: "C", TZ: "UTC" },
      stdio: ["ignore", "pipe", "ignore"],
      timeout: 5000,
    }).trim();
  const [parent, ...stamp] = ask(ps, ["-ww", "-o", "ppid=", "-o", "lstart=", "-o", "comm="]).split(/\s+/);
  const command = ask(ps, ["-ww", "-o", "command="]);
  const withEnvironment = attempt(() => ask(ps, ["eww", "-o", "command="])) ?? "";
  return {
    pid,
    parent: Number(parent),
    stamp: stamp.join(" "),
    argv: command.split(" "),
    env: environmentOf(withEnvironment.slice(command.length + 1).split(/ (?=\w+=)/)),
    cwd: () => attempt(() => /^n(.*)/m.exec(ask("lsof", ["-a", "-d", "cwd", "-Fn"]))?.[1]),
  };
}

/** `ps` is that program's path, or empty to use /proc. */
export function processReader(ps: string): ProcessReader {
  return (pid) => (pid > 0 ? attempt(() => (ps ? fromPs(ps, pid) : fromProc(pid))) : undefined);
}
