// Nothing here runs: the commands are only previewed.
import { expect, test } from "vitest";
import { undoSandbox } from "./support.js";

function project() {
  const box = undoSandbox();
  box.sh(`
    mkdir -p uploads data/raw node_modules/x; echo 1 | tee uploads/a data/x.csv data/raw/r node_modules/x/i kept > cleanup.py
    echo data > .gitignore; git init -q; git add kept .gitignore; git commit -qm one; echo 2 > kept; git stash -q; echo 3 > kept`);
  return box;
}

test("says yes to a line that is understood in every part", () => {
  const box = project();
  for (const command of [
    "rm -rf uploads",
    "set -euo pipefail; cd data && rm -rf raw *.csv 2>/dev/null || true; ls -la; echo done",
    'dir=uploads; sudo rm -rf "$dir" && mkdir "$dir"',
    "bash -lc 'rm -rf uploads'",
    "find data -type f -mtime +3 -delete",
    "rm -r uploads && mv data uploads",
    "cp kept data/x.csv",
    "sed -i 's/a/b/g' kept",
    "git status --short && git reset --hard",
    "git clean -fdx data",
    "git checkout -- kept",
    "git stash drop",
  ]) {
    expect(box.impact(command).undo.text, command).toMatch(/^yes/);
  }
});

test("says neither yes nor that nothing is lost, if any part is not", () => {
  const box = project();
  for (const command of [
    "git add -A && git reset --hard",
    "git reset && git clean -fd",
    "rm .gitignore && git clean -fd",
    ": > .gitignore; git clean -fd",
    "git stash && git stash clear",
    "git stash -u && git stash drop",
    "git reset --hard && git clean -fd",
    "git -c core.excludesFile=x clean -fX; rm kept",
    "git clean -fX data/raw/r",
    "git checkout -f elsewhere",
    "git ls-files -o | xargs rm -f",
    "cd data && ls -A | xargs rm -rf",
    "rm -rf $(ls data)",
    "shopt -s globstar; rm data/**/*.csv",
    "shopt -s nullglob; rm -r uploads",
    "bash -c 'shopt -s nullglob; rm -r uploads'",
    "for f in data/*.csv; do mv $f kept; done",
    "find data -name x.csv -execdir rm -rf raw \\;",
    "find kept uploads -mtime -1 -delete",
    "find -L uploads -delete",
    "rm -rf uploads && python3 cleanup.py",
    "rm -rf uploads && terraform apply",
    "rm -rf uploads && ./rm x",
    "rm -rf uploads; sort -o kept kept",
    "rm -rf uploads node_modules",
    "rm -rf nowhere && tar xf old.tar",
    "rm -r uploads; [ -d uploads ] || rm -r data",
    "rm -r uploads; cd uploads; rm -f a",
    "mv data/raw moved; rm -r moved/*",
    "cp -a uploads/. data",
    "rm -rf data/*/../raw",
    "CDPATH=data; cd raw && rm -r r",
  ]) {
    const { possible, text } = box.impact(command).undo;
    expect(possible, command).not.toBe("full");
    expect(text, command).not.toContain("overwrites nothing");
  }
  expect(box.impact("rm -rf uploads && python3 cleanup.py").undo.text).toBe(
    "in part: it runs code whose targets are not known; what python3 changes is not fully known. Of the rest, a copy (2 bytes) is kept for 7 days",
  );
});

test("reads the ignore file that the requester's git would read", () => {
  const box = project();
  box.write("../elsewhere/git/ignore", "cleanup.py\n");
  const { lines } = box.impact("git clean -fX", { XDG_CONFIG_HOME: `${box.home}/elsewhere` });
  expect(lines[1]).toContain("cleanup.py");
  expect(box.impact("git clean -fd", { GIT_CONFIG_COUNT: "1" }).undo.possible).toBe("partial");
});

test("speaks of git history only if that goes", () => {
  expect(project().impact("find . -maxdepth 1 -type f -delete").lines.join("\n")).not.toContain("history");
});
