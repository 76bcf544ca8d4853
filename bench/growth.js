// How a hook call's time grows with a script's length, for many shapes of script. Nothing is run.
// Usage: node bench/growth.js [--lines N] [SHAPE...]
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { timed } from "./rating.js";
import { cwd, environment, LAUNCHER, root } from "./scratch.js";

const { values, positionals } = parseArgs({ options: { lines: { type: "string" } }, allowPositionals: true });
const LINES = Number(values.lines ?? 30_000);
const FACTOR = 4;

const repeat = (n, line, separator = "\n") =>
  Array.from({ length: n }, (_, i) => line.replaceAll("#", i)).join(separator);
const lines =
  (line, before = "", after = "") =>
  (n) =>
    `${before}${repeat(n, line)}\n${after}`;
const oneLine =
  (word, before, after = "") =>
  (n) =>
    `${before}${repeat(n, word, " ")}${after}`;

/** Each is given inline and as a file. */
const SCRIPTS = {
  deletions: lines("rm -f ~/old/photo#.jpg"),
  harmless: lines("echo line #"),
  "build-output": lines("rm -rf dist/part#"),
  "temporary-trees": lines("rm -rf /tmp/work#"),
  globs: lines("rm -f src/#*.js"),
  "globs-over-new-files": lines(": > f#.log; rm f#*"),
  directories: lines("mkdir -p /tmp/made#"),
  moves: lines("mv a# b#; rm c#"),
  copies: lines("cp a# /tmp/b#"),
  appends: lines("echo line # >> notes.txt"),
  downloads: lines("curl -so f# x.org/#"),
  "unknown-programs": lines("tool# --now"),
  interpreters: lines("python3 job#.py"),
  "shell-strings": lines('sh -c "rm $HOME/a#"'),
  "package-scripts": lines("npm run task#"),
  git: lines("git rm -r part#"),
  secrets: lines("cat ~/.ssh/key#"),
  exports: lines("export V#=#; ls"),
  "growing-variable": lines('v="$v word#"'),
  "growing-array": lines("a+=(word#)"),
  functions: lines("f#() { rm ~/a#; }; f#"),
  branches: lines("if [ -e $x ]; then v#=1; fi"),
  traps: lines("trap 'rm ~/a#' EXIT"),
  "changing-directory": lines("cd d#; rm a"),
  "directory-stack": lines("pushd /d#"),
  "here-documents": lines("cat <<E\n#\nE"),
  "one-chain": lines("test -e a# && v#=1 ||", "", "true"),
  "one-pipeline": lines("grep -v a# |", "", "cat"),
  "one-case": lines("a#) v#=1; rm ~/a#;;", 'case "$(ls)" in\n', "esac"),
  "one-loop": oneLine("a#", "for f in ", '; do rm ~/"$f"; done'),
  "one-command": oneLine("~/a#", "rm "),
  "one-substitution": lines("echo $(date) #", "v=$(\n", ")"),
  "piped-shell": lines("rm -f ~/old/photo#.jpg", "bash <<'E'\n", "E"),
  sql: lines("DELETE FROM t#;", "psql <<'E'\n", "E"),
  python: lines("os.remove('/srv/a#')", "python3 <<'E'\nimport os\n", "E"),
  "python-reads": lines("v# = open('a#').read()", "python3 <<'E'\n", "E"),
  "syntax-errors": lines("fi ) #"),
};

/** A command, the file that it reads, and that file's text. */
const TASK_FILES = {
  makefile: ["make", "Makefile", lines("\trm -f ~/a#", "all:\n")],
  justfile: ["just", "justfile", lines("  rm -f ~/a#", "all:\n")],
  "package-json": ["run-s 't*'", "package.json", lines('"t#": "rm ~/a#",', '{"scripts": {\n', '"z": ""}}')],
};

let calls = 0;

function call([command, file, text], n) {
  if (file) writeFileSync(join(cwd, file), text(n));
  const tool_input = { command: command ?? text(n) };
  const input = JSON.stringify({ session_id: "bench", cwd, tool_name: "Bash", tool_input });
  const env = environment(`home-${calls++}`);
  let output;
  const milliseconds = timed(() => {
    const args = [LAUNCHER, "hook", "claude-code", "--wait=0", "--timeout=10"];
    output = spawnSync(process.execPath, args, { cwd, env, input, encoding: "utf8" }).stdout;
  });
  if (file === "package.json") writeFileSync(join(cwd, file), "{}");
  const answers = {
    late: "no answer within",
    fault: "could not be checked",
    limit: "Rating stopped|too large",
    held: ".",
  };
  return {
    milliseconds,
    answer: Object.keys(answers).find((name) => new RegExp(answers[name]).test(output)) ?? "runs",
  };
}

const cases = [
  ...Object.entries(SCRIPTS).flatMap(([shape, text]) => [
    [shape, "file", ["bash long.sh", "long.sh", text]],
    [shape, "inline", [undefined, undefined, text]],
  ]),
  ...Object.entries(TASK_FILES).map(([shape, given]) => [shape, "file", given]),
].filter(([shape]) => positionals.length === 0 || positionals.includes(shape));

console.log(`Milliseconds for ${LINES / FACTOR} and ${LINES} lines. Linear growth is a ratio of ${FACTOR} or less.`);
for (const [shape, form, given] of cases) {
  const [short, long] = [call(given, LINES / FACTOR), call(given, LINES)];
  const figures = [short, long].map(({ milliseconds }) => milliseconds.toFixed(0).padStart(7)).join("");
  const ratio = (long.milliseconds / short.milliseconds).toFixed(1).padStart(6);
  console.log(`${`${shape}, ${form}`.padEnd(30)}${figures}${ratio} ×  ${long.answer}`);
}
rmSync(root, { recursive: true });
