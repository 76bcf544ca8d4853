// A stand-in checks its lease in bash, which is the one yes that does not come from `decide`.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decisionOn } from "../../src/core/decide/decide.ts";
import { rate } from "../../src/core/judge/rate.ts";
import { fill, wantedFiles } from "../../src/setup/shims/folder.ts";
import { machineOf, withShims } from "../shims/support.js";

const PROGRAMS = ["rm", "rm -rf", "mv", "cp", "cp -r", "ln -sf", "chmod 777", "chmod -R 000"];
const PATHS = [
  ...[".", "./", "..", "src", "src/", "src/a.c", "src/..", "src/../..", "new/deep", "data.db", ".env", ".git"],
  ...[
    ".git/config",
    ".git/hooks/pre-commit",
    ".safe-exec.json",
    ".claude/settings.json",
    ".claude",
    "link",
    "link/",
    "link/one",
  ],
  ...["../letters", "../letters/one", "../.ssh/id_rsa", "../project", "/etc/hosts"],
];

test("whatever a lease lets through, decide would", async () => {
  const box = withShims();
  for (const path of ["src/a.c", "data.db", ".env", ".git/config", ".claude/settings.json", "../letters/one"]) {
    box.write(path, "1");
  }
  symlinkSync("../letters", join(box.work, "link"));
  // The programs only note that they were reached. The guard answers once, which gives the lease, and then refuses.
  for (const name of ["rm", "mv", "cp", "ln", "chmod"]) box.script(join(box.tools, name), 'echo "$CALL" >> reached');
  const once = `[ -e asked ] && exit 75\n: > asked\nexec ${process.execPath} "$@"`;
  const machine = {
    ...machineOf({ ...box, env: { ...box.env, PATH: box.plainPath } }),
    node: box.script("once", once),
  };
  fill(machine, wantedFiles(machine));

  const path = fc.constantFrom(...PATHS);
  const pairs = fc.sample(fc.tuple(fc.constantFrom(...PROGRAMS), path, path), { seed: 11, numRuns: 80 });
  const calls = [...PATHS.map((each) => `rm -rf ${each}`), ...pairs.map((words) => words.join(" "))];
  box.script("build", ["rm -f first", ...calls.map((call) => `CALL='${call}' ${call}`)].join("\n"));
  await box.agent("./build");

  const leased = box.read("reached").split("\n").filter(Boolean);
  const terms = { nestedIn: box.work };
  const decision = (command) => {
    const verdict = rate({ command, cwd: box.work, env: box.env, input: { kind: "none" }, terms }, machine.settings);
    return decisionOn(verdict, machine.settings.policy);
  };
  expect(leased).toContain("rm -rf src");
  expect(leased.filter((call) => decision(call) !== "run")).toEqual([]);
});
