import { chmodSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shimmedPrograms } from "../../src/setup/shims/programs.js";
import { sandbox } from "../support/sandbox.js";
import { withShims } from "./support.js";

test("the packs, the user's rules and the machine decide which programs get a stand-in", () => {
  const box = sandbox();
  const risky = ["kubectl", "mkfs.btrfs", "python3.14", "rm", "acmectl", "cat"];
  const others = [
    "zsh",
    "node",
    "env",
    "nohup",
    "xargs",
    "grep",
    "head",
    "mkdir",
    "python3-config",
    "gcc",
    "clang",
    "ld",
    "javac",
    "uniq",
    "safe-exec",
    "acme",
  ];
  for (const name of [...risky, ...others]) chmodSync(box.write(`bin/${name}`, ""), 0o755);
  box.write("bin/pulumi", "not executable");
  const rules = [{ risk: "high", program: ["acmectl", "cat", "node"] }];
  const names = shimmedPrograms({ PATH: join(box.work, "bin") }, { rules }).map(({ name }) => name);
  expect([...risky, ...others, "pulumi", "diskutil-gone"].filter((name) => names.includes(name))).toEqual(risky);
});

test("setup shims prints a line that works, and doctor notices a broken stand-in", async () => {
  const box = sandbox();
  const folder = join(box.home, ".openclaw/safe-exec/shims");
  await box.run("safe-exec", ["setup", "shims", "--dry-run"]);
  expect(box.exists(folder)).toBe(false);
  const [line] = /export PATH=.*/.exec((await box.run("safe-exec", ["setup", "shims"])).stdout);
  box.write("src/a.c", "");
  expect((await box.run("/bin/sh", ["-c", `${line}; rm -r src`])).status).toBe(75);

  const before = readdirSync(folder);
  await box.run("safe-exec", ["cleanup"]);
  expect((await box.run("safe-exec", ["setup", "shims"], { env: { PATH: `${folder}:${box.env.PATH}` } })).status).toBe(
    0,
  );
  expect(readdirSync(folder)).toEqual(before);
  expect(await box.run("safe-exec", ["doctor"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("stopped the canary"),
  });

  box.settings("{");
  expect((await box.run("safe-exec", ["doctor"])).stdout).toContain("Mend the guard first");
  box.settings({});

  rmSync(join(folder, "rm"));
  const { status, stdout } = await box.run("safe-exec", ["doctor"]);
  expect([status === 0, stdout]).toEqual([false, expect.stringContaining("did not stop the canary")]);
  await box.terminal("safe-exec", ["setup", "shims", "--remove"]).done;
  expect(box.exists(folder)).toBe(false);
});

test.each([["pathPrepend"], ["path_prepend"]])("setup nanobot keeps the folders in %s", async (key) => {
  const box = sandbox();
  const before = `{\n  "tools": { "exec": { "${key}": "/opt/venv/bin", "timeout": 90 } }\n}\n`;
  const file = box.write("../.nanobot/config.json", before);
  for (const _ of [1, 2]) await box.run("safe-exec", ["setup", "nanobot"]);
  expect(box.read(file)).toBe(before.replace("/opt", `${box.home}/.openclaw/safe-exec/shims:/opt`));
  const { ok, sections } = JSON.parse((await box.run("safe-exec", ["doctor", "--json"])).stdout);
  expect(ok).toBe(true);
  expect(sections.find(({ name }) => name === "nanobot").checks).toContainEqual({
    state: "ok",
    message: "The stand-in for rm stopped the canary.",
  });
  await box.terminal("safe-exec", ["setup", "nanobot", "--remove"]).done;
  expect(box.read(file)).toBe(before);
});

test("the guard's own programs do not go through stand-ins", async () => {
  const box = withShims();
  box.script(join(box.tools, "terraform"), "cat >/dev/null; echo {}");
  const reviewer = box.script("reviewer", "terraform plan");
  box.settings({ requireTerminal: false, reviewer, reviewerFailOpen: true, notify: reviewer });
  box.write("src/a.c", "");
  await box.run("/usr/bin/git", ["init", "-q"]);
  const held = box.agent("git clean -fd");
  await box.decide("approve");
  expect((await held).status).toBe(0);
  expect(new Set(box.log().map(({ command }) => command))).toEqual(new Set(["git clean -fd"]));
});
