import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { undoneIn } from "../../src/recovery/restore/select.js";
import { workspace } from "./workspace.js";

function tree() {
  const box = workspace();
  box.sh(`
    mkdir -p data/{empty,sub} fresh; echo one > data/a.txt; echo two > data/sub/b.txt; echo new > fresh/a.txt
    echo odd > data/$'-new\\nline *'; echo é > data/é; [ "$(uname)" = Darwin ] || echo bytes > data/$'\\xff'
    ln -s a.txt data/link; ln -s /nowhere data/dangling; ln -s ../fresh data/outward
    chmod 750 data/sub; chmod 755 data/a.txt; chmod 400 data/é; touch -t 202001020304 data/a.txt`);
  return box;
}

test.each([
  "rm -rf data",
  "mv data moved",
  "chmod -R 777 data",
  "rm -r data; ln -s fresh data",
  "rm -r data/sub data/a.txt; mkdir -p data/a.txt/in; echo x > data/sub; ln -sf é data/link",
  "cd ..; rm -r app",
])("%s goes back with contents, modes, times and links, and so does the restore", (command) => {
  const box = tree();
  const [before, time] = [box.picture(), fs.statSync(box.at("data/a.txt")).mtimeMs];
  const step = box.ran(command);
  const left = box.exists(".") && box.picture();
  const restoring = box.undo(step);
  expect([box.picture(), fs.statSync(box.at("data/a.txt")).mtimeMs]).toEqual([before, time]);
  expect([box.undo(step).id, [...undoneIn(box.history())]]).toEqual([undefined, [step.id]]);
  box.undo(restoring);
  expect([box.exists(".") && box.picture(), [...undoneIn(box.history())]]).toEqual([left, [restoring.id]]);
});

describe("what other tools' restores have lost", () => {
  test("files that the step did not change stay, even in a folder that it made", () => {
    const box = tree();
    const step = box.ran("mkdir out; echo x > out/log; echo x > data/a.txt");
    box.sh("echo results | tee out/results untracked > data/sub/b.txt");
    expect(box.attempt(step, true)).toMatchObject({ failures: [], notes: ["out: it holds files that stay"] });
    expect(box.sh("ls out; cat untracked data/sub/b.txt data/a.txt")).toBe("results\nresults\nresults\none\n");
  });

  test("one session is undone without the other", () => {
    const box = tree();
    box.ran("rm data/a.txt", { session: "mine" });
    box.ran("echo theirs > fresh/a.txt", { session: "theirs" });
    box.ran("rm -r data/sub", { session: "mine" });
    box.undo({ session: "mine" });
    expect(box.sh("cat data/a.txt data/sub/b.txt fresh/a.txt")).toBe("one\ntwo\ntheirs\n");
  });

  test("a change that a step of another session may have made is asked about", () => {
    const box = tree();
    const mine = box.open({ session: "mine" });
    box.sh("rm data/a.txt");
    const theirs = box.ran("echo theirs > fresh/a.txt", { session: "theirs" });
    box.close(mine);
    expect(box.attempt({ session: "mine" }).doubts).toEqual([
      `fresh/a.txt: ${theirs.id} of session theirs ran at the same time, and may have made this change`,
    ]);
    expect(box.sh("cat data/a.txt fresh/a.txt")).toBe("one\ntheirs\n");
  });

  test("calls of one session that ran side by side go back without a question", () => {
    const box = tree();
    const first = box.open();
    box.sh("echo 1 > data/a.txt");
    box.ran("echo 2 > data/a.txt");
    box.sh("echo 3 > data/a.txt");
    box.close(first);
    box.undo({ session: "one" });
    expect(box.read("data/a.txt")).toBe("one\n");
  });

  test("the disk is compared before the plan, and again before each write", () => {
    const box = tree();
    const step = box.ran("echo x | tee data/a.txt data/sub/b.txt > fresh/a.txt");
    box.write("data/a.txt", "before the plan");
    const proposal = box.plan(step);
    box.write("fresh/a.txt", "after the plan");
    expect(() => box.carryOut(proposal)).toThrow("it has changed in the meantime");
    expect(box.attempt(step).doubts).toEqual(["data/a.txt: it has changed since", "fresh/a.txt: it has changed since"]);
    expect(box.sh("cat data/sub/b.txt data/a.txt fresh/a.txt")).toBe("two\nbefore the planafter the plan");

    const late = box.plan(box.ran("rm data/sub/b.txt"));
    box.write("data/sub/b.txt", "mine");
    expect(box.carryOut(late).failures).toEqual(["data/sub/b.txt: it has changed in the meantime"]);
    expect(box.read("data/sub/b.txt")).toBe("mine");
  });

  test("a file that had no copy is not taken for one that did not exist, and the rest comes back", () => {
    const box = workspace({ large: "x".repeat(200_000), small: "s" }, { undoMegabytes: 0.1 });
    const step = box.ran("echo edited | tee -a large > small");
    expect(box.attempt(step, true).failures).toEqual(["large: it has no copy, because it is over the limit on size"]);
    expect([box.read("large").length, box.read("small"), undoneIn(box.history()).size]).toEqual([200_007, "s", 0]);
  });

  test("a new file that had no copy goes only on request, and is kept first", () => {
    const box = workspace({}, { undoMegabytes: 0.1 });
    const step = box.ran("head -c 200000 /dev/urandom > results");
    const left = box.picture();
    expect([box.attempt(step).doubts.length, box.picture()]).toEqual([1, left]);
    const restoring = box.undo(step, true);
    expect(box.exists("results")).toBe(false);
    box.undo(restoring);
    expect(box.picture()).toEqual(left);
  });

  test.each([
    ["damaged", (file) => fs.writeFileSync(file, "rot")],
    ["no longer in the history", (file) => fs.rmSync(file)],
  ])("a copy that is %s is no success, and replaces nothing", (cause, spoil) => {
    const box = workspace({ notes: "old" });
    const step = box.ran("echo new > notes");
    spoil(`${box.store.contents}/${step.changes[0].before.hash}`);
    expect(box.attempt(step).failures).toEqual([`notes: its copy is ${cause}`]);
    expect(box.sh("ls -A; cat notes")).toBe("notes\nnew\n");
  });

  test("planning writes nothing, and restoring back and forth keeps each content once", () => {
    const box = tree();
    let step = box.ran("rm -r data/sub; echo x > data/a.txt");
    const stamps = () => box.sh("find . -exec ls -ldi --full-time {} +");
    const [before, contents] = [stamps(), fs.readdirSync(box.store.contents)];
    box.plan(step);
    expect(stamps()).toBe(before);
    for (let round = 0; round < 4; round++) step = box.undo(step);
    expect(fs.readdirSync(box.store.contents)).toEqual(contents);
  });
});

test("an edit between two steps comes back, and goes only on request", () => {
  const box = tree();
  box.ran("echo agent > data/a.txt");
  box.write("data/a.txt", "owner");
  box.ran("rm data/a.txt");
  expect(box.attempt({ session: "one" }).doubts).toEqual(["data/a.txt: it was changed between two of the steps"]);
  expect(box.read("data/a.txt")).toBe("owner");
  const restoring = box.undo({ session: "one" }, true);
  expect(box.read("data/a.txt")).toBe("one\n");
  box.undo(restoring);
  expect(box.read("data/a.txt")).toBe("owner");
});

test("a mode goes back without undoing a later edit", () => {
  const box = tree();
  const step = box.ran("chmod 600 data/a.txt");
  box.write("data/a.txt", "later");
  box.undo(step);
  expect([box.read("data/a.txt"), fs.statSync(box.at("data/a.txt")).mode & 0o777]).toEqual(["later", 0o755]);
});

test("a time and a path narrow the restore, which makes the folders that it needs", () => {
  const box = tree();
  box.ran("rm fresh/a.txt");
  const { started } = box.ran("rm -r data");
  box.undo({ since: started, only: "data/sub/b.txt" });
  expect(Object.keys(box.picture()).sort()).toEqual([".", "./data", "./data/sub", "./data/sub/b.txt", "./fresh"]);
  expect(box.picture()["./data/sub"]).toBe("750 folder");
});

test("nothing is written through a link that has taken a folder's place", () => {
  const box = tree();
  const step = box.ran("rm data/a.txt; echo new > data/made");
  const early = box.plan(box.ran("rm data/sub/b.txt"));
  box.sh("mv data old; ln -s fresh data; echo new > fresh/made; mkdir fresh/sub");
  const linked = box.picture();
  expect(box.carryOut(early).failures).toEqual(["data/sub/b.txt: a folder above it has become a link"]);
  expect(box.attempt(step).doubts).toEqual(["data: a link has taken this folder's place"]);
  expect(box.picture()).toEqual(linked);
  const restoring = box.undo(step, true);
  expect(box.sh("cat data/a.txt fresh/a.txt fresh/made")).toBe("one\nnew\nnew\n");
  box.undo(restoring);
  expect(box.picture()).toEqual(linked);
});

test("a folder of later work in a file's place goes only on request, and can be had back", () => {
  const box = tree();
  const step = box.ran("rm data/a.txt; mkdir data/a.txt");
  box.write("data/a.txt/deep/work", "mine");
  const left = box.picture();
  expect([box.attempt(step).doubts.length, box.picture()]).toEqual([1, left]);
  const restoring = box.undo(step, true);
  expect(box.read("data/a.txt")).toBe("one\n");
  box.undo(restoring);
  expect(box.picture()).toEqual(left);
});

test("a file with hard links is mended under all its names, unless the step made the link", () => {
  const box = tree();
  box.sh("ln data/a.txt ../outside; ln data/a.txt twin; echo other > ../other");
  box.undo(box.ran(": > twin; ln -f ../other fresh/a.txt"));
  expect(box.sh("cat ../outside twin data/a.txt ../other fresh/a.txt")).toBe("one\none\none\nother\nnew\n");
});

test.each(["rm twin", "rm twin data/a.txt", "sed -i s/one/1/ twin", "rm -r data", "mv twin moved"])(
  "hard links are one file again after %s, and a copy stays a copy",
  (command) => {
    const box = tree();
    box.sh("ln data/a.txt twin; cp -p twin copy");
    box.undo(box.ran(`${command}; rm copy`));
    box.sh("echo more >> twin");
    expect(box.sh("cat data/a.txt copy")).toBe("one\nmore\none\n");
  },
);

test("a hard link whose other name was edited since comes back as it was, and leaves the edit", () => {
  const box = tree();
  box.sh("ln data/a.txt twin");
  const step = box.ran("rm twin");
  box.sh("echo edit > data/a.txt");
  box.undo(step);
  expect(box.sh("cat twin data/a.txt")).toBe("one\nedit\n");
});

test("folders and links that were deleted have their times again", () => {
  const box = tree();
  const names = ["data", "data/sub", "data/empty", "data/link"];
  box.sh(`touch -h -t 201901020304 ${names.join(" ")}`);
  const times = () => names.map((name) => fs.lstatSync(box.at(name)).mtimeMs);
  const before = times();
  box.undo(box.ran("rm -r data"));
  expect(times()).toEqual(before);
});

test.runIf(process.getuid?.() === 0).each(["chown -Rh 8:9 .", "chgrp -Rh 9 .", "rm -r data"])(
  "owners go back after %s, and so does the restore",
  (command) => {
    const box = tree();
    box.sh("git init -q --template=; git add fresh; git commit -qm one; chown -Rh 7:7 data");
    const owners = () => box.sh("find . -exec ls -dn {} + | awk '{ print $3, $4, $9 }' | sort");
    const before = owners();
    const step = box.ran(command);
    const left = owners();
    const restoring = box.undo(step);
    expect(owners()).toBe(before);
    box.undo(restoring);
    expect(owners()).toBe(left);
  },
);

test.runIf(process.getuid?.() === 0)("an owner that was set since is newer work", () => {
  const box = workspace({ a: "a" });
  const step = box.ran("chown 7 a");
  box.sh("chown 8 a");
  expect(box.attempt(step).doubts).toEqual(["a: it has changed since"]);
});

test("a file that is put back keeps its extended attributes and its ACL", (context) => {
  const box = workspace({ a: "old" });
  const python = (code) => box.sh(`python3 -c 'import os, struct; ${code}'`);
  // The kernel's form of u::rw-,u:7:r--,g::---,m::r--,o::---
  const acl = `struct.pack("<I" + "HHi" * 5, 2, 1, 6, -1, 2, 4, 7, 4, 0, -1, 16, 4, -1, 32, 0, -1)`;
  try {
    python(`os.setxattr("a", "user.tag", b"red"); os.setxattr("a", "system.posix_acl_access", ${acl})`);
  } catch {
    context.skip();
  }
  const attributes = () => python(`print([(name, os.getxattr("a", name)) for name in sorted(os.listxattr("a"))])`);
  const before = [box.picture(), attributes()];
  box.undo(box.ran("echo new > a; chmod 666 a"));
  expect([box.picture(), attributes()]).toEqual(before);
});

test("a restore is not listed again as work between calls, and the work around it is", () => {
  const box = workspace({ a: "a", mine: "1" });
  const step = box.ran("rm a");
  box.write("mine", "2");
  box.undo(step);
  box.write("mine", "3");
  box.take();
  const between = box.history(true).filter(({ route }) => route === "between");
  expect(between.map(box.changes)).toEqual([{ mine: ["2", "3"] }, { mine: ["1", "2"] }]);
});

test("work between calls starts from what a restore left", () => {
  const box = workspace({ a: "old" });
  box.undo(box.ran("echo -n new > a"));
  box.write("a", "mine");
  box.take();
  const between = box.history(true).filter(({ route }) => route === "between");
  expect(between.map(box.changes)).toEqual([{ a: ["old", "mine"] }]);
});

test("what a call did to a workspace from elsewhere is not listed again as work between calls", () => {
  const box = workspace({ "data/a": "a", mine: "1" });
  box.take();
  box.ran("rm -r data", { workspace: undefined, workspaces: [], targets: [{ path: box.at("data") }] });
  box.write("mine", "2");
  box.take();
  const between = box.history(true).filter(({ route }) => route === "between");
  expect(between.map(box.changes)).toEqual([{ mine: ["1", "2"] }]);
});

test("a copy that has gone from the history is said to be so beforehand", () => {
  const box = workspace({ a: "a", b: "b" });
  const step = box.ran("rm a b");
  fs.rmSync(`${box.store.contents}/${step.changes[0].before.hash}`);
  const { moves, problems } = box.plan(step).careful;
  expect(moves.map(({ path }) => path)).toEqual([box.at("b")]);
  expect(problems).toEqual([{ path: box.at("a"), why: "its copy is no longer in the history" }]);
});

test("installed packages and pipes are left alone, and that is no failure", () => {
  const box = workspace({ "package.json": "{}" });
  const step = box.ran("mkdir -p node_modules/x; echo {} | tee node_modules/.package-lock.json > lock; mkfifo pipe");
  const { doubts, failures, notes } = box.attempt(step);
  expect([doubts, failures, notes.length]).toEqual([[], [], 2]);
  expect(box.sh("ls")).toBe("node_modules\npackage.json\npipe\n");
});
