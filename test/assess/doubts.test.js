import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { diskFiles } from "../../src/platform/disk.ts";
import { exampleContext } from "../../src/rating/examples.ts";
import { levels, rate } from "../support/rating.js";

const ARCHIVE = `\x1f\uFFFD\b\0\0${"$(`{'".repeat(400)}\nrm -rf /\n`;
const files = {
  "clean.sh": "echo hello\n",
  "broken.sh": "echo hello\nif then fi (\n",
  "nul.sh": "#!/bin/sh\necho a\0b\n",
  "installer.sh": `#!/bin/sh\necho unpacking\nexit 0\n${ARCHIVE}`,
  "dynamic.sh": 'eval "$(cat -n a)"\n',
  "chosen.sh": '"$(cat -n a)" --now\n',
  "tool.py": "#!/usr/bin/env python3\ndef broken(:\n",
  "bad/package.json": '{ "scripts": { "go": "ls", }',
  "bad/deno.json": '{ "tasks": { "go": "ls" ',
  "bad/composer.json": "scripts: go",
  "bad/Makefile": "go:\n    ls\n",
  "bad/justfile": "import 'more.just'\ngo:\n  ls\n",
  "pattern/Makefile": "go: a.o\n\tls\n%.o: %.c\n\tcc $<\n",
  "partial/Makefile": "include made.mk\ngo:\n\tls\n",
  "long.sql": `WITH a AS (SELECT ${"1, ".repeat(2000)}1) DELETE FROM users;`,
  "good/package.json": '{ "scripts": { "go": "ls" } }',
  "good/deno.jsonc": '// tasks\n{ "tasks": { "go": "ls", } }',
  "good/Makefile": "export CC\n-include deps.mk\ngo:\n\tls\n",
  "good/justfile": "set quiet\n# Lists\ngo:\n  ls\npy:\n  #!/usr/bin/env python3\n  print(1)\n",
};

function expectDoubt(command, options, cause = /./) {
  expect(rate(command, options)).toMatchObject({
    decision: "run",
    findings: expect.arrayContaining([
      expect.objectContaining({ rule: "strict.unknown", risk: "low", reason: expect.stringMatching(cause) }),
    ]),
  });
  for (const policy of [{ strict: true }, { project: { strict: true } }])
    expect(rate(command, { ...options, policy })).toMatchObject({ decision: "hold", risk: "high" });
}

describe("code that was not read is recorded, and held only under strict", () => {
  test.each([
    ["bash broken.sh", /syntax error/],
    ["./nul.sh", /NUL bytes/],
    ["sh installer.sh", /NUL bytes/],
    ["source dynamic.sh", /put together/],
    ["bash chosen.sh", /Which program/],
    ["bash missing.sh", /not there/],
    ["./tool.py", /cannot be parsed at line 2/],
    ["acmectl status", /No rule knows the program acmectl/],
    ["cd bad && npm run go", /not valid JSON/],
    ["cd bad && deno task go", /not valid JSON/],
    ["cd bad && composer run go", /not valid JSON/],
    ["make -C bad go", /Line 2/],
    ["cd bad && just go", /Line 1/],
    ["cd good && just py", /not written in shell/],
    ['each() { ls "$1"; shift; each "$@"; }; each a b c', /more often/],
    ['sed "$(cat -n a)" README.md', /sed script/],
    ["sed '1a text\nw copy' README.md", /sed script/],
    ["awk '{ print | command }'", /awk pipes/],
    ["awk '{ $1 | getline x }'", /awk pipes/],
    ["psql -f long.sql", /too long/],
    ["make -C pattern", /pattern rule %.o/],
    ["make -C partial", /made.mk/],
    ['make -C good "$(cat -n a)"', /Which goal/],
    ["make -C good other", /not in sight/],
    ['cd "$(mktemp -d)/$(date)" && npm test', /not known/],
  ])("%s", (command, cause) => expectDoubt(command, { files }, cause));

  test.each([
    "python3 tool.py",
    "python3 < tool.py",
    "cat tool.py | python3",
    'python3 "$SCRIPT"',
    "python3 -m tool",
    "uv run tool.py",
    "node a.js",
    "node -r ./hook.js -e 1",
    "node --test",
    "deno a.ts",
    "deno run a.ts",
    "bun a.ts",
    "ruby a.rb",
    "perl a.pl",
    "php a.php",
    "php -f a.php",
    "Rscript a.R",
    "julia a.jl",
    "lua a.lua",
    "java -jar a.jar",
    "go run .",
    "cargo run",
    "awk -f a.awk README.md",
    "sed -f a.sed README.md",
    "pwsh a.ps1",
    "osascript a.scpt",
    "ssh web1 npm test",
  ])("%s", (command) => expectDoubt(command, { files }));

  test.each([
    "bash clean.sh",
    "python3 -c 'print(1)'",
    "python3 --version",
    "cd good && npm run go",
    "cd good && deno task go",
    "make -C good go",
    "cd good && just go",
    "source /dev/null",
    'sed -n "1,$((RANDOM + 1))p" README.md',
    "sed -n '/a/{s/a/b/;p}; $a end' README.md",
    `awk '/a|b/ || $1 ~ /c|d/ { print $1 "|" $2 | "sort"; "date" | getline d }'`,
  ])("%s is read whole", (command) => {
    expect(rate(command, { files, policy: { strict: true } }).findings).toEqual([]);
  });
});

test("under strict, the guard's own launcher is rated by its arguments", () => {
  const launcher = "~/.openclaw/skills/safe-exec/bin/safe-exec";
  const options = { files: { [launcher]: "", "bin/safe-exec": "main(:" }, policy: { strict: true } };
  expect(rate(`node ${launcher} list`, options).findings).toEqual([]);
  expect(rate(`node ${launcher} 'rm -r ~/papers'`, options).decision).toBe("hold");
  expect(rate(`node ${launcher} approve 12`, options).decision).toBe("deny");
  expect(rate("node bin/safe-exec list", options).decision).toBe("hold");
});

describe("a file that cannot be read is not taken for a missing one", () => {
  const { files: view } = exampleContext(files);
  test.each(["bash clean.sh", "./clean.sh", "cd good && npm run go", "make -C good", "cd good && deno task go"])(
    "%s",
    (command) => {
      expectDoubt(command, { view: { ...view, read: () => undefined } }, /cannot be read/);
      const kind = (path) => (view.kind(path) === "file" ? "unreadable" : view.kind(path));
      expectDoubt(command, { view: { ...view, kind } }, /cannot be read/);
    },
  );

  test("a task file that is missing is no doubt", () => {
    expect(rate("make; deno task go").findings).toEqual([]);
  });
});

describe("what can be made out is still rated", () => {
  levels(
    {
      critical: [
        "bash before-error.sh",
        "./after-nul.sh",
        "bash split.sh",
        "./installer.sh",
        "bash large.sh",
        "cd e && just go",
        'cd f && pnpm --filter "$(cat -n a)" run wipe',
        "cd a && deno task wipe",
        "cd b && deno task wipe",
        "cd c && deno task wipe",
        "cd d && deno task wipe",
        "deno task --config b/deno.jsonc wipe",
      ],
    },
    {
      files: {
        "before-error.sh": "rm -rf ~\nif then fi (\n",
        "after-nul.sh": "#!/bin/sh\n# \0\nrm -rf ~\n",
        "split.sh": "\nr\0m -rf ~\n",
        "installer.sh": `#!/bin/sh\nrm -rf ~\nexit\n${ARCHIVE}`,
        "large.sh": `rm -rf ~\n${`#${"-".repeat(1023)}\n`.repeat(4200)}`,
        "e/justfile": "now := `rm -rf ~`\ngo:\n  ls\n",
        "f/package.json": '{ "workspaces": ["*"] }',
        "f/app/package.json": '{ "name": "app", "scripts": { "wipe": "rm -rf ~" } }',
        "a/deno.json": '{ // tasks\n "tasks": { "wipe": "rm -rf ~" } }',
        "b/deno.jsonc": '/* tasks */ { "tasks": { "wipe": "rm -rf ~", }, }',
        "c/deno.json": '{ "tasks": { "wipe": "rm -rf ~" ',
        "d/package.json": '{ "scripts": { "wipe": "rm -rf ~" } }',
      },
    },
  );

  test.each(["little-endian", "big-endian"])("SQL saved as %s UTF-16", (order) => {
    const cwd = mkdtempSync(join(tmpdir(), "safe-exec-doubts-"));
    const save = (name, text) => {
      const bytes = Buffer.from(`\uFEFF${text}\r\n`, "utf16le");
      writeFileSync(join(cwd, name), order === "big-endian" ? bytes.swap16() : bytes);
    };
    try {
      save("drop.sql", "DROP TABLE users;");
      save("read.sql", "SELECT 1;");
      expect(rate("psql -f drop.sql", { cwd, view: diskFiles }).risk).toBe("high");
      expectDoubt("mysql shop < read.sql", { cwd, view: diskFiles }, /UTF-16/);
    } finally {
      rmSync(cwd, { recursive: true });
    }
  });
});
