// The fuzzer's targets that read something other than a command line.
import { closeSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { packs } from "#packs/full";
import { shellBlocks } from "../src/checks/skills/blocks.ts";
import { appendRecord } from "../src/core/log/append.ts";
import { maskCommand } from "../src/core/secrets/index.ts";
import { readSettings } from "../src/core/settings/load.ts";
import { typeInto } from "../src/hosts/openclaw/keys.ts";
import { afterEntering, shellIn } from "../src/hosts/openclaw/listener.ts";
import { indexedPaths } from "../src/paths/git.ts";
import { assess } from "../src/rating/assess.ts";
import { exampleContext } from "../src/rating/examples.ts";
import { openForReading, parseLine, readLines } from "../src/reports/read.ts";
import { summarise } from "../src/reports/stats.ts";
import { verifyLog } from "../src/reports/verify.ts";
import { damagedText, hostileCommand } from "../test/support/hostile.js";

const project = exampleContext();
const scratch = mkdtempSync(join(tmpdir(), "safe-exec-fuzz-"));
const file = join(scratch, "input");
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** `assess` turns a fault of its own into a finding, which here counts as the crash that it is. */
export function rate(action, context = project, policy = {}) {
  maskCommand(action.command ?? action);
  const verdict = assess(action, context, policy);
  if (verdict.effects.some(({ kind, detail }) => kind === "opaque" && detail === "fault")) {
    throw new Error("assess failed");
  }
  return verdict;
}

const pieces = (text) => fc.constantFrom(...text.split(" "), " ", "\n", "\r\n", "\t", "\0", "\uFEFF");
const jsonPiece = pieces('{ } [ ] " , : \\ // /* null true -1 1e999 "" [] {} "__proto__": "*" ( (a+)+$');

const MAKEFILE = `OUT ?= dist
FILES := $(wildcard src/*.js)
include other.mk
define tidy
\trm -rf $(1)
endef
ifeq ($(OUT),dist)
all: clean $(FILES:.js=.o)
endif
clean:
\t@$(call tidy,$(OUT)); \\
\t$(MAKE) -C src $@ $$HOME
`;
const RAKEFILE = `def tidy(d)
  rm_rf d
end
namespace :a do
  task(:c) { puts <<~END }
  END
  task b: %i[c] do
    tidy("#{Dir.home}/x"); sh "rake a:c"
  end
end
`;
const TOX =
  "[tox]\nenvlist = py{39,310}\n[testenv:{a,b}]\ncommands =\n  a,!b: rm {posargs:{env:A:b}}\n  {[tox]envlist}\n";
const NOXFILE = '@nox.session(name="a")\n@task(pre=[a])\ndef a(s):\n  s.notify("a"); s.run("nox", "-s", "a")\n';
const MANIFEST = JSON.stringify({ scripts: { prea: "npm run b -- x", a: "run-s b:*", "b:c": "sh x.sh" } });
const projectFiles = fc.oneof(
  damagedText([MAKEFILE]).map((text) => ["make all", { Makefile: text, "other.mk": text }]),
  damagedText([MANIFEST], jsonPiece).map((text) => ["npm run a", { "package.json": text }]),
  damagedText([RAKEFILE]).map((text) => ["rake a:b; ruby Rakefile; perl Rakefile; php Rakefile", { Rakefile: text }]),
  damagedText([TOX]).map((text) => ["tox -e ALL -- x", { "tox.ini": text }]),
  damagedText([NOXFILE]).map((text) => ["nox; inv a --b=c", { "noxfile.py": text, "tasks.py": text }]),
  hostileCommand.map((text) => ["./x.sh; psql -f x.sh", { "x.sh": text }]),
  hostileCommand.map((text) => ["sh x.sh", { "x.sh": "rm -rf out dist", ".gitignore": text, ".git/commondir": text }]),
);

const PYTHON = `import os, shutil, argparse
from pathlib import Path
from lib import *
class A(B):
  def __init__(self, *a, d="~", **k): self.d = Path(d).expanduser()
  @property
  def old(self): yield from (p for p in self.d.rglob("*") if p.suffix in (".a", ".b"))
p = argparse.ArgumentParser(); p.add_argument("-n", default=1)
with open(f"{p.parse_args().n!r}", "w") as f, A() as a:
  for i, x in enumerate(a.old): x.unlink() if i else os.system("rm %s" % x)
match os.environ.get("A"):
  case "a": db.execute("DROP TABLE {}".format(1)[1:])
`;
const TYPESCRIPT = `import fs, { rm as r } from "node:fs"; export * from "./lib";
class A<T> extends B { x = 1; constructor(private d = "~") { super() } *old() { yield* fs.readdirSync(this.d) } }
const { a = [], ...b } = JSON.parse('{"a":[1]}'), go = async (...w: string[]) => $\`rm \${w}\`;
for (const n of new A().old()) switch (n) { case "a": r(n, { recursive: true }); break; default: go(n).then(eval) }
try { while (a.push(a)) a.map(go).filter((x) => /a$/.test(x)) } catch { require("./lib").default?.(process.argv[2]!) }
`;
const codePiece = pieces(
  "( ) [ ] { } \" ' ` ${ : , . = => * ... \\ self this a go A lambda yield return __proto__ constructor",
);
const scripts = fc.oneof(
  damagedText([PYTHON], codePiece).map((text) => ["python3 a.py -n src", { "a.py": text, "lib.py": text }]),
  damagedText([TYPESCRIPT], codePiece).map((text) => ["tsx a.ts src", { "a.ts": text, "lib.js": text }]),
);

const gitIndex = fc
  .tuple(fc.integer({ min: 1, max: 5 }), fc.nat(255), fc.uint8Array({ maxLength: 600, size: "max" }))
  .map(([version, count, entries]) => [...Buffer.from("DIRC"), 0, 0, 0, version, 0, 0, 0, count, ...entries]);

const settingsFiles = packs.flatMap(({ rules = [], tools = [] }) => [
  ...rules.slice(0, 4).map((rule) => ({ rules: [rule], levels: { "git.*": "low" }, protect: ["~/a*"], wait: 5 })),
  ...tools.slice(0, 4).map((tool) => ({ tools: [{ ...tool, names: ["tidy"] }], scratch: ["/tmp"] })),
]);
const settingsText = damagedText(
  settingsFiles.map((settings) => JSON.stringify(settings)),
  jsonPiece,
);

/** Broken settings are a `problem`. Sound ones must be fit to rate with. */
function readSettingsText([text, command]) {
  writeFileSync(file, text);
  const { settings } = readSettings({ HOME: scratch, SAFE_EXEC_RULES_FILE: file }, scratch);
  rate(`tidy -r src a; ${command}`, project, settings.policy);
}

function soundLog() {
  for (const event of ["allowed", "approval_requested", "approved", "executed", "completed", "denied"]) {
    appendRecord(file, { event, requestId: "req_1_1", command: "ls", risk: "high", rules: ["git.clean"] });
  }
  return withLog((log) => [...readLines(log)].map(({ bytes }) => bytes.toString().trimEnd()));
}

function withLog(use) {
  const log = openForReading(file);
  try {
    return use(log);
  } finally {
    closeSync(log.descriptor);
  }
}

const logLines = soundLog();
const logText = fc.array(fc.oneof(fc.constantFrom(...logLines), damagedText(logLines, jsonPiece)), { maxLength: 8 });

function readLog(lines) {
  writeFileSync(file, lines.join("\n"));
  withLog((log) => {
    verifyLog(log);
    const records = [...readLines(log)].flatMap((line) => parseLine(line).record ?? []);
    summarise(records, {});
  });
}

const keys = fc.array(fc.oneof(hostileCommand, pieces("\r \x03 \x7f \x15 \x17 \x1b \x1b[A \x1b[200~ \x1b[201~")), {
  maxLength: 4,
});

function type(strokes) {
  const { entered } = typeInto({ text: "" }, `${strokes.join("")}\r`, true);
  if (entered) afterEntering(shellIn(project.cwd), entered.text, (command) => rate(command));
}

const SKILL = "# Use\n\n```bash\n$ tidy <file> {baseDir}/x \\\n  --all\n```\n\n  ~~~sh\n  ls [PATH]\n  ~~~\n";

export const READERS = {
  "project files": { share: 0.04, inputs: projectFiles, feed: ([line, files]) => rate(line, exampleContext(files)) },
  scripts: { share: 0.03, inputs: scripts, feed: ([line, files]) => rate(line, exampleContext(files)) },
  "git indexes": { share: 0.01, inputs: gitIndex, feed: (bytes) => indexedPaths(Uint8Array.from(bytes), 20) },
  settings: { share: 0.02, inputs: fc.tuple(settingsText, hostileCommand), feed: readSettingsText },
  logs: { share: 0.02, inputs: logText, feed: readLog },
  "typed keys": { share: 0.02, inputs: keys, feed: type },
  skills: { share: 0.01, inputs: damagedText([SKILL]), feed: (text) => shellBlocks(text, "/skill") },
};
