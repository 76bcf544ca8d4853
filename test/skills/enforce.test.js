import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { skillFindings } from "../../src/checks/skills/index.js";
import { draftPin, storePin } from "../../src/checks/skills/pinning.js";
import { rate } from "../../src/core/judge/rate.js";
import { loadSettings } from "../../src/core/settings/load.js";
import { needsBubblewrap, reached, WRITE_PROBE } from "../confine/support.js";
import { unread } from "../support/unread.js";
import { skillSandbox, skillText } from "./support.js";

/** Rates only. Gives the capabilities that were gone beyond, or the rules of the holds. */
async function judged(box, command, skill) {
  const settings = loadSettings(box.env, box.work);
  const subject = { command, cwd: box.work, env: box.env, input: { kind: "none" } };
  const findings = skillFindings({ ...subject, skill, verdict: rate(subject, settings), settings });
  return findings.map(({ rule, violation }) => violation?.capability ?? rule);
}

async function pin(box, folder) {
  await storePin(loadSettings(box.env, box.work).locations, draftPin(folder, "user"), "user");
}

const MANIFEST = {
  programs: ["curl", "git", "ssh", "python3"],
  writes: ["out", "~/notes/*.md", "{baseDir}/data"],
  hosts: ["*.example.com"],
  secrets: ["NOTES_TOKEN"],
};

test.for([
  ['curl -u "$NOTES_TOKEN" https://API.example.com:8443/a | head > out/a 2>/dev/null', []],
  ["echo a > ~/notes/a.md; echo b > /tmp/b; git commit -m 'see https://example.org'", []],
  ["wget -O- https://api.example.com", ["programs"]],
  ["/tmp/curl --version", ["programs"]],
  ["curl https://api.example.com@example.org/", ["hosts"]],
  ["curl https://api.example.com.example.org/", ["hosts"]],
  ["git clone git@example.org:a.git", ["hosts", "writes"]],
  ["ssh -p 22 user@example.org uptime", ["hosts"]],
  ["echo a > /dev/tcp/example.org/80", ["hosts"]],
  ["echo a > out/../a", ["writes"]],
  ["echo a > outer", ["writes"]],
  ["echo a > ~/notes/a.sh", ["writes"]],
  ["cat ~/.ssh/id_rsa", ["secrets"]],
  ["echo $GITHUB_TOKEN", ["secrets"]],
  ['curl "$(git config a.url)"', ["skill.unchecked"]],
])("under --skill, %s", async ([command, expected]) => {
  const box = skillSandbox();
  box.install("notes", MANIFEST);
  expect(await judged(box, command, "notes")).toEqual(expected);
  expect(await judged(box, command)).toEqual([]);
});

test("running a file in a skill's folder belongs to the skill, and reading one does not", async () => {
  const box = skillSandbox();
  const folder = box.install("notes", MANIFEST, "", { "a.sh": "#!/bin/sh\ncurl example.org", "b.py": "", c: "\0" });
  expect(await judged(box, `cd ${folder} && ./a.sh`)).toEqual(["hosts"]);
  expect(await judged(box, `python3 ${folder}/b.py > a`)).toEqual(["writes"]);
  expect(await judged(box, `${folder}/c > a`)).toEqual(["writes"]);
  expect(await judged(box, "safe-exec --reason why --skill notes jq .")).toEqual(["programs"]);
  expect(await judged(box, `cat ${folder}/a.sh > a`)).toEqual([]);
});

test("the user supplies a manifest or narrows one, and cannot widen one", async () => {
  const box = skillSandbox();
  box.install("bare");
  box.install("notes", MANIFEST);
  expect(await judged(box, "jq . > a", "bare")).toEqual([]);
  box.settings({ skills: { bare: { programs: ["jq"] }, notes: { programs: ["curl", "jq"] } } });
  expect(await judged(box, "jq . > a", "bare")).toEqual(["writes"]);
  expect(await judged(box, "curl a.example.com > out/a", "notes")).toEqual([]);
  expect(await judged(box, "git status; jq .", "notes")).toEqual(["programs", "programs"]);
});

test("a manifest that cannot be read holds the skill's commands", async () => {
  const box = skillSandbox();
  box.install("notes", { hosts: "example.com" });
  expect(await judged(box, "true", "notes")).toEqual(["skill.unreadable"]);
});

test.for([
  ["an edit", (box, folder) => box.write(`${folder}/a.sh`, "echo other"), ["skill.changed"]],
  ["a new file", (box, folder) => box.write(`${folder}/lib/b.py`, ""), ["skill.changed"]],
  ["a new name", (box, folder) => box.write(`${folder}/SKILL.md`, skillText("other")), ["skill.changed"]],
  ["losing SKILL.md", (_, folder) => rmSync(`${folder}/SKILL.md`), ["skill.changed"]],
  ["its declared data", (box, folder) => box.write(`${folder}/data/state.json`, "{}"), []],
])("a pinned skill after %s", async ([, change, expected]) => {
  const box = skillSandbox();
  const folder = box.install("notes", MANIFEST, "", { "a.sh": "echo hello" });
  await pin(box, folder);
  change(box, folder);
  expect(await judged(box, `sh ${folder}/a.sh`)).toEqual(expected);
  expect(await judged(box, "true", "notes")).toEqual(expected);
});

test("code in a pinned skill's data folder, or in a copy under its name, is held", async () => {
  const box = skillSandbox();
  const folder = box.install("notes", MANIFEST);
  await pin(box, folder);
  expect(await judged(box, `sh ${box.write(`${folder}/data/a.sh`, "")}`)).toEqual(["skill.changed"]);
  box.write("skills/notes/SKILL.md", skillText("notes"));
  expect(await judged(box, `sh ${box.write("skills/notes/a.sh", "")}`)).toEqual(["skill.changed"]);
});

test("a violation is denied and logged; a person pins, and a change is held until they pin again", async () => {
  const box = skillSandbox();
  const script = join(box.install("notes", {}, "", { "a.sh": "echo one" }), "a.sh");
  const denied = await box.run("safe-exec", ["--skill", "notes", "echo a > a"]);
  expect(denied).toMatchObject({ status: 77, stderr: expect.stringContaining("writes ./a") });
  expect(box.exists("a")).toBe(false);
  expect(box.log()).toMatchObject([{ event: "violation", skill: "notes", capability: "writes" }]);
  expect((await box.run("safe-exec", ["audit"])).stdout).toContain("(skill notes, writes)");

  expect((await box.run("safe-exec", ["skills", "pin", "notes", "--yes"])).status).toBe(77);
  const asked = box.terminal("safe-exec", ["skills", "pin", "notes"]);
  await asked.shows("Pin notes? [y/N]");
  asked.type("y\n");
  expect((await asked.done).status).toBe(0);
  expect(box.log().at(-1)).toMatchObject({ event: "pinned", pinned: true, skill: "notes" });

  box.write(script, "echo two");
  expect(await box.run("safe-exec", [script])).toMatchObject({
    status: 75,
    stderr: expect.stringContaining("a.sh was edited"),
  });
  expect((await box.run("safe-exec", ["skills", "list"])).stdout).toMatch(/notes +declared +changed/);
  await box.terminal("safe-exec", ["skills", "pin", "--yes"]).done;
  expect(await box.run("safe-exec", [script])).toMatchObject({ status: 0, stdout: "two\n" });
  await box.terminal("safe-exec", ["skills", "unpin", "notes"]).done;
  expect(JSON.parse((await box.run("safe-exec", ["skills", "list", "--json"])).stdout)).toMatchObject([
    { pin: "unpinned" },
  ]);
});

test("the kernel holds a skill to its writes and to no network; only a pin opens more than the workspace", async (context) => {
  needsBubblewrap(context);
  const box = skillSandbox();
  const server = createServer((each) => each.end()).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const probe = `${WRITE_PROBE}\nrequire("net").connect(${server.address().port}, "127.0.0.1", () => console.log("network")).on("error", () => {})`;
  const manifest = { programs: ["node"], writes: ["out", "~/notes"] };
  const folder = box.install("notes", manifest, "", { "a.cjs": unread(probe) });
  const notes = join(box.home, "notes/a");
  const paths = ["out/a", notes, "a", join(box.home, ".cache/a"), `${folder}/a`];
  const run = () => reached(box, probe, paths, { script: `${folder}/a.cjs`, args: ["--confine"] });

  expect(await run()).toEqual(["out/a"]);
  box.install("notes", { ...manifest, hosts: ["localhost"] });
  await pin(box, folder);
  expect(await run()).toEqual(["out/a", notes, "network"]);
});

test("a script that misses a folder which only a pin would create is told so", async (context) => {
  needsBubblewrap(context);
  const box = skillSandbox();
  const folder = box.install("notes", { writes: ["~/notes"] }, "", { "a.sh": "echo a > ~/notes/a" });
  const { stderr } = await box.run("safe-exec", ["--confine", `${folder}/a.sh`]);
  expect(stderr).toContain("only once it is pinned");
});
