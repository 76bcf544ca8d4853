import fs from "node:fs";
import { expect, test } from "vitest";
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

test.each([
  ["git reset --hard HEAD~1", PRUNE, "git has since pruned"],
  ["git branch new", "git pack-refs --all", "git has since packed refs/heads/new"],
  ["git reset", "touch .git/index.lock", "git is at work in it"],
])("after %s and then %s, git's state is refused with the cause", (command, later, cause) => {
  const box = repository();
  const step = box.ran(command);
  const state = () => box.sh("git for-each-ref; git ls-files -s; git fsck --no-dangling");
  box.sh(later);
  const left = state();
  expect([box.attempt(step, true).failures, state()]).toEqual([[expect.stringContaining(cause)], left]);
});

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
