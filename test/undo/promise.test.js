// Unless a test approves them, the commands are only previewed.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { listSteps, readContent } from "../../src/recovery/history/index.js";
import { storeOf } from "../../src/recovery/history/store.js";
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

describe("a copy that somebody has taken from the history", () => {
  /** The file has settled before its checkpoint, so that later ones do not read it again. */
  async function copied() {
    const box = project();
    box.sh("echo precious > uploads/a");
    await sleep(50);
    (await box.ask("touch other")).finish({});
    const copy = `${storeOf(box.current()).contents}/${createHash("sha256").update("precious\n").digest("hex")}`;
    await sleep(50);
    const kept = () => {
      const { before } = listSteps(box.current())[0].changes.find(({ path }) => path.endsWith("uploads/a"));
      return String(readContent(box.current(), before.hash));
    };
    return { ...box, copy, kept };
  }

  test.each([fs.rmSync, fs.truncateSync])("is made again before its file is deleted (%#)", async (damage) => {
    const box = await copied();
    await box.approved("rm -rf uploads", { meanwhile: () => damage(box.copy) });
    expect(box.kept()).toBe("precious\n");
  });

  test("is made again before a call whose targets are not known", async () => {
    const box = await copied();
    fs.rmSync(box.copy);
    const run = await box.ask("make");
    box.sh("rm uploads/a");
    run.finish({});
    expect(box.kept()).toBe("precious\n");
  });
});
