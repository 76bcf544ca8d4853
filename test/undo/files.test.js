import fs from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { remember } from "../../src/approval/service/remember.js";
import { review } from "../../src/approval/service/review.js";
import { hasCopy, pruneCopies, restorableIds } from "../../src/recovery/undo/store.js";
import { picture, undoSandbox } from "./support.js";

function tree() {
  const box = undoSandbox();
  box.sh(`
    mkdir -p data/{empty,sub} fresh; echo one > data/a.txt; echo two > data/sub/b.txt; echo new > fresh/a.txt
    head -c 4100000 /dev/urandom > data/large; echo odd > data/$'-new\\nline *'; echo é > data/é
    [ "$(uname)" = Darwin ] || echo bytes > data/$'\\xff'
    ln -s a.txt data/link; ln -s /nowhere data/dangling; ln -s ../fresh data/outward
    chmod 750 data/sub; chmod 755 data/a.txt; chmod 400 data/é; touch -t 202001020304 data/a.txt`);
  return box;
}

describe("restoring", () => {
  test.each([
    "rm -rf data",
    "rm -rf data/*",
    "rm -rf data/sub data/out*/ || true",
    "find data -type f -mtime +3 -delete",
    "rm -rf data; mkdir data; echo other > data/a.txt",
    "chmod -R 777 data",
    "rm -r data/sub; ln -sf large data/link",
    "rm -r data/sub; echo x > data/link; echo y >> data/large; cp fresh/a.txt data/$'-new\\nline *'",
  ])("brings back contents, modes, times and links after %s", async (command) => {
    const box = tree();
    const before = picture(box.work);
    const id = await box.approved(command);
    expect(picture(box.work)).not.toEqual(before);
    expect(await box.undo(id)).toEqual([]);
    expect(picture(box.work)).toEqual(before);
  });

  test("overwrites newer work only when told to, and leaves what the command spared", async () => {
    const box = tree();
    const id = await box.approved("find data -type f -mtime +3 -delete; echo x > data/sub/b.txt");
    box.sh("echo newer | tee data/a.txt data/sub/b.txt > data/large");
    expect(await box.undo(id)).toEqual(["data/a.txt", "data/sub/b.txt"]);
    expect(box.read("data/a.txt") + box.read("data/sub/b.txt")).toBe("newer\nnewer\n");
    await box.undo(id, true);
    expect(box.read("data/a.txt") + box.read("data/sub/b.txt") + box.read("data/large")).toBe("one\ntwo\nnewer\n");
  });

  test.each([
    "rm -rf data",
    "chmod -R 777 data",
    "rm -rf data; mkdir -p data/a.txt; echo inner > data/a.txt/inner; echo file > data/sub",
  ])("a restore after %s keeps what it replaces, and can be undone in turn", async (command) => {
    const box = tree();
    const before = picture(box.work);
    const id = await box.approved(command);
    if (!command.startsWith("chmod")) box.write("data/é", "newer");
    const left = picture(box.work);
    await box.undo(id, true);
    expect(picture(box.work)).toMatchObject(before);
    const { keptAs } = box.log().at(-1);
    expect((await box.run("safe-exec", ["undo"])).stdout).toContain(`${keptAs}  `);
    await box.undo(keptAs, true);
    expect(picture(box.work)).toMatchObject(left);
    if (command === "rm -rf data") expect(picture(box.work)).toEqual(left);
    await box.undo(box.log().at(-1).keptAs, true);
    expect(picture(box.work)).toMatchObject(before);
  });

  test("restores nothing if what it would replace cannot be kept", async () => {
    const box = tree();
    const id = await box.approved("rm -rf data/sub");
    box.write("data/sub/b.txt", "newer");
    onTestFinished(() => vi.restoreAllMocks());
    vi.spyOn(fs, "fsync").mockImplementation((_, done) => done(new Error("no room")));
    await expect(box.undo(id, true)).rejects.toThrow("could not be kept: no room");
    expect(box.read("data/sub/b.txt")).toBe("newer");
  });

  test("mends every name of a file with hard links, or says that it has not", async () => {
    const box = tree();
    box.sh("echo diary > ~/one; ln ~/one ~/two; ln ~/one ~/three; ln data/sub/b.txt twin");
    await box.undo(await box.approved("truncate -s 0 ~/one ~/two"));
    expect(box.sh("cat ~/one ~/two ~/three")).toBe("diary\n".repeat(3));
    const id = await box.approved("rm -rf data/sub");
    const person = box.terminal("safe-exec", ["undo", id, "--yes"]);
    await person.done;
    expect(person.output()).toMatch(/other hard links.*b\.txt/s);
    expect(box.impact(": > ~/one; rm ~/one").undo.possible).toBe("partial");
  });

  test("writes nothing through a parent that has become a symlink", async () => {
    const box = tree();
    const id = await box.approved("rm -rf data/sub");
    box.sh("mv data old; ln -s fresh data");
    const elsewhere = picture(`${box.work}/fresh`);
    expect(await box.undo(id)).toEqual(["data", "data/sub", "data/sub/b.txt"]);
    expect(fs.readlinkSync(`${box.work}/data`)).toBe("fresh");
    await box.undo(id, true);
    expect(box.read("data/sub/b.txt")).toBe("two\n");
    expect(fs.readlinkSync(`${box.work}/data.before-undo`)).toBe("fresh");
    expect(picture(`${box.work}/fresh`)).toEqual(elsewhere);
  });
});

describe("keeping", () => {
  test("a host's grant copies what is there when it is used, and a plain undo takes it back", async () => {
    const box = tree();
    const command = "rm -rf data/sub; echo x > data/a.txt";
    const id = await box.approved(command, { runBy: "host" });
    expect(hasCopy(box.current(), id)).toBe(false);
    box.write("data/sub/late.txt", "late");
    expect((await box.ask(command, "host")).kind).toBe("run");
    box.sh(command);
    expect(await box.undo(id)).toEqual([]);
    expect(box.read("data/sub/late.txt") + box.read("data/a.txt")).toBe("lateone\n");
  });

  test("after a host's call, a change is newer work if it is late, or if the command only deletes", async () => {
    const box = tree();
    const deletion = await box.hosted("rm -rf data/sub");
    box.write("data/sub/b.txt", "mine");
    expect(await box.undo(deletion)).toContain("data/sub/b.txt");
    const writing = await box.hosted("rm -rf data/sub; echo x > data/a.txt");
    box.edit(`${box.state}/undo/${writing}/copy.json`, { at: Date.now() / 1000 - 700 });
    expect(await box.undo(writing)).toEqual(["data/a.txt"]);
  });

  test("every file and folder of a copy is flushed before the command may start", async () => {
    const box = tree();
    await box.approved("rm -rf data", { runBy: "host" });
    const flushed = new Set();
    onTestFinished(() => vi.restoreAllMocks());
    for (const name of ["fsync", "fsyncSync"]) {
      const real = fs[name];
      vi.spyOn(fs, name).mockImplementation((descriptor, ...rest) => {
        flushed.add(fs.fstatSync(descriptor).ino);
        return real(descriptor, ...rest);
      });
    }
    await box.ask("rm -rf data", "host");
    const store = `${box.state}/undo`;
    const names = [".", "..", ...fs.readdirSync(store, { recursive: true })];
    expect(names.length).toBeGreaterThan(10);
    expect(names.filter((name) => !flushed.has(fs.statSync(`${store}/${name}`).ino))).toEqual([]);
  });

  test("each run under a standing approval has its copy, and is held if it cannot have it", async () => {
    const box = tree();
    const command = "rm -rf data/sub";
    const { queue, entry } = await box.ask(command);
    const shown = review(queue, entry.request.id, { cwd: box.work, env: box.env });
    remember(shown, "command", box.current(), "user", box.impact(command).undo);
    for (const text of ["first", "second"]) {
      box.write("data/sub/b.txt", text);
      expect((await box.run("safe-exec", [command])).status).toBe(0);
      expect(box.exists("data/sub")).toBe(false);
      await box.undo(box.log().at(-1).keptAs);
      expect(box.read("data/sub/b.txt")).toBe(text);
    }
    box.settings({ undoMegabytes: 0.000001 });
    expect((await box.ask(command)).kind).toBe("request");
  });

  test("a host is refused when the copy would outlast its hook's deadline, and keeps its grant", async () => {
    const box = tree();
    await box.approved("rm -rf data", { runBy: "host" });
    const { copyFileSync } = fs;
    const clock = vi.spyOn(performance, "now");
    onTestFinished(() => vi.restoreAllMocks());
    vi.spyOn(fs, "copyFileSync").mockImplementation((...args) => {
      clock.mockReturnValue(performance.now() + 3000);
      copyFileSync(...args);
    });
    const deadline = performance.now() + 3000;
    await expect(box.ask("rm -rf data", "host", { deadline })).rejects.toThrow("it would take too long");
    expect(restorableIds(box.current())).toEqual([]);
    vi.restoreAllMocks();
    expect((await box.ask("rm -rf data", "host")).kind).toBe("run");
    expect(restorableIds(box.current())).toHaveLength(1);
  });

  test.each([
    ["the store cannot be written", (box) => box.write(`${box.state}/undo`, "")],
    ["the target has outgrown the limit", (box) => box.write("data/sub/more", "x".repeat(2000))],
  ])("a promised copy that fails stops the command: %s", async (_, spoil) => {
    const box = tree();
    box.settings({ undoMegabytes: 0.001 });
    const run = box.approved("rm -rf data/sub", { meanwhile: () => spoil(box) });
    await expect(run).rejects.toMatchObject({ status: 74, message: expect.stringContaining("copy for undo") });
    expect(box.exists("data/sub/b.txt")).toBe(true);
    expect(box.events()).toEqual(["approval_requested", "approved", "denied"]);
  });

  test.each([
    ["rm -rf data", { undoMegabytes: 1 }],
    ["rm -rf data", { undo: false }],
    ["shred data/a.txt; rm -rf data", {}],
  ])("%s runs without a copy under %o", async (command, settings) => {
    const box = tree();
    box.settings(settings);
    await box.approved(command);
    expect([box.exists("data"), box.exists(`${box.state}/undo`)]).toEqual([false, false]);
  });

  test("copies are private, share nothing with live files, and go when their time is up", async () => {
    const box = tree();
    const id = await box.approved("TOKEN=hunter2 rm -rf data");
    const folder = `${box.state}/undo/${id}`;
    for (const name of fs.readdirSync(folder, { recursive: true })) {
      const stats = fs.lstatSync(`${folder}/${name}`);
      expect([stats.mode & 0o077, stats.isFile() ? stats.nlink : 1], name).toEqual([0, 1]);
    }
    expect(box.read(`${folder}/copy.json`)).not.toContain("hunter2");
    box.edit(`${folder}/copy.json`, { at: Date.now() / 1000 - 2 * 86_400 });
    expect(pruneCopies(box.current())).toBe(0);
    box.settings({ undoDays: 1 });
    expect(pruneCopies(box.current())).toBe(1);
    expect(restorableIds(box.current())).toEqual([]);
  });
});
