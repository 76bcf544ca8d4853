// npm run fuzz -- [--inputs N] [--seed N] [--only PATTERN] [--untimed]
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
    only: { type: "string", default: "" },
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

function excerpt(input, length) {
  const text = JSON.stringify(input);
  return text.length > 2 * length ? `${text.slice(0, length)} … ${text.slice(-length)} (${text.length})` : text;
}

function fail(input, cause) {
  process.exitCode = 1;
  console.log(`${cause}: ${excerpt(input, 300)}`);
}

for (const [name, { share, inputs, feed }] of Object.entries(TARGETS).filter(([name]) => name.match(values.only))) {
  const total = Math.ceil(Number(values.inputs) * share);
  let slowest = { elapsed: 0 };
  for (let count = 0; count < total; count += BATCH) {
    const batch = { seed: Number(values.seed) * 1e7 + count, numRuns: Math.min(BATCH, total - count) };
    for (const input of fc.sample(inputs, batch)) {
      try {
        const elapsed = timed(() => feed(input));
        if (elapsed >= slowest.elapsed) slowest = { elapsed, input };
        if (elapsed > MAX_MS && !values.untimed) fail(input, `${Math.round(elapsed)} ms`);
      } catch (error) {
        fail(input, error.message);
      }
    }
  }
  console.log(
    `${name}: ${total} inputs, the slowest in ${Math.round(slowest.elapsed)} ms: ${excerpt(slowest.input ?? "", 40)}`,
  );
}
