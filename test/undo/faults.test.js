import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { needsBubblewrap } from "../confine/support.js";
import { BIN } from "../support/sandbox.js";
import { killedAt, withCommand } from "./workspace.js";

test("killed before any one of its writes, a restore can be finished or taken back", { timeout: 240_000 }, async () => {
  const box = withCommand({ "gone/a": "a", edited: "old", retyped: "file" });
  const before = box.picture();
  const step = box.ran("rm -r gone retyped; mkdir retyped; echo new | tee edited > retyped/made");
  const left = box.picture();
  let write = 1;
  for (; ; write++) {
    const { status } = await box.cli([step.id, "--yes"], killedAt(write, box.root));
    if (status === 0) break;
    const [killed] = box.history();
    expect(killed.route).toBe("undo");
    if (write % 2) {
      box.undo(step);
      expect(box.picture(), `finished after write ${write}`).toEqual(before);
    }
    box.undo(killed);
    expect(box.picture(), `taken back after write ${write}`).toEqual(left);
  }
  expect([write > 8, box.picture()]).toEqual([true, before]);
});

/** Runs a script as an ordinary user, with a real disk of 1 MB at `small`. */
function jailed(box, small, script) {
  const mounts = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--bind", box.home, box.home];
  const disk = small ? ["--size", "1048576", "--tmpfs", small] : [];
  const user = ["--unshare-all", "--unshare-user", "--uid", "1000", "--gid", "1000", "--chdir", box.root];
  const env = { HOME: box.home, PATH: `${BIN}:${process.execPath.replace(/\/[^/]*$/, "")}:/usr/bin:/bin` };
  const ran = spawnSync("bwrap", [...mounts, ...disk, ...user, "bash", "-c", `exec 2>&1; ${script}`], {
    env,
    encoding: "utf8",
  });
  return ran.stdout + ran.stderr;
}

test("on a full disk it says what did not come back, leaves no half file, and finishes later", (context) => {
  needsBubblewrap(context);
  const box = withCommand({ "small/large": "x".repeat(600_000), "small/note": "old" });
  const { id } = box.ran("echo new | tee small/large > small/note");
  const output = jailed(
    box,
    box.at("small"),
    `cd small; echo new | tee large > note; head -c 900000 /dev/zero > filler
     safe-exec undo ${id} --yes; echo "status $?"; ls -A; cat large note; rm filler
     safe-exec undo ${id} --yes; echo "status $?"; wc -c < large`,
  );
  expect(output).toMatch(
    /Restored 1 file .*large: no space left on device.*status 74\nfiller\nlarge\nnote\nnew\nold.*status 0\n600000\n$/s,
  );
});

test("with no room to keep what it would replace, it changes nothing", (context) => {
  needsBubblewrap(context);
  const box = withCommand({ notes: "old" });
  const { id } = box.ran("echo new > notes");
  box.write("notes", "later");
  box.sh(`cp -a ${box.store.root} ../saved`);
  const output = jailed(
    box,
    box.store.root,
    `cp -a ../saved/. ${box.store.root}; cat /dev/zero > ${box.store.root}/filler; safe-exec undo ${id} --yes --overwrite; echo "status $?"`,
  );
  expect([output, box.read("notes")]).toEqual([expect.stringMatching(/could not be kept.*status 74/s), "later"]);
});

test("an ordinary user gets back what a step closed, and is rid of what it made read-only", (context) => {
  needsBubblewrap(context);
  const box = withCommand({ "data/sub/a": "a", secret: "s" });
  const before = box.picture();
  const { id } = box.ran(
    "chmod 000 data/sub/a data/sub data secret; mkdir -p made/in; touch made/in/x; chmod -R a-w made",
  );
  expect(jailed(box, undefined, `safe-exec undo ${id} --yes; echo "status $?"`)).toContain("status 0");
  expect(box.picture()).toEqual(before);
});

test("an ordinary user is told that an owner did not come back", (context) => {
  needsBubblewrap(context);
  if (process.getuid() !== 0) context.skip();
  const box = withCommand({ a: "a" });
  box.sh("chown 7 a");
  const { id } = box.ran("chown 0 a");
  expect(jailed(box, undefined, `safe-exec undo ${id} --yes --overwrite; echo "status $?"`)).toMatch(
    /a: only root.*status 74/s,
  );
});
