/** `commandTimeout`. The command shares this process's group, to keep the terminal, so its processes are looked up. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { signalIfAlive } from "./signal.js";

const GRACE_MS = 2000;
const POLL_MS = 50;

interface Process {
  pid: number;
  parent: number;
  environment: string;
}

function read(file: string): string {
  try {
    return readFileSync(file, "latin1");
  } catch {
    // It has ended, or it is another user's.
    return "";
  }
}

/** Every live process. */
function processes(): Process[] {
  if (process.platform !== "linux") {
    const listing = execFileSync("/bin/ps", ["-AEww", "-o", "pid=,ppid=,stat=,command="], { maxBuffer: 2 ** 28 });
    return [...listing.toString().matchAll(/^ *(\d+) +(\d+) [^Z](.*)/gm)].map(([, pid, parent, environment = ""]) => ({
      pid: Number(pid),
      parent: Number(parent),
      environment,
    }));
  }
  return readdirSync("/proc").flatMap((name) => {
    const parent = /^\d/.test(name) && /\) [^ZX] (\d+)[^)]*$/.exec(read(`/proc/${name}/stat`))?.[1];
    return parent ? [{ pid: Number(name), parent: Number(parent), environment: read(`/proc/${name}/environ`) }] : [];
  });
}

export class TimeLimit {
  private readonly name = `SAFE_EXEC_RUN_${process.pid}_${process.hrtime.bigint()}`;
  /** Finds the children that have left their parent, as daemons do. */
  readonly marker = { [this.name]: "1" };
  private timer: NodeJS.Timeout | undefined;
  private ending: Promise<void> | undefined;

  start(seconds: number, roots: () => number[]): void {
    const end = () => {
      this.ending = this.end(roots());
    };
    this.timer = setTimeout(end, seconds * 1000);
  }

  private family(known: number[]): number[] {
    const all = processes();
    const isOurs = ({ pid, environment }: Process) => known.includes(pid) || environment.includes(`${this.name}=`);
    const found = new Set(all.filter(isOurs).map(({ pid }) => pid));
    for (const member of found) for (const { pid, parent } of all) if (parent === member) found.add(pid);
    return [...found];
  }

  private async end(roots: number[]): Promise<void> {
    let alive = this.family(roots);
    for (const pid of alive) signalIfAlive(pid, "SIGTERM");
    for (let waited = 0; alive.length > 0 && waited < 2 * GRACE_MS; waited += POLL_MS) {
      if (waited >= GRACE_MS) for (const pid of alive) signalIfAlive(pid, "SIGKILL");
      await sleep(POLL_MS);
      alive = this.family(alive);
    }
  }

  cancel(): void {
    clearTimeout(this.timer);
  }

  /** Once the command has exited: whether time ran out. If so, waits for its children to go too. */
  async hasRunOut(): Promise<boolean> {
    this.cancel();
    await this.ending;
    return this.ending !== undefined;
  }
}
