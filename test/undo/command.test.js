import fs from "node:fs";
import { expect, test } from "vitest";
import { withCommand } from "./workspace.js";

test("a person sees the plan, and is asked apart about newer work", async () => {
  const box = withCommand({ "papers/thesis": "years", "papers/notes\x1b[2J": "old" });
  const { id } = box.ran("rm -r papers");
  box.write("papers/notes\x1b[2J", "newer");
  const person = box.person([id.slice(-5)]);
  await person.shows("Restore?");
  expect(person.output()).toMatch(/bring back +~\/app\/papers\/thesis.*newer work.*notes\\x1b\[2J/s);
  person.type("y\r");
  await person.shows("Overwrite");
  person.type("\r");
  expect((await person.done).status).toBe(75);
  expect([box.read("papers/thesis"), box.read("papers/notes\x1b[2J")]).toEqual(["years", "newer"]);
  expect(box.log().at(-1)).toMatchObject({ event: "undone", requestId: id, skipped: 1, keptAs: box.history()[0].id });

  expect((await box.cli(["--session", "one", "--to", "../aside"])).status).toBe(0);
  expect(box.read("../aside/papers/notes\x1b[2J")).toBe("old");
  expect((await box.cli(["--session", "one", "--yes", "--overwrite"], { cwd: "/" })).status).toBe(0);
  expect(box.read("papers/notes\x1b[2J")).toBe("old");
});

test("the plan says that packed refs go back", async () => {
  const box = withCommand({ a: "a" });
  box.sh("git init -q; git add a; git commit -qm start; git branch side; git pack-refs --all");
  const { id } = box.ran("git branch -qD side");
  expect((await box.cli([id, "--yes"])).stderr).toMatch(/wind back +~\/app\/\.git \(packed refs\)/);
  expect(box.sh("git branch --list side")).toContain("side");
});

test("the log is newest first, and selects by path, session and time", async () => {
  const box = withCommand({ "src/a": "a", b: "b" });
  const [first, second] = [box.ran("rm src/a", { session: "early" }), box.ran("rm b")];
  const ids = async (...args) => JSON.parse((await box.cli([...args, "--json"])).stdout).map(({ id }) => id);
  expect(await ids("log")).toEqual([second.id, first.id]);
  expect(await ids()).toEqual([first.id, second.id]);
  expect(await ids("log", "src", "--session", "ear")).toEqual([first.id]);
  expect(await ids("log", "--since", new Date(second.started).toISOString())).toEqual([second.id]);
  expect((await box.cli(["--session", "nobody", "--yes"])).status).toBe(66);
  expect(await box.cli([first.id, "--only", "b"])).toMatchObject({
    status: 66,
    stderr: expect.stringContaining("--only"),
  });
  expect((await box.cli(["--session", "", "--yes"])).status).toBe(64);
});

test("show gives a diff of text, words for the rest, and secrets only to a person who asks", async () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  const box = withCommand({
    text: "one\n\ttwo\n",
    image: "\0",
    run: "",
    ".env": "COLOUR=hunter2\n",
    "db.key": "hunter3\n",
  });
  const { id } = box.ran(
    `printf 'one\\n\\033[2J ${token}\\n' > text; echo >> image; chmod 755 run; ln -s text link; rm .env; mv db.key plain`,
  );
  const agent = { env: { CLAUDECODE: "1" } };
  const { stdout } = await box.cli(["show", id], agent);
  expect(stdout).toContain("@@ -1,2 +1,2 @@\n one\n-\ttwo\n+\\x1b[2J ");
  expect(stdout).toMatch(/image: changed.*binary.*link: created: a link to text.*run: mode 644 to 755/s);
  expect(stdout).not.toMatch(/hunter|a1B2a1B2/);
  expect((await box.cli(["show", id, "--reveal"], agent)).status).toBe(77);
  expect((await box.cli(["show", id, "--reveal"])).stdout).toContain("-COLOUR=hunter2");
});

test("an agent can neither restore nor erase, and a person can forget a path", async () => {
  const box = withCommand({ ".env": "KEY=hunter2", b: "b" });
  const { id } = box.ran("rm .env b");
  for (const args of [[id], ["--since", "1h"], [id, "--drop"], [id, "--to", "out"], ["forget", ".env"]]) {
    expect((await box.cli([...args, "--yes"], { env: { CLAUDECODE: "1" } })).status, args.join(" ")).toBe(77);
  }
  expect(fs.readdirSync(box.root)).toEqual([]);
  expect((await box.cli(["forget", ".env"], { input: "\n" })).status).toBe(75);
  expect((await box.cli(["forget", ".env", "--yes"])).stderr).toContain("Deleted 1 kept version");
  expect(box.sh("grep -rl hunter2 ~ || true")).toBe("");
  const { status, stderr } = await box.cli([id, "--yes"]);
  expect([status, stderr, box.read("b")]).toEqual([74, expect.stringContaining("forgotten on request"), "b"]);
});

test("what is forgotten goes under its other names too, which the person hears first", async () => {
  const box = withCommand({ "keys/.env": "KEY=hunter2", "keys/empty": "", blank: "" });
  box.ran("cp keys/.env copy; mv keys/.env moved");
  const { id } = box.ran("rm copy moved blank");
  const { status, stderr } = await box.cli(["forget", "keys"], { input: "y\n" });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/same content is kept as copy, moved, .*for good\?/s)]);
  expect(box.sh("grep -rl hunter2 ~ || true")).toBe("");
  expect(box.attempt({ id }).failures).toHaveLength(2);
  expect(box.exists("blank")).toBe(true);
});

test("a damaged copy from version 1.0 gets a message, stays, and hides no step", async () => {
  const box = withCommand({ a: "a" });
  const { id } = box.ran("rm a");
  box.write("../.openclaw/safe-exec/undo/req_1_1/copy.json", "{");
  const { stdout, stderr } = await box.cli([]);
  expect([stdout, stderr]).toEqual([expect.stringContaining(id), expect.stringContaining("not valid JSON")]);
  expect(box.exists("../.openclaw/safe-exec/undo/req_1_1/copy.json")).toBe(true);
});

test("a large folder hides nothing else in the plan, and a no restores nothing", async () => {
  const box = withCommand({ notes: "n" });
  box.sh("mkdir big; touch big/{1..60}");
  const { id } = box.ran("rm -r big notes");
  const { status, stderr } = await box.cli([id], { input: "n\n" });
  expect(stderr).toMatch(/bring back +~\/app\/big\/ \(and 60 paths in it\)\n +bring back +~\/app\/notes\n/);
  expect([status, fs.readdirSync(box.root)]).toEqual([75, []]);
});

test("what changes between calls is nobody's step, and can still be taken back", async () => {
  const box = withCommand({ a: "a", b: "b", c: "c" });
  const listed = async (...args) => JSON.parse((await box.cli(["log", ...args, "--json"])).stdout).map(({ id }) => id);
  const first = box.ran("rm a");
  fs.rmSync(box.at("b"));
  const second = box.ran("touch d");
  fs.rmSync(box.at("c"));
  expect(await listed()).toEqual([second.id, first.id]);

  await box.cli(["--since", "1h", "--yes"]);
  expect(["a", "b", "c"].map((name) => fs.existsSync(box.at(name)))).toEqual([true, false, false]);
  for (const name of ["b", "c"]) {
    const [id] = await listed(name, "--between");
    expect([(await box.cli([id, "--only", name, "--yes"])).status, box.read(name)]).toEqual([0, name]);
  }
});
