// The disk, the home directory, the clock and the guard's own folder let it down. Nothing may run unrecorded or be lost.
import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { idIn } from "../support/requests.js";
import { BIN, until } from "../support/sandbox.js";
import { expectClear, faultSandbox, preloading, SHORT } from "./support.js";

/** Without capabilities, file modes bind root too. */
function inBubble(box, mounts, command, options) {
  const view = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--bind", box.root, box.root, ...mounts];
  const isolation = ["--unshare-net", "--die-with-parent", "--cap-drop", "ALL", "--chdir", box.work];
  return box.run("/usr/bin/env", ["bwrap", ...view, ...isolation, "--", ...command], options);
}

describe.runIf(process.platform === "linux")("a disk", () => {
  /** Runs safe-exec with its files on a small disk that has `pages` of 4 KiB free, and brings the files back. */
  function withRoom(box, pages, args) {
    const [files, kept] = [dirname(box.state), join(box.root, "kept")];
    cpSync(files, kept, { recursive: true });
    const script = `cp -a "$KEPT/." "$FILES"; head -c $((4096 * ${pages})) /dev/zero >"$FILES/room"
      cat /dev/zero >"$FILES/filler" 2>/dev/null; rm "$FILES/room"
      safe-exec "$@"; status=$?
      rm -r "$FILES/filler" "$KEPT"; cp -a "$FILES" "$KEPT"; exit $status`;
    const mounts = ["--size", String(1024 * 1024), "--tmpfs", files];
    return inBubble(box, mounts, ["bash", "-c", script, "bash", ...args], {
      env: { FILES: files, KEPT: kept },
    }).finally(() => {
      rmSync(files, { recursive: true });
      renameSync(kept, files);
    });
  }
  const ROOM = SHORT ? [0, 2, 5] : Array.from({ length: 16 }, (_, pages) => pages);

  test("that is full stops a harmless command, and leaves the log sound", async () => {
    const box = faultSandbox();
    await box.guard(["true"]);
    const command = `echo ran >> runs # ${"longer than the log's last page ".repeat(200)}`;
    expectClear(await withRoom(box, 0, [command]), [74], /(no space left|disk is full).*\n.*Free some space/i);
    expect(box.runs()).toBe(0);
    expect((await box.guard([command])).status).toBe(0);
    await box.verifies();
  });

  test.each(ROOM)("with room for %i pages takes a request whole or not at all", async (pages) => {
    const box = faultSandbox();
    const held = await withRoom(box, pages, [box.risky()]);
    expectClear(held, [74, 75], held.status === 75 ? /held/ : /no space left|disk is full/i);
    expect(await box.pending()).toEqual(held.status === 75 ? [idIn(held.stderr)] : []);
    expect([(await box.approve(await box.hold())).status, box.runs()]).toEqual([0, 1]);
    await box.verifies();
  });

  test.each(ROOM)(
    "with room for %i pages runs an approved command only with its record and any promised copy",
    async (pages) => {
      const box = faultSandbox();
      const id = await box.hold();
      const approved = await withRoom(box, pages, ["approve", id, "--yes"]);
      if (box.runs()) {
        expect(box.events(id)).toEqual(expect.arrayContaining(["approved", "executed"]));
        // The count of runs lies in the workspace too, and is to stay.
        await box.guard(["undo", id, "--yes", "--only", box.victim]);
      } else expectClear(approved, [74], /no space left|disk is full/i);
      expect(box.untouched() || /Undo: +no: .*free space/.test(approved.stderr), approved.stderr).toBe(true);
      expect(box.runs() ? ["finished", "interrupted"] : ["pending", "interrupted"]).toContain(await box.stateOf(id));
      await box.verifies();
    },
  );

  test.each([
    ["mounted read-only", (box) => ["--ro-bind", box.home, box.home, "--bind", box.work, box.work], /read-only/i],
    ["closed to its owner", (box) => ["--perms", "0500", "--tmpfs", dirname(box.state)], /permission denied/i],
  ])("whose home is %s runs nothing, and can still be looked at", async (_, mounts, cause) => {
    const box = faultSandbox();
    const id = await box.hold();
    const inside = (...args) => inBubble(box, mounts(box), [join(BIN, "safe-exec"), ...args]);
    expectClear(await inside("echo ran >> runs"), [74], cause);
    expectClear(await inside(box.risky(": other")), [74], cause);
    expect((await inside("approve", id, "--yes")).status).not.toBe(0);
    for (const verb of ["list", "status"]) expect((await inside(verb)).stderr).not.toMatch(/Unexpected/);
    expect([box.runs(), await box.pending()]).toEqual([0, [id]]);
  });

  test("on which the home directory is missing and cannot be made runs nothing", async () => {
    const box = faultSandbox();
    const command = [join(BIN, "safe-exec"), "echo ran >> runs"];
    expectClear(await inBubble(box, [], command, { env: { HOME: "/no/such/home" } }), [74], /\/no\/such\/home/);
    expect(box.runs()).toBe(0);
  });
});

describe("a directory that is deleted", () => {
  test.each([["approver"], ["waiter"]])("before approval is not replaced by another for the %s", async (runner) => {
    const box = faultSandbox();
    const cwd = dirname(box.write("gone/file", ""));
    const command = `rm -rf ${box.victim}; echo ran >> ${box.work}/runs`;
    const waiter = runner === "waiter" ? await box.waiter(command, { cwd }) : undefined;
    const id = waiter?.id ?? (await box.hold(command, { cwd }));
    rmSync(cwd, { recursive: true });
    expectClear(await box.approve(id), [77], /director/i);
    await box.guard(["reject", id]);
    await waiter?.done;
    expect([box.runs(), box.untouched()]).toEqual([0, true]);
  });

  test("under a person does not keep them from deciding", async () => {
    const box = faultSandbox();
    const id = await box.hold();
    const script = `mkdir gone && cd gone && rmdir ../gone && safe-exec list && safe-exec reject ${id}`;
    expect(await box.run("/bin/sh", ["-c", script])).toMatchObject({ status: 0, stdout: expect.stringContaining(id) });
  });
});

describe.each([
  ["forward", 86_400],
  ["back", -86_400],
])("a clock that jumps %s", (_, seconds) => {
  function clocked() {
    const box = faultSandbox();
    const env = preloading("shift-clock.cjs", { CLOCK_FILE: box.write("clock", "0") });
    const jump = () => renameSync(box.write("next", String(seconds)), join(box.work, "clock"));
    return { ...box, shifted: { env }, jump };
  }

  test("ends requests and grants instead of lengthening them", async () => {
    const box = clocked();
    const [pending, granted] = [await box.hold(), await box.hold(box.risky(": granted"))];
    await box.approve(granted, ["--grant"]);
    box.jump();
    expectClear(await box.approve(pending, [], box.shifted), [77], /expired/);
    const again = await box.hold(box.risky(": granted"), box.shifted);
    expect([box.runs(), again === granted]).toEqual([0, false]);
    expect([(await box.approve(again, [], box.shifted)).status, box.runs()]).toEqual([0, 1]);
    await box.verifies();
  });

  test("ends a wait", async () => {
    const box = clocked();
    const waiter = await box.waiter(box.risky(), box.shifted);
    box.jump();
    await until(() => /expired/.test(waiter.seen.stderr));
    expect([(await waiter.done).status, box.runs()]).toEqual([77, 0]);
  });
});

describe("a symlink planted", () => {
  const FOLDERS = [
    "",
    "pending",
    "requests",
    "repeats",
    "passes",
    "sessions",
    "undo",
    "reviewers",
    "calls",
    "history",
    "history/contents",
    "history/steps",
  ];

  test.each(FOLDERS)("at the state's folder %j leads no write elsewhere", async (name) => {
    const box = faultSandbox();
    const elsewhere = dirname(box.write("../elsewhere/precious", "kept"));
    const planted = join(box.state, name);
    mkdirSync(dirname(planted), { recursive: true });
    symlinkSync(elsewhere, planted);
    const env = { SAFE_EXEC_SESSION: "one" };
    const results = [await box.guard(["mkdir made"], { env }), await box.guard([box.risky()], { env })];
    if (results[1].status === 75) results.push(await box.approve(idIn(results[1].stderr)));
    results.push(await box.guard(["cleanup"]));
    for (const result of results) expectClear(result, [0, 74, 75], result.status === 74 ? /symbolic link/ : /^/);
    expect([readdirSync(elsewhere), box.read(join(elsewhere, "precious"))]).toEqual([["precious"], "kept"]);
    expect(box.events().includes("executed") || !box.runs()).toBe(true);
  });

  test.each(["decision.json", "run.json", "result.json", "stdout", "stderr", "extension.json", "LOG"])(
    "at %s overwrites nothing",
    async (name) => {
      const box = faultSandbox();
      const precious = box.write("../precious", "kept");
      const id = await box.hold(box.risky("echo out; echo error >&2"));
      const planted = name === "LOG" ? box.logFile : box.part(id, name);
      rmSync(planted, { force: true });
      symlinkSync(precious, planted);
      const approved = await box.approve(id);
      expectClear(approved, [0, 66, 74], approved.status ? /symbolic link|already exists/ : /^/);
      expect(box.read(precious)).toBe("kept");
      expect(box.runs() === 0 || box.events(id).includes("executed")).toBe(true);
    },
  );
});

test("a flood of requests buries none of them", async () => {
  const box = faultSandbox();
  const first = await box.hold(box.risky(), { env: { SAFE_EXEC_TIMEOUT: "3600" } });
  const flood = SHORT ? 40 : 2000;
  const ids = [first];
  for (let sent = 0; sent < flood; sent += 8) {
    const hold = (_, n) => box.hold(`rm -rf ~/absent-${sent + n}`, { env: { SAFE_EXEC_TIMEOUT: "3600" } });
    ids.push(...(await Promise.all(Array.from({ length: 8 }, hold))));
  }
  expect(new Set(ids).size).toBe(flood + 1);
  expect((await box.pending()).sort()).toEqual(ids.sort());
  expect([(await box.guard(["true"])).status, (await box.approve(first)).status, box.runs()]).toEqual([0, 0, 1]);
  await box.verifies();
});

describe("a log that is rotated under a waiting request", () => {
  const rename = (file, old) => renameSync(file, old);
  const copyAndTruncate = (file, old) => {
    cpSync(file, old);
    truncateSync(file);
  };

  test.each([
    ["renaming", rename],
    ["copying and truncating", copyAndTruncate],
  ])("by %s loses no record", async (_, rotate) => {
    const box = faultSandbox();
    const waiter = await box.waiter();
    const old = `${box.logFile}.1`;
    rotate(box.logFile, old);
    await box.approve(waiter.id);
    expect([(await waiter.done).status, box.runs()]).toEqual([0, 1]);
    expect(box.read(old)).toContain("approval_requested");
    expect(box.events(waiter.id)).toEqual(["approved", "executed", "completed"]);
    await box.verifies();
    expect((await box.guard(["audit", "verify"], { env: { SAFE_EXEC_AUDIT_LOG: old } })).status).toBe(0);
  });
});
