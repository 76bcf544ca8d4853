// npm run bench -- [--commands FILE] [--glibc FOLDER] [--pairs N] [SECTION...]
// Measures each figure beside its baseline. docs/speed.md explains the method.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { hookCall, hookCalls, withSteps, workspace } from "./checkpoints.js";
import { median, milliseconds, ratio } from "./pairs.js";
import { installPeers } from "./peers.js";
import { eachTimed, mean, percentile, readCommands, repeatFor, shellfirmMean, timed } from "./rating.js";
import { cwd, environment, fillDays, fillLog, fillQueue, LAUNCHER, root } from "./scratch.js";

process.on("exit", () => rmSync(root, { recursive: true, force: true }));
const { values, positionals } = parseArgs({
  options: { commands: { type: "string" }, glibc: { type: "string" }, pairs: { type: "string", default: "101" } },
  allowPositionals: true,
});
const pairs = Number(values.pairs);
const { assess } = createRequire(import.meta.url)("../dist/index.cjs");
const env = environment("empty");
let installed;
const peers = () => (installed ??= installPeers(values.glibc));

function row(work, figure, most, unit = "×") {
  const target = most === undefined ? "" : `${figure <= most ? "within" : "OVER"} ${most} ${unit}`;
  console.log(`${work.padEnd(58)}${`${figure.toFixed(figure < 1 ? 3 : 2)} ${unit}`.padStart(10)}  ${target}`);
}

const node = (args, more) => ({ argv: [process.execPath, ...args], cwd, env, ...more });
/** Each library gets the same time for V8 to optimise it. */
const WARM_UP_MS = 8000;
const HARMLESS = "git status --short && grep -rn TODO src | head -5";
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const call = { session_id: "bench", cwd, hook_event_name: "PreToolUse", tool_name: "Bash" };
const hookInput = (command) => JSON.stringify({ ...call, tool_input: { command } });
const input = hookInput(HARMLESS);
const empty = node(["-e", "0"]);
const calls = {
  "hook call": node([LAUNCHER, "hook", "claude-code"], { input }),
  "safe-exec true": node([LAUNCHER, "true"]),
};

const reporter = join(root, "peak.cjs");
writeFileSync(reporter, 'process.on("exit", () => require("fs").writeSync(3, `${process.resourceUsage().maxRSS}`));');

function peakMemory({ argv: [program, ...args], ...options }) {
  const { status, output } = spawnSync(program, ["-r", reporter, ...args], {
    ...options,
    stdio: Array(4).fill("pipe"),
  });
  if (status !== 0) throw new Error(`${args.join(" ")} failed`);
  return Number(output[3]);
}

const SECTIONS = {
  start() {
    row("node -e 0", median(Array.from({ length: pairs }, () => milliseconds(empty))), undefined, "ms");
    row("hook call / node -e 0", ratio(calls["hook call"], empty, pairs), 1.5);
    row("  the same under zsh", ratio({ ...calls["hook call"], env: { ...env, SHELL: "/bin/zsh" } }, empty, pairs));
    const unrated = JSON.stringify({ ...call, tool_name: "TodoWrite", tool_input: {} });
    row("  a call that is neither rated nor logged", ratio({ ...calls["hook call"], input: unrated }, empty, pairs));
    row("  the command true", ratio({ ...calls["hook call"], input: hookInput("true") }, empty, pairs));
    row("safe-exec true / node -e 0", ratio(calls["safe-exec true"], empty, pairs), 1.7);
    const limited = (job) => ({ ...job, argv: ["/bin/sh", "-c", 'ulimit -Sn 1024; "$@"; exit', "sh", ...job.argv] });
    row("  with a limit of open files to put back", ratio(limited(calls["safe-exec true"]), limited(empty), pairs));
    const bash = node(["-e", 'require("child_process").spawnSync("bash", ["-c", "true"])']);
    row("  starting bash from Node alone", ratio(bash, empty, pairs));
  },

  turn() {
    const { on } = workspace(1000);
    const edit = () => writeFileSync(join(on.cwd, "src/0/0.js"), String(Math.random()));
    const turns = { "only reads": [HARMLESS], "changes 1 of 1,000 files": ["sed -i s/a/b/ src/0/0.js", edit] };
    for (const [name, [command, work]] of Object.entries(turns)) {
      const timeOf = (job) => (job === empty ? milliseconds(empty) : sum(hookCalls(on, command, work)));
      row(`both hooks of a call that ${name} / node -e 0`, ratio(on, empty, pairs, timeOf));
    }
  },

  history() {
    const [few, many] = [100, 1000].map(withSteps);
    const list = (place) => node([LAUNCHER, "undo", "log"], place);
    row("undo log, 1,000 steps / 100: time", ratio(list(many), list(few), 11), 10);
    row("  peak memory", ratio(list(many), list(few), 3, peakMemory), 10);
    row(
      "  a call that only reads",
      ratio(many, few, pairs, (place) => hookCall(place, HARMLESS)),
      1.1,
    );
    row(
      "  a call that may write",
      ratio(many, few, pairs, (place) => hookCall(place, "touch src/0/0.js")),
      1.1,
    );
    row("a step that rewrites 1 kB adds, over 1,000 steps", many.grown / 1000 / 1000, 2, "kB");
  },

  peers() {
    const { safetyNet, shellfirm } = peers();
    row(
      "cc-safety-net's hook / node -e 0",
      ratio(node([safetyNet.bin, "hook", "--coding-cli"], { input }), empty, pairs),
    );
    if (!shellfirm) return console.log("shellfirm does not run on this machine.");
    const argv = [...shellfirm, "check", "--stdin", "--format", "json", "--exit-code"];
    row(
      "shellfirm's hook / node -e 0",
      ratio({ argv, cwd, env, input: JSON.stringify({ command: HARMLESS }) }, empty, pairs),
    );
  },

  async rating() {
    const commands = readCommands(values.commands);
    const { safetyNet, shellfirm } = peers();
    Object.assign(process.env, env);
    const { checkCommand } = await import(safetyNet.api);
    const ourPass = () => eachTimed(commands, (command) => assess(command, { cwd, home: env.HOME, env }));
    const theirPass = () => eachTimed(commands, (command) => checkCommand({ command, cwd }));
    row(`rating ${commands.length} commands: mean of the first pass`, mean(ourPass()), undefined, "ms");
    for (const pass of [ourPass, theirPass]) repeatFor(WARM_UP_MS, pass);
    const round = () => {
      const ours = ourPass();
      return {
        mean: mean(ours),
        slow: percentile(ours, 0.99),
        safetyNet: mean(theirPass()),
        shellfirm: shellfirm && shellfirmMean(shellfirm, commands, { cwd, env }),
      };
    };
    const rounds = Array.from({ length: 5 }, round);
    const middle = (pick) => median(rounds.map(pick));
    row(
      "  mean once warm",
      middle((each) => each.mean),
      undefined,
      "ms",
    );
    row(
      "  99th percentile",
      middle((each) => each.slow),
      1,
      "ms",
    );
    row(
      "  mean / cc-safety-net's",
      middle((each) => each.mean / each.safetyNet),
      0.05,
    );
    if (shellfirm)
      row(
        "  mean / shellfirm's",
        middle((each) => each.mean / each.shellfirm),
        0.5,
      );
  },

  memory() {
    for (const [name, job] of Object.entries(calls))
      row(`peak memory, ${name} / node -e 0`, ratio(job, empty, 11, peakMemory), 1.3);
  },

  state() {
    const full = environment("full");
    fillLog(full, 1e9);
    fillQueue(full, 10_000);
    for (const [name, job] of Object.entries(calls)) {
      row(`${name}, 1 GB log and 10,000 requests / empty`, ratio({ ...job, env: full }, job, pairs), 1.1);
    }
  },

  checkpoints() {
    for (const files of [5000, 50_000]) {
      const { on, off, git, firstCalls } = workspace(files);
      const [writing, reading] = ["touch src/0/0.js", HARMLESS];
      const added = (job) => (job === git ? milliseconds(git) : hookCall(on, writing) - hookCall(off, writing));
      row(`${files} files: slowest of ${firstCalls.length} first calls`, Math.max(...firstCalls) / 1000, 20, "s");
      row("  checkpoint, nothing changed / git add && write-tree", ratio(on, git, pairs, added), 2);
      row(
        "  a call that only reads / with undo off",
        ratio(on, off, pairs, (job) => hookCall(job, reading)),
        1.05,
      );
    }
  },

  growth() {
    const shapes = {
      commands: (n) => Array.from({ length: n }, (_, i) => `cp src/a${i}.js dist/ && echo "done $PWD"`).join("\n"),
      arguments: (n) => `wc -l ${Array.from({ length: 4 * n }, (_, i) => `src/f${i}.js`).join(" ")}`,
      "here-document": (n) => `cat > notes.md <<E\n${"A line of text with $HOME in it.\n".repeat(n)}E`,
    };
    const rate = (command) => timed(() => assess(command, { cwd, home: env.HOME, env }));
    for (const [name, shape] of Object.entries(shapes)) {
      row(`rating ten times the ${name}`, ratio(shape(2000), shape(200), 41, rate), 12);
    }

    const [small, large] = [1e7, 1e8].map((bytes) => {
      const own = environment(`log-${bytes}`);
      fillLog(own, bytes);
      return node([LAUNCHER, "audit", "verify"], { env: own });
    });
    row("audit verify, 100 MB / 10 MB: time", ratio(large, small, 3), 12);
    row("  peak memory", ratio(large, small, 3, peakMemory));
  },

  digest() {
    const [day, all] = [1e4, 1e6].map((count) => {
      const own = environment(`days-${count}`);
      fillDays(own, count);
      return (...args) => node([LAUNCHER, "audit", "digest", ...args], { env: own });
    });
    const timeOf = (job) => median(Array.from({ length: 7 }, () => milliseconds(job)));
    row("audit digest, a day's 10,000 records in a million", timeOf(all()), 1000, "ms");
    row("  against a log of that day alone", ratio(all(), day(), 7), 1.5);
    row("  the last session, which is searched for", timeOf(all("--session=day-0.")), 1000, "ms");
  },
};

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
for (const name of positionals.length ? positionals : Object.keys(SECTIONS)) {
  if (!Object.hasOwn(SECTIONS, name)) throw new Error(`The sections are ${Object.keys(SECTIONS).join(", ")}.`);
  await SECTIONS[name]();
}
