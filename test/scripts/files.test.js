import { expect, test } from "vitest";
import { scriptDigests } from "../../src/model/sameness.ts";
import { rateWith } from "./support.js";

const PYTHON = "#!/usr/bin/env python3\nimport shutil\nshutil.rmtree('/srv/data')\n";
const NODE = "#!/usr/bin/env -S npx tsx\nrequire('fs').rmSync('/srv/data', { recursive: true })\n";
const files = {
  "a.py": PYTHON,
  "ops/__main__.py": PYTHON,
  "src/shop/reset.py": PYTHON,
  "a.js": NODE,
  "a.ts": NODE,
  "package.json": '{ "main": "a.js", "scripts": { "go": "tsx a.ts" } }',
  "node_modules/kit/cli.js": NODE,
  ".venv/bin/kit": PYTHON,
};
const reasons = ({ findings }) => findings.map(({ reason }) => reason).join();

test.each([
  ...[
    "./a.py",
    "python3 -u a.py",
    "python < a.py",
    "python -m a",
    "python -m ops",
    "python ops",
    "python -m shop.reset",
  ],
  ...[
    "uv run a.py",
    "uv run --with x python a.py",
    "poetry run python a.py",
    ".venv/bin/python a.py",
    "python -c 'import a'",
  ],
  ...[
    "./a.ts",
    "node a",
    "node .",
    "node --env-file .env a.js",
    "node -r ./a.js -e 1",
    "npx tsx a.ts",
    "npx ts-node -P x.json a.ts",
  ],
  ...["tsx watch a.ts", "bun a.ts", "bun run a.ts", "deno run -A a.ts", "deno -A a.ts", "npm run go", "yarn node a.js"],
])("%s is followed", (command) => {
  expect(rateWith(command, files).findings[0]).toMatchObject({ rule: "files.delete-outside", target: "/srv/data" });
});

test.each(["node node_modules/kit/cli.js", ".venv/bin/kit"])(
  "%s is an installed package, and is not read",
  (command) => {
    const verdict = rateWith(command, files);
    expect([verdict.decision, verdict.scripts]).toEqual(["run", []]);
    expect(reasons(verdict)).toMatch(/installed package/);
  },
);

test("a finding names the imported file and its line, and editing that file changes what is approved", () => {
  const project = {
    "main.py": "from lib import go\ngo('/srv/data')",
    "lib.py": "import shutil\n\ndef go(d):\n  shutil.rmtree(d)",
  };
  const verdict = rateWith("python3 main.py", project);
  expect(verdict.findings[0]).toMatchObject({ file: "/home/user/project/lib.py", line: 4, text: "shutil.rmtree(d)" });
  const edited = rateWith("python3 main.py", { ...project, "lib.py": `${project["lib.py"]}\n# more` });
  expect(scriptDigests(edited)[0]).toEqual(scriptDigests(verdict)[0]);
  expect(scriptDigests(edited)[1]).not.toEqual(scriptDigests(verdict)[1]);
});

test("a list of targets is among what was read", () => {
  const project = { "a.py": "import os\nfor line in open('old.txt'): os.remove(line.strip())", "old.txt": "/srv/a\n" };
  expect(rateWith("python3 a.py", project).scripts.at(-1).text).toBe("/srv/a\n");
});

test("a file saved with a byte order mark, tabs and CRLF reads like a clean one", () => {
  const text = "\uFEFFimport shutil\r\nif True:\r\n\tshutil.rmtree('/srv/data')\r\n";
  expect(rateWith("python3 a.py", { "a.py": text }).findings).toMatchObject([{ target: "/srv/data", line: 3 }]);
});

test("a syntax error is a doubt, and the rest is still rated", () => {
  const verdict = rateWith("python3 a.py", { "a.py": `${PYTHON}def broken(:\n` });
  expect(verdict.decision).toBe("hold");
  expect(reasons(verdict)).toMatch(/cannot be parsed at line 4/);
});

test.each([
  ["node", "a.js", 'eval(require("zlib").inflateSync(packed).toString())'],
  ["node", "a.js", 'new Function("require", source)(require)'],
  ["node", "a.js", "require(plugins.pick())"],
  ["node", "a.mjs", "await import(plugins.pick())"],
  ["node", "a.js", 'require("child_process").execSync(plan.next())'],
  ["python3", "a.py", "import zlib\nexec(zlib.decompress(packed))"],
  ["python3", "a.py", "import importlib\nimportlib.import_module(pick()).go()"],
  ["python3", "a.py", "import subprocess\nsubprocess.run(pick())"],
])("%s %s: what is worked out as it runs is a doubt: %j", (interpreter, name, text) => {
  const { decision, findings } = rateWith(`${interpreter} ${name}`, { [name]: text });
  expect([decision, findings.map(({ rule }) => rule)]).toEqual(["run", ["strict.unknown"]]);
});

test("past the size limit a file is a doubt, and inline code is held", () => {
  const text = `x = '${"a".repeat(300_000)}'`;
  expect(reasons(rateWith("python3 a.py", { "a.py": text }))).toMatch(/larger than 256 KiB/);
  expect(rateWith("python3 a.py", { "a.py": text }, { policy: { strict: true } }).decision).toBe("hold");
  expect(rateWith(`python3 <<'E'\n${text}\nE`).decision).toBe("hold");
});

const levels = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");

test.each([
  ["calls that double", `def f0(): pass\n${levels(40, (i) => `def f${i + 1}(): f${i}(); f${i}()`)}\nf40()`],
  ["nested loops", `a = list('x')\n${levels(40, (i) => `${" ".repeat(i)}for x in [1, 2, 3]:`)}\n${" ".repeat(40)}pass`],
  ["strings and lists that double", `a = 'x'; b = [1]\n${levels(60, () => "a = a + a; b = b + b + [b]")}\nprint(a, b)`],
  ["deep brackets", `a = ${"[".repeat(2000)}${"]".repeat(2000)}`],
  ["a list that holds itself", "a = []; a.append(a); import os; os.remove(a); send(a)"],
])("what comes after %s is still seen", (_, text) => {
  const { findings } = rateWith("python3 a.py", { "a.py": `${text}\n${PYTHON}` });
  expect(findings.filter(({ risk }) => risk !== "low")).toMatchObject([{ target: "/srv/data" }]);
});
