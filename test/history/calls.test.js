// Calls go through the real gate, and none of them is run: the tests make the changes themselves.
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { rate } from "../../src/core/judge/rate.js";
import { listSteps } from "../../src/recovery/history/index.js";
import { checkpointWarnings } from "../../src/recovery/history/trouble.js";
import { mayWrite } from "../../src/recovery/impact/read-only.js";
import { realChanges } from "../../src/recovery/restore/select.js";
import { undoSandbox } from "../undo/support.js";

function project(settings) {
  const box = undoSandbox();
  if (settings) box.settings(settings);
  box.sh("mkdir -p data ~/papers; echo 1 | tee notes data/x ~/papers/draft >/dev/null; git init -q");
  const logged = (name) =>
    fs
      .readFileSync(box.current().locations.log, "utf8")
      .split("\n")
      .filter((line) => line.includes(`"event":"${name}"`));
  /** The paths of which the call's step can bring back what was there. */
  async function kept(command, work) {
    const outcome = await box.ask(command);
    expect(outcome.kind, command).toBe("run");
    work();
    expect(await outcome.finish({ exitCode: 0 })).toBeUndefined();
    const changes = listSteps(box.current())[0]?.changes ?? [];
    return changes.filter(({ before }) => before?.kind === "file").map(({ path }) => path);
  }
  return { ...box, logged, kept };
}

const remove = (path) => () => fs.rmSync(path, { recursive: true });

test("only a call that is shown to only read goes without a checkpoint", () => {
  const box = project();
  const writes = (command) => {
    const subject = { command, cwd: box.work, env: box.env, input: { kind: "none" } };
    return mayWrite(subject, rate(subject, box.current()));
  };
  const reading = [
    "ls -la | grep x 2>/dev/null",
    "cd data && cat x; echo done",
    "git -C data log --oneline -5",
    "git branch -a",
    "sed -n 1,20p notes",
    "find . -name '*.js' | sort | head",
    "bash -lc 'rg TODO'",
  ];
  const others = [
    "ls > notes",
    "./ls",
    "PATH=. ls",
    "git diff --output=notes",
    "git branch topic",
    "git stash",
    "sed -n 'w notes' data/x",
    "sort -uo notes notes",
    "uniq data/x notes",
    "awk 1 notes",
    "find . -exec ./tidy {} +",
    "ls | xargs ./tidy",
    "echo $(./tidy)",
    "bash -c 'ls; make'",
    "$TOOL notes",
  ];
  expect(reading.filter(writes)).toEqual([]);
  expect(others.filter((command) => !writes(command))).toEqual([]);
});

describe("a checkpoint covers", () => {
  test("the workspace, whatever the program", async () => {
    const box = project();
    expect(await box.kept("tidyup", remove(`${box.work}/data`))).toEqual([`${box.work}/data/x`]);
  });

  test.each(["tidyup --in=../papers", "cd ../papers && tidyup"])(
    "another place, given to an unknown program: %s",
    async (command) => {
      const box = project();
      const papers = `${box.home}/papers`;
      expect(await box.kept(command.replace("../papers", papers), remove(`${papers}/draft`))).toEqual([
        `${papers}/draft`,
      ]);
    },
  );

  test("a worktree that is removed, and the repository of a worktree that is worked in", async () => {
    const box = project();
    const tree = `${box.home}/tree`;
    box.sh(
      `git commit -qm one --allow-empty; git branch topic; git worktree add -q ${tree}; echo key > ${tree}/ignored`,
    );
    const topic = `${box.work}/.git/refs/heads/topic`;
    const { finish } = await box.ask("tidyup", "requester", { cwd: tree });
    fs.rmSync(topic);
    await finish({});
    expect(realChanges(listSteps(box.current())[0])).toMatchObject([{ path: topic, before: { kind: "file" } }]);
    expect(await box.kept(`git worktree remove ${tree}`, remove(tree))).toContain(`${tree}/ignored`);
  });

  test("only the named targets in a home folder", async () => {
    const box = project();
    const { finish } = await box.ask("touch papers/draft", "requester", { cwd: box.home });
    box.sh("echo 2 | tee ~/papers/draft ~/other");
    await finish({});
    expect(listSteps(box.current())[0].changes.map(({ path }) => path)).toEqual([`${box.home}/papers/draft`]);
  });
});

describe("what no copy covers", () => {
  test("is logged once and shown, and a call that is seen to destroy it asks", async () => {
    const box = project({ undoMegabytes: 1 });
    box.write("model.txt", "x".repeat(2e6));
    for (const command of ["rm notes", "touch model.txt"]) expect((await box.ask(command)).kind).toBe("run");
    expect(box.logged("checkpoint_failed")).toEqual([
      expect.stringContaining("model.txt (it is over the limit on size)"),
    ]);
    expect(checkpointWarnings(box.current())).toHaveLength(1);
    const { kind, entry } = await box.ask("rm model.txt");
    expect([kind, JSON.stringify(entry.request)]).toEqual(["request", expect.stringContaining("undo.uncovered")]);

    fs.rmSync(`${box.work}/model.txt`);
    await box.ask("touch notes");
    expect(checkpointWarnings(box.current())).toEqual([]);
  });

  test("is everything when the checkpoint fails", async () => {
    const box = project();
    box.write(`${box.current().locations.state}/history`, "in the way");
    expect((await box.ask("touch new")).kind).toBe("run");
    expect((await box.ask("rm notes")).kind).toBe("request");
    expect(box.logged("checkpoint_failed")).toHaveLength(2);
    expect(checkpointWarnings(box.current())[0].message).toContain("where safe-exec needs a folder");
  });
});

test("trustUndo lets a HIGH call run only if all that it risks is near and has been copied", async () => {
  const box = project({ trustUndo: true, undoMegabytes: 1 });
  box.write("large/x", "x".repeat(2e6));
  const kinds = {};
  const commands = [
    "rm -rf data",
    "rm -rf large",
    "rm -rf ~/papers",
    "rm -rf data; ./tidy",
    "rm -rf data; git push -f",
  ];
  for (const command of commands) kinds[command] = (await box.ask(command)).kind;
  expect(commands.filter((command) => kinds[command] === "run")).toEqual(["rm -rf data"]);
});

test("an agent can neither read nor erase the history", async () => {
  const box = project();
  const { state } = box.current().locations;
  for (const command of [`cat ${state}/history/contents/*`, `rm -r ${state}/history`]) {
    expect((await box.ask(command)).kind).toBe("denied");
  }
});

describe("outside the workspace, a checkpoint keeps", () => {
  test("what an unknown program is given through a link", async () => {
    const box = project();
    box.sh("ln -s ~/papers link");
    const draft = `${box.home}/papers/draft`;
    expect(await box.kept("tidyup link/draft", remove(draft))).toEqual([draft]);
  });

  test("what an archive replaces in the home folder", async () => {
    const box = project();
    box.sh("tar cf old.tar -C ~ papers");
    const draft = `${box.home}/papers/draft`;
    expect(await box.kept("tar xf old.tar -C ~", remove(draft))).toEqual([draft]);
  });

  test("git's global settings", async () => {
    const box = project();
    const settings = box.write("../.gitconfig", "[user]\nname = a\n");
    expect(await box.kept("git config --global --unset user.name", remove(settings))).toEqual([settings]);
  });
});
