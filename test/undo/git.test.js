import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { picture, undoSandbox } from "./support.js";

/** Git forgets all that nothing points at, so that only the copy can bring it back. */
const FORGET =
  "git reflog expire --expire=now HEAD $(git for-each-ref --format='%(refname)' refs/heads); git gc -q --prune=now";
const STATE =
  "git status --porcelain=v2 --branch; git for-each-ref refs/heads; git stash list --format='%H %gs' | sort; git diff --cached; git fsck --no-dangling";

function repository() {
  const box = undoSandbox();
  box.sh(`
    git init -q; mkdir src; echo 1 | tee src/a src/b src/gone > old; echo '*.tmp' > .gitignore; git add .; git commit -qm one
    git checkout -qb develop; echo d > d; git add d; git commit -qm unmerged; git checkout -q main
    git rm -q old; echo 2 > src/added; git add .; git commit -qm two
    for idea in first second; do echo $idea > src/a; git stash push -qm $idea; done
    echo staged | tee src/a > src/staged; git add .; echo unstaged | tee -a src/a > src/b; rm src/gone
    mkdir -p notes/empty; echo n | tee notes/n loose > x.tmp`);
  return box;
}

test.each([
  "git reset --hard HEAD~1; git clean -fdx",
  "cd src; git checkout -- a; git restore -SW b staged",
  "git checkout -f develop",
  "git rm -rf src",
  "git stash drop 1; git branch -D develop",
  "git stash clear",
])("undoes %s, even after git has collected its garbage", async (command) => {
  const box = repository();
  const state = () => [box.sh(STATE), picture(box.work, [".git"])];
  const before = state();
  const id = await box.approved(command);
  box.sh(FORGET);
  expect(state()).not.toEqual(before);
  box.sh("git status");
  expect(await box.undo(id)).toEqual([]);
  const [status, files] = state();
  expect(status).toEqual(before[0]);
  expect(files).toEqual(before[1]);
});

test("a folder that is too large for git clean's copy costs the other files nothing", async () => {
  const box = repository();
  box.settings({ undoMegabytes: 0.001 });
  box.write("cache/blob.tmp", "x".repeat(2000));
  expect(box.impact("git clean -fdx").undo.text).toMatch(/^in part: ~\/project\/cache is too large/);
  await box.undo(await box.approved("git clean -fdx"));
  expect(["notes/n", "x.tmp", "cache"].map(box.exists)).toEqual([true, true, false]);
});

test.each(["git reset --hard HEAD~1", "git checkout -f develop", "git restore -SW src"])(
  "a plain undo takes back a host's %s, and a second one takes that back",
  async (command) => {
    const box = repository();
    const state = () => [box.sh(STATE), picture(box.work, [".git"])];
    const before = state();
    const id = await box.hosted(command);
    const left = state();
    expect(await box.undo(id)).toEqual([]);
    expect(state()).toEqual(before);
    expect(await box.undo(box.log().at(-1).keptAs)).toEqual([]);
    expect(state()).toEqual(left);
  },
);

test.each(["git reset --hard", "git reset --hard HEAD~1"])(
  "a commit after a host's %s is newer work",
  async (command) => {
    const box = repository();
    const id = await box.hosted(command);
    const tip = box.sh("git commit -q --allow-empty -m later; git rev-parse HEAD");
    expect(await box.undo(id)).toContain("what was staged");
    expect(box.sh("git rev-parse HEAD")).toBe(tip);
  },
);

test("leaves a branch that has moved on", async () => {
  const box = repository();
  const id = await box.approved("git reset --hard HEAD~1");
  const tip = box.sh("git commit -q --allow-empty -m later; git rev-parse HEAD");
  expect(await box.undo(id)).toEqual([expect.stringContaining("the branch main"), "what was staged"]);
  expect(box.sh("git rev-parse HEAD")).toBe(tip);
  expect(box.read("src/b")).toBe("unstaged\n");
});

test("starts nothing that the repository or the requester names", async () => {
  const box = repository();
  const sprung = `${box.root}/sprung`;
  const trap = box.write(`${box.root}/traps/git`, `#!/bin/sh\necho "$0 $*" >> ${sprung}\nexit 1\n`);
  fs.chmodSync(trap, 0o755);
  box.sh(`
    git init -q inner; (cd inner; echo i > i; git add i; git commit -qm inner); git add inner 2>&1
    echo '* filter=one diff=one' > .gitattributes; echo 'added filter=two.x' > src/.gitattributes
    cp .gitattributes inner/.git/info/attributes
    git update-ref refs/remotes/origin/main HEAD
    for hook in post-index-change reference-transaction post-checkout pre-auto-gc; do cp ${trap} .git/hooks/$hook; done
    for key in core.fsmonitor core.pager pager.log pager.status core.sshCommand core.alternateRefsCommand gpg.program \\
      filter.one.clean filter.one.smudge filter.two.x.process diff.external diff.one.textconv diff.one.command; do
      git config -f ../traps.config $key ${trap}
    done
    for folder in . inner; do git -C $folder config include.path ${box.home}/traps.config; done
    git config log.showSignature true; git config filter.one.required true; git config status.submoduleSummary true
    git config extensions.partialClone origin; git config remote.origin.promisor true; git config protocol.allow always
    git config remote.origin.url ${box.root}/traps; git config remote.origin.uploadpack ${trap}
    touch -t 203001010000 src/added inner/i`);
  vi.stubEnv("PATH", `${box.root}/traps:${process.env.PATH}`);
  vi.stubEnv("GIT_TRACE", sprung);
  try {
    const missing = "1".repeat(40);
    for (const command of ["rm -rf src inner/i", "git clean -fdx", "git push -f", `git reset --hard ${missing}`]) {
      expect(box.impact(command).lines.join("\n"), command).toMatch(/^(deletes|pushes|discards)/);
    }
    // The host would run the command. Here its work is done by hand, so that only the guard's calls can spring a trap.
    const command = "git reset --hard HEAD~1; git stash clear; git branch -D develop";
    const id = await box.approved(command, { runBy: "host" });
    expect((await box.ask(command, "host")).kind).toBe("run");
    box.sh("rm src/b .git/index .git/refs/stash .git/logs/refs/stash .git/refs/heads/develop");
    await box.undo(id, true);
  } finally {
    vi.unstubAllEnvs();
  }
  expect(
    [".git/index", ".git/refs/stash", ".git/refs/heads/develop", "src/b"].filter((path) => !box.exists(path)),
  ).toEqual([]);
  expect(box.exists(sprung) && box.read(sprung)).toBe(false);
  box.sh("git status || true");
  expect(box.exists(sprung)).toBe(true);
});
