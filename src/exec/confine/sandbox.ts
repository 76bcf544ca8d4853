/** Confinement for a command that this process starts. */
import type { ChildProcess } from "node:child_process";
import { closeSync, openSync, readSync, unlinkSync, writeSync } from "node:fs";
import { skillLimits } from "../../checks/skills/index.js";
import { real } from "../../platform/disk.js";
import { writeFailure } from "../../platform/errors.js";
import { PRIVATE_FILE } from "../../platform/locations.js";
import { procStat, signalIfAlive } from "../../platform/processes.js";
import { asChild, type Running, type Sandbox } from "../run/launch.js";
import { sandboxRefused, sandboxWords } from "./bubblewrap.js";
import { noTypingFilter } from "./seccomp.js";
import type { Confinable } from "./types.js";

const POLL_MS = 20;

/** A file with no name. bubblewrap reads the filter from it, and the supervisor then adds its report. Pipes cost 2 ms. */
function openChannel(folder: string, filter: Uint8Array): number {
  const path = `${folder}/.sandbox-${process.pid}-${Date.now()}`;
  try {
    const channel = openSync(path, "wx+", PRIVATE_FILE);
    unlinkSync(path);
    writeSync(channel, filter, 0, filter.length, 0);
    return channel;
  } catch (error) {
    throw writeFailure("in the folder", folder, error);
  }
}

/** Follows the supervisor's report, which outlasts bubblewrap's own process. */
function follow(child: ChildProcess, channel: number, start: number): Running {
  const outer = asChild(child);
  let report: number[] = [];
  let isOver = false;
  const refresh = () => {
    const bytes = Buffer.alloc(64);
    if (!isOver)
      report = (bytes.toString("latin1", 0, readSync(channel, bytes, 0, 64, start)).match(/\d+/g) ?? []).map(Number);
    const [supervisor, command, status] = report;
    return { supervisor, command, status };
  };

  async function ended(): Running["ended"] {
    try {
      const own = await outer.ended;
      let now = refresh();
      if (!now.supervisor && own[1] === null) throw sandboxRefused();
      while (now.supervisor && now.status === undefined && procStat(now.supervisor)) {
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        now = refresh();
      }
      const { status } = refresh();
      return status === undefined || (status === 130 && own[1] === "SIGINT") ? own : [status, null];
    } finally {
      isOver = true;
      closeSync(channel);
    }
  }
  function kill(signal: NodeJS.Signals): void {
    const { command, status } = refresh();
    if (isOver || status !== undefined) return;
    if (command) signalIfAlive(command, signal);
    else setTimeout(kill, POLL_MS, signal);
  }
  return { kill, roots: () => [refresh().command ?? outer.roots()].flat(), ended: ended() };
}

export function sandboxFor(call: Omit<Confinable, "skills"> & { skill?: string }): Sandbox {
  const what = { ...call, skills: skillLimits(call) };
  const { PWD } = call.env;
  const directory = PWD?.startsWith("/") && real(PWD) === call.cwd ? PWD : call.cwd;
  const filter = noTypingFilter();
  return (bash, free) => {
    const { bubblewrap, supervisor } = sandboxWords(what, free);
    const terminal = filter ? ["--seccomp", String(free + 1)] : ["--new-session"];
    const channel = openChannel(call.settings.locations.state, filter ?? Buffer.alloc(0));
    return {
      argv: [...bubblewrap, ...terminal, "--chdir", directory, ...supervisor, ...bash],
      descriptors: filter ? [channel, channel] : [channel],
      attach: (child) => follow(child, channel, filter?.length ?? 0),
    };
  };
}
