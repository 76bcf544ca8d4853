// What a command would have inherited, had Node not started first. Node raises the limit of open files, stops ignoring
// signals and replaces bytes that are not UTF-8, so these are looked up in Linux's /proc and put back by bash.
// The launcher cannot be a shell script that notes them: npm's launchers on Windows would start that shell, and
// dash drops exported functions and variables such as `a.b`.
import { isUtf8 } from "node:buffer";
import { readlinkSync } from "node:fs";
import type { Environment } from "../model/environment.js";
import { attempt } from "./attempt.js";
import { procFile, procStat } from "./processes.js";

/** It holds the caller's limit, so that a request keeps that with the rest of the environment. */
const OPEN_FILES = "SAFE_EXEC_OPEN_FILES";

function limitsOf(pid: number | "self"): string[] {
  return /^Max open files +(\d+) +(\d+)/m.exec(procFile(pid, "limits") ?? "")?.slice(1) ?? [];
}

/** The soft limit that this process was started with, if Node has raised it. */
function callersOpenFiles(caller = process.ppid): string | undefined {
  const [soft, hard] = limitsOf(caller);
  // With another hard limit, they were both set on the way here.
  if (soft !== hard) return hard === limitsOf("self")[1] ? soft : undefined;
  // A guard has raised its own, and put the old one back for the command that has become this process.
  const isGuard = /^[^\0]*\0[^\0]*\bsafe-exec[^/\0]*\0/.test(procFile(caller, "cmdline") ?? "");
  const above = isGuard && procStat(caller)?.parent;
  return above ? callersOpenFiles(above) : undefined;
}

function entriesOf(pid: number | "self"): string[] {
  return procFile(pid, "environ", "latin1")?.split("\0") ?? [];
}

/** A byte that is no text is kept as the usual replacement character, followed by this private one plus its value. */
const REPLACED = "\ufffd";
const FIRST_PRIVATE = 0xe000;
const KEPT_BYTE = /\ufffd([\ue080-\ue0ff])/g;

/** `bytes` has a character for each. */
function withBytesKept(bytes: string): string {
  return bytes.replace(/[\x80-\xff][\x80-\xbf]*/g, (sequence) => {
    const buffer = Buffer.from(sequence, "latin1");
    if (isUtf8(buffer) && !buffer.includes(REPLACED)) return buffer.toString();
    return Array.from(buffer, (byte) => REPLACED + String.fromCharCode(FIRST_PRIVATE + byte)).join("");
  });
}

/** This process's environment, with all that `restoring` needs. */
export function callersEnvironment(): Environment {
  const env: Record<string, string | undefined> = { ...process.env, [OPEN_FILES]: callersOpenFiles() };
  for (const name in env) {
    const entry = env[name]?.includes(REPLACED) && entriesOf("self").find((each) => each.startsWith(`${name}=`));
    if (entry) env[name] = withBytesKept(entry.slice(name.length + 1));
  }
  return env;
}

/** Bash, zsh and ksh set `_` to the program that they start. Others pass on the one that they got. */
function isUnderNohup(): boolean {
  const { _: first } = process.env;
  return Boolean(first?.endsWith("/nohup")) && !entriesOf(process.ppid).includes(`_=${first}`);
}

function isShell(pid: number): boolean {
  return /\/((ba|da|z|m?k|a)?sh|busybox)$/.test(attempt(() => readlinkSync(`/proc/${pid}/exe`)) ?? "");
}

/** The signals that this process was started to ignore: under nohup, or by a script that runs in the background. */
function ignoredSignals(): NodeJS.Signals[] {
  const ignored = procStat(process.ppid)?.ignored ?? 0;
  const [hangUp, interrupt, quit] = [ignored & 1, ignored & 2, ignored & 4];
  const signals: NodeJS.Signals[] = hangUp || isUnderNohup() ? ["SIGHUP"] : [];
  // Other programs ignore these two only for themselves, while they wait for a child. Bash always does so with SIGQUIT.
  if (!interrupt || !isShell(process.ppid)) return signals;
  return quit ? [...signals, "SIGINT", "SIGQUIT"] : [...signals, "SIGINT"];
}

/** Makes this process ignore them again, so that it outlasts what its command would. */
export function keepIgnoring(): NodeJS.Signals[] {
  const signals = ignoredSignals();
  for (const signal of signals) process.on(signal, () => {});
  return signals;
}

/** Bash code that puts it all back, if there is anything, and the environment to start that bash in. */
export function restoring(kept: Environment, ignored: NodeJS.Signals[]): { code: string; env: Environment } {
  const { [OPEN_FILES]: soft = "", ...env }: Record<string, string | undefined> = kept;
  // An approver's hard limit may be lower still.
  let code = /^\d+$/.test(soft) ? `ulimit -Sn ${soft} 2>/dev/null; ` : "";
  if (ignored.length > 0) code += `trap '' ${ignored.join(" ")}; `;
  for (const [name, value] of Object.entries(env)) {
    if (!value?.includes(REPLACED) || !/^[a-z_]\w*$/i.test(name)) continue;
    // The value stays out of the code, which every user can read in the list of processes.
    env[name] = value
      .replaceAll("\\", "\\\\")
      .replace(KEPT_BYTE, (_, byte: string) => `\\x${(byte.charCodeAt(0) - FIRST_PRIVATE).toString(16)}`);
    code += `printf -v ${name} %b "$${name}"; `;
  }
  return { code, env };
}

/** With -p, a bash that only prepares leaves BASH_ENV and exported functions alone, but resets these. The words set them again. */
export function withShellOptions(env: Environment): string[] {
  const options = ["SHELLOPTS", "BASHOPTS"].flatMap((name) => (env[name] ? `${name}=${env[name]}` : []));
  return options.length > 0 ? ["/usr/bin/env", ...options] : [];
}
