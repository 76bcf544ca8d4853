// npm run fuzz -- [--inputs N] [--seed N] [--untimed]
// Exits 1 if a generated input causes a crash or, unless --untimed, takes more than two seconds.
import { parseArgs } from "node:util";
import { build } from "esbuild";
import fc from "fast-check";

const MAX_MS = 2000;
const BATCH = 50;

const { values } = parseArgs({
  options: {
    inputs: { type: "string", default: "1000000" },
    seed: { type: "string", default: "1" },
    untimed: { type: "boolean" },
  },
});
await build({
  entryPoints: ["bench/fuzz-targets.js"],
  outdir: "build",
  bundle: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  external: ["fast-check", "yaml"],
});
const { TARGETS } = await import("../build/fuzz-targets.js");

/** The lesser of wall and processor time: neither a busy machine nor the collector's threads count against an input. */
function timed(work) {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(usage);
  return Math.min(performance.now() - start, (user + system) / 1000);
}

function fail(input, cause) {
  process.exitCode = 1;
  const text = JSON.stringify(input);
  console.log(`${cause}: ${text.length > 600 ? `${text.slice(0, 300)} … ${text.slice(-300)} (${text.length})` : text}`);
}

for (const [name, { share, inputs, feed }] of Object.entries(TARGETS)) {
  let [count, slowest] = [0, 0];
  for (; count < Number(values.inputs) * share; count += BATCH) {
    for (const input of fc.sample(inputs, { seed: Number(values.seed) * 1e7 + count, numRuns: BATCH })) {
      try {
        const elapsed = timed(() => feed(input));
        slowest = Math.max(slowest, elapsed);
        if (elapsed > MAX_MS && !values.untimed) fail(input, `${Math.round(elapsed)} ms`);
      } catch (error) {
        fail(input, error.message);
      }
    }
  }
  console.log(`${name}: ${count} inputs, the slowest in ${Math.round(slowest)} ms`);
}
