/** `commandTimeout`. The command shares this process's group, to keep the terminal, so its processes are looked up. */

import { setTimeout as sleep } from "node:timers/promises";
import { family, signalIfAlive } from "../../platform/processes.js";

const GRACE_MS = 2000;
const POLL_MS = 50;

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

  private async end(roots: number[]): Promise<void> {
    let alive = family(roots, this.name);
    for (const pid of alive) signalIfAlive(pid, "SIGTERM");
    for (let waited = 0; alive.length > 0 && waited < 2 * GRACE_MS; waited += POLL_MS) {
      if (waited >= GRACE_MS) for (const pid of alive) signalIfAlive(pid, "SIGKILL");
      await sleep(POLL_MS);
      alive = family(alive, this.name);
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
