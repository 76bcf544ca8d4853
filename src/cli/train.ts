// `node train.cjs` writes the code caches. V8 compiles a function when it is first called, so this makes everyday
// calls, in a home of their own. With `--list` it prints the modules that each kind of call added.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { replaceFile } from "../platform/atomic.js";
import { cacheFile, layout, load, loaded, pieces, state } from "./modules.js";
import type * as WarmUp from "./warm-up.js";

async function train(home: string, onlyLists: boolean): Promise<void> {
  state.usesCaches = false;
  const { enter, ROUNDS } = load(layout.warmUp) as typeof WarmUp;
  enter(home);
  const groups: number[][] = [];
  for (const round of ROUNDS) {
    const first = groups.length;
    // A cache notes which functions V8's baseline compiler took, and every call would then compile those at once.
    setFlagsFromString("--no-sparkplug");
    for (const calls of round) {
      await calls();
      const known = new Set([...groups.flat(), layout.warmUp]);
      groups.push(loaded.flatMap((module, id) => (module && id >= layout.builtIns.length && !known.has(id) ? id : [])));
    }
    // A cache is valid only under the flags that it was written with.
    setFlagsFromString("--sparkplug");
    // V8 unpacks all of a cache, so each is made before later rounds add functions to it.
    for (let index = first; index < groups.length && !onlyLists; index++) {
      const cache = pieces.get(index)?.script.createCachedData();
      // V8 trusts the content, so a half-written file must never get the name.
      if (cache) replaceFile(cacheFile(index), cache, { mode: 0o644 });
    }
  }
  if (onlyLists) console.log(JSON.stringify(groups));
}

// With a listener, a call that is done does not end the process.
process.once("beforeExit", () => {});
const home = mkdtempSync(join(tmpdir(), "safe-exec-warm-up-"));
void train(home, process.argv[2] === "--list").finally(() => rmSync(home, { recursive: true }));
