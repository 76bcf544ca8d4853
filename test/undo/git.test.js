import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { thisProcess } from "../../src/platform/process.js";
import { deleteStep } from "../../src/recovery/history/index.js";
import { workspace } from "./workspace.js";

const PRUNE = "git reflog expire --expire=now HEAD refs/heads/main; git gc -q --prune=now";
const STATE =
  "git status --porcelain=v2 --branch; git for-each-ref; git stash list --format='%H %gs'; git diff --cached; git fsck --no-dangling";

function repository() {
  const box = workspace();
  box.sh(`
    git init -q --template=; mkdir src; echo 1 | tee src/a src/b > old; git add .; git commit -qm one
    git checkout -qb develop; echo d > d; git add d; git commit -qm unmerged; git checkout -q main
    git rm -q old; echo 2 > src/added; git add .; git commit -qm two
    echo idea > src/a; git stash push -qm idea
    echo staged | tee src/a > src/staged; git add .; echo unstaged > src/b; echo n > loose`);
  return { ...box, state: () => [box.sh(STATE), box.picture([".git"])] };
}

test.each([
  "git reset --hard HEAD~1; git clean -fdx",
  "git checkout -f develop",
  "git stash clear; git branch -D develop",
  "git add -A; git commit -m more; git tag one",
  `git reset --hard HEAD~1; git stash clear; ${PRUNE}`,
])("%s goes back though git has refreshed its index, and so does the restore", (command) => {
  const box = repository();
  const before = box.state();
  const step = box.ran(command);
  box.sh("touch -t 202001020304 src/a");
  const left = box.state();
  const restoring = box.undo(step);
  expect(box.state()).toEqual(before);
  box.undo(restoring);
  expect(box.state()).toEqual(left);
});

test.each(["rm -rf .git", "chmod -R u+w .git; find .git -type f -exec sh -c 'echo x > $0' {} ';'"])(
  "a repository comes back after %s",
  (command) => {
    const box = repository();
    const before = box.state();
    box.undo(box.ran(command));
    expect(box.state()).toEqual(before);
  },
);

test("objects are never removed", () => {
  const box = repository();
  const step = box.ran("git commit -qam more; git init -q inner; cd inner; git commit -q --allow-empty -m first");
  const objects = () => box.sh("find . -path '*/objects/*' -type f | sort");
  const left = objects();
  expect(box.attempt(step, true)).toMatchObject({ failures: [], notes: ["inner/.git: git objects are never removed"] });
  expect(objects()).toBe(left);
});

test("a later commit keeps the whole repository as it is, and the files still come back", () => {
  const box = repository();
  const step = box.ran("git reset --hard HEAD~1");
  const tip = box.sh("git commit -q --allow-empty -m later; git rev-parse HEAD; git ls-files -s");
  expect(box.attempt(step).doubts).toEqual([".git: .git/refs/heads/main has changed since"]);
  expect([box.sh("git rev-parse HEAD; git ls-files -s"), box.read("src/b")]).toEqual([tip, "unstaged\n"]);
});

test("a deleted branch comes back beside later commits", () => {
  const box = repository();
  const step = box.ran("git branch -D develop");
  box.sh("git commit -qam later");
  box.undo(step);
  expect(box.sh("git show -s --format=%s main develop")).toBe("later\nunmerged\n");
});

test("commits that a later step pruned come back too", () => {
  const box = repository();
  box.sh("git stash clear");
  const before = box.state();
  const step = box.ran("git reset --hard HEAD~1");
  box.ran(PRUNE);
  box.undo(step);
  expect(box.state()).toEqual(before);
});

describe.each(["loose", "packed"])("after the owner's own housekeeping, with refs that were %s", (layout) => {
  const HOUSEKEEPING = [
    PRUNE,
    "git reflog expire --expire=now HEAD refs/heads/main; git repack -qad; git commit-graph write --reachable",
    "git gc -q",
  ];
  test.each(
    [
      "git reset --hard HEAD~1",
      "git branch -D develop",
      "git stash drop",
      "git stash drop 'stash@{1}'",
      "git checkout -qb topic/new; git commit -qam more; git tag -am one one",
      "git branch -D develop; git gc -q",
    ].flatMap((command) => HOUSEKEEPING.map((later) => [command, later])),
  )("%s goes back after %s, and so does the restore", (command, later) => {
    const box = repository();
    box.sh("git stash -q; git stash apply -q --index; git tag -am old old");
    if (layout === "packed") box.sh("git gc -q");
    box.sh("git commit -q --amend -m amended; echo again > src/a; git add src/a");
    if (layout === "packed") box.sh("git pack-refs --all");
    const before = box.state();
    const step = box.ran(command);
    box.sh(later);
    const left = box.state();
    const restoring = box.undo(step);
    expect(box.state()).toEqual(before);
    box.sh(later);
    box.undo(restoring);
    expect(box.state()).toEqual(left);
  });
});

test("refs that were made, moved or deleted since stay so, though git has packed them", () => {
  const box = repository();
  box.sh("git branch spare; git gc -q");
  const step = box.ran("git branch -D develop; git gc -q");
  box.sh(`git commit -qam later; git branch other; git branch -D spare; ${PRUNE}`);
  box.undo(step);
  expect(box.sh("git fsck --no-dangling; git branch --format='%(refname:short) %(subject)'")).toBe(
    "develop unmerged\nmain later\nother later\n",
  );
});

test("a packed branch that has taken a deleted one's name is newer work", () => {
  const box = repository();
  const step = box.ran("git branch -D develop");
  box.sh("git branch develop; git gc -q");
  expect(box.attempt(step).doubts).toEqual([".git: .git/refs/heads/develop has changed since"]);
  box.undo(step, true);
  expect(box.sh("git show -s --format=%s develop")).toBe("unmerged\n");
});

test("what was pruned comes back while another call is still running", () => {
  const box = repository();
  const before = box.state();
  const step = box.ran("git stash clear; git branch -D develop");
  box.open({ session: "two", runner: thisProcess() });
  box.sh(PRUNE);
  box.take();
  box.undo(step);
  expect(box.state()).toEqual(before);
});

test("a commit that a restore replaced comes back after git has pruned it", () => {
  const box = repository();
  const step = box.ran("git reset --hard HEAD~1");
  box.sh("git commit -q --allow-empty -m later");
  const restoring = box.undo(step, true);
  box.sh(PRUNE);
  box.undo(restoring);
  expect(box.sh("git fsck --no-dangling; git show -s --format=%s")).toBe("later\n");
});

test("a deleted repository comes back with what was pruned before that", () => {
  const box = repository();
  const before = box.state();
  box.ran("git stash clear; git reset --hard HEAD~1; git branch new");
  box.sh(PRUNE);
  box.ran("rm -rf .git");
  box.undo({ session: "one" });
  expect(box.state()).toEqual(before);
});

test("what was pruned stays away unless it is needed", () => {
  const box = repository();
  const step = box.ran("git branch new");
  box.sh(`git branch -D develop; ${PRUNE}`);
  const objects = box.sh("git count-objects -v");
  box.undo(step);
  expect(box.sh("git branch --list new; git count-objects -v")).toBe(objects);
});

test.each([
  ["git reset --hard HEAD~1", `git stash clear; ${PRUNE}`, "git has since pruned"],
  ["git stash clear", PRUNE, "git has since pruned"],
  ["git reset", "touch .git/index.lock", "git is at work in it"],
])(
  "after %s and then %s in a step that was dropped, git's state is refused with the cause",
  (command, later, cause) => {
    const box = repository();
    const step = box.ran(command);
    const state = () => box.sh("git for-each-ref; git ls-files -s; git fsck --no-dangling");
    deleteStep(box.settings, box.ran(later).id);
    const left = state();
    expect([box.attempt(step, true).failures, state()]).toEqual([[expect.stringContaining(cause)], left]);
  },
);

test("nothing that the repository names is started", () => {
  const box = repository();
  box.write("../trap", `#!/bin/sh\necho "$*" >> ${box.home}/sprung\nexit 1\n`);
  fs.chmodSync(`${box.home}/trap`, 0o755);
  const step = box.ran("git reset --hard HEAD~1");
  box.sh(`
    touch -t 202001020304 src/a; git status; echo '* filter=one' > .gitattributes
    for key in core.fsmonitor core.pager filter.one.clean filter.one.smudge; do git config $key ~/trap; done`);
  box.undo(step);
  expect(box.exists("../sprung")).toBe(false);
  box.sh("git status || true");
  expect(box.exists("../sprung")).toBe(true);
});
