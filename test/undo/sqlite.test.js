// Real SQLite, through Python's module. The shell of the same name is only stood in for.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { planRestoration, restore } from "../../src/recovery/undo/restore.js";
import { picture, undoSandbox } from "./support.js";

const DROP = "sqlite3 app.db 'DROP TABLE t'";
const CONNECT = "import sqlite3, sys\ndb = sqlite3.connect('app.db', isolation_level=None)\n";

function shop() {
  const box = undoSandbox();
  const shell = box.write(
    `${box.root}/tools/sqlite3`,
    `#!/usr/bin/env python3\n${CONNECT}print(db.execute(sys.argv[2]).fetchall())`,
  );
  fs.chmodSync(shell, 0o755);
  box.env.PATH = `${box.root}/tools:${box.env.PATH}`;
  const sql = (statement) => box.sh(`sqlite3 app.db '${statement}'`).trim();

  /** A program that keeps the database open. */
  async function start(script = "") {
    const code = `${CONNECT}for line in sys.stdin: db.executescript(line); print(flush=True)\ndb.close()`;
    const child = spawn("python3", ["-c", code], { cwd: box.work, env: box.env });
    onTestFinished(() => child.kill("SIGKILL"));
    const run = (text) => child.stdin.write(`${text}\n`) && once(child.stdout, "data");
    await run(script);
    return {
      run,
      stop: () => child.stdin.end() && once(child, "exit"),
      crash: () => child.kill("SIGKILL") && once(child, "exit"),
    };
  }
  const rows = () => [sql("select * from t"), sql("pragma integrity_check")];
  return { ...box, sql, start, rows };
}

const WHOLE = ["[(1,), (2,)]", "[('ok',)]"];

describe.each(["wal", "delete", "persist"])("in journal mode %s", (mode) => {
  const FILL = `pragma journal_mode=${mode}; create table t(a); insert into t values (1), (2)`;

  test.each(["approved", "hosted"])(
    "a table that was dropped (%s) is back once its program has stopped",
    async (route) => {
      const box = shop();
      const app = await box.start(FILL);
      const id = await box[route](DROP);
      const dropped = picture(box.work);
      const plan = planRestoration(box.current(), id);
      expect(plan.problems).toEqual([expect.stringMatching(/app\.db: process \d+ .*has this database open/)]);
      expect([plan.files, picture(box.work)]).toEqual([[], dropped]);

      await app.stop();
      expect(await box.undo(id)).toEqual([]);
      expect(box.rows()).toEqual(WHOLE);
      await box.undo(box.log().at(-1).keptAs, true);
      expect(box.sql("select name from sqlite_master")).toBe("[]");
    },
  );

  test("later rows are newer work, and side files that came later go with them", async () => {
    const box = shop();
    await (await box.start(FILL)).stop();
    const id = await box.approved(DROP);
    const later =
      "create table u(b); insert into u values (3); pragma cache_size=1; begin; insert into u values (zeroblob(900000))";
    await (await box.start(later)).crash();
    const crashed = picture(box.work);
    expect(Object.keys(crashed)).toContain(mode === "wal" ? "./app.db-wal" : "./app.db-journal");
    expect(await box.undo(id)).toContain("app.db");
    expect(picture(box.work)).toEqual(crashed);
    await box.undo(id, true);
    expect(box.rows()).toEqual(WHOLE);
    await box.undo(box.log().at(-1).keptAs, true);
    expect(box.sql("select * from u")).toBe("[(3,)]");
  });
});

describe("with rows that only the -wal holds", () => {
  async function crashed() {
    const box = shop();
    await (await box.start("pragma journal_mode=wal; create table t(a); insert into t values (1), (2)")).crash();
    return box;
  }

  test.each(["rm app.db", "rm app.db-wal; rm -rf ~/papers", ": > app.db"])(
    "%s is undone with all the files",
    async (command) => {
      const box = await crashed();
      const id = await box.approved(command);
      box.sql("create table other(a)");
      await box.undo(id, true);
      expect(box.rows()).toEqual(WHOLE);
    },
  );

  test("a copy that lists no missing side file restores as one unit too", async () => {
    const box = await crashed();
    const id = await box.approved(DROP);
    const folder = `${box.state}/undo/${id}`;
    const { entries } = JSON.parse(box.read(`${folder}/contents.json`));
    const renamed = entries.map((entry) =>
      entry.kind === "absent" ? { ...entry, path: `${box.work}/unrelated` } : entry,
    );
    box.edit(`${folder}/contents.json`, { entries: renamed });
    box.edit(`${folder}/after.json`, { databases: undefined });
    await (await box.start("pragma journal_mode=persist; create table u(b)")).stop();
    await box.undo(id, true);
    expect([box.exists("app.db-journal"), box.rows()]).toEqual([false, WHOLE]);
  });

  test("nothing is touched if one file cannot be written, or a program opens it while the person reads", async () => {
    const box = await crashed();
    const id = await box.approved(DROP);
    const dropped = picture(box.work);
    const { copyFileSync } = fs;
    onTestFinished(() => vi.restoreAllMocks());
    let drafts = 0;
    vi.spyOn(fs, "copyFileSync").mockImplementation((from, to, flags) => {
      if (String(to).includes("/.undo-") && ++drafts === 2) throw new Error("no room");
      copyFileSync(from, to, flags);
    });
    const plan = planRestoration(box.current(), id);
    const failures = async () => (await restore(box.current(), plan, "user", true)).failures;
    expect(await failures()).toEqual([expect.stringContaining("no room")]);
    await box.start();
    expect(await failures()).toEqual([expect.stringContaining("has this database open")]);
    expect(picture(box.work)).toEqual(dropped);
  });
});
