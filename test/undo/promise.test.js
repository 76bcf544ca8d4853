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

test("says yes where all that a line can change is copied", () => {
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
    "git add -A && git reset --hard",
    "git stash -u && git stash drop",
    "for f in data/*.csv; do mv $f kept; done",
    "rm -rf uploads node_modules",
  ]) {
    expect(box.impact(command).undo.text, command).toMatch(/^yes/);
  }
});

test("does not say yes if a part may change more than can be seen", () => {
  const box = project();
  for (const command of [
    "rm -rf $(cat list)",
    "find data -name x.csv -execdir rm -rf raw \\;",
    "find -L uploads -delete",
    'rm -rf uploads && python3 cleanup.py "$(date)" | sh',
    "rm -rf uploads && terraform apply",
    "rm -rf uploads && ./rm x",
    "rm -rf uploads && tar xf old.tar -C ~/papers",
  ]) {
    const { possible } = box.impact(command).undo;
    expect(possible, command).not.toBe("full");
  }
  expect(box.impact("rm -rf uploads && ./rm x").undo.text).toBe(
    "in part: it runs code that may change more than can be seen. Of the rest, a copy (2 bytes) is kept for 7 days",
  );
});

test("reads the ignore file that the requester's git would read", () => {
  const box = project();
  box.write("../elsewhere/git/ignore", "cleanup.py\n");
  const { lines } = box.impact("git clean -fX", { XDG_CONFIG_HOME: `${box.home}/elsewhere` });
  expect(lines[1]).toContain("cleanup.py");
});

test("speaks of git history only if that goes", () => {
  expect(project().impact("find . -maxdepth 1 -type f -delete").lines.join("\n")).not.toContain("history");
});
