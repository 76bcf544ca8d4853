// Real SQLite, through Python's module.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { killedAt, withCommand } from "./workspace.js";

const CONNECT = "import sqlite3, sys\ndb = sqlite3.connect('app.db', isolation_level=None)\n";

function shop() {
  const box = withCommand();
  const query = `${CONNECT}print(db.execute(sys.argv[1]).fetchall())`;
  const sql = (statement) =>
    String(execFileSync("python3", ["-c", query, statement], { cwd: box.root, env: box.env })).trim();

  /** A program that keeps the database open. */
  async function start(script = "") {
    const code = `${CONNECT}for line in sys.stdin: db.executescript(line); print(flush=True)\ndb.close()`;
    const child = spawn("python3", ["-c", code], { cwd: box.root, env: box.env });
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
  return { ...box, drop: () => box.step(() => sql("drop table t")), sql, start, rows };
}

const WHOLE = ["[(1,), (2,)]", "[('ok',)]"];
const fill = (mode) => `pragma journal_mode=${mode}; create table t(a); insert into t values (1), (2)`;

describe.each(["wal", "delete", "persist"])("in journal mode %s", (mode) => {
  test("a table that was dropped is back once its program has stopped", async () => {
    const box = shop();
    const app = await box.start(fill(mode));
    const step = box.drop();
    const dropped = box.picture();
    expect(box.attempt(step, true).failures).toEqual([
      expect.stringMatching(/app\.db: process \d+ .*has this database open/),
    ]);
    expect(box.picture()).toEqual(dropped);

    await app.stop();
    const restoring = box.undo(step);
    expect(box.rows()).toEqual(WHOLE);
    box.undo(restoring);
    expect(box.sql("select name from sqlite_master")).toBe("[]");
  });

  test("later rows are newer work, and side files that came later go with them", async () => {
    const box = shop();
    await (await box.start(fill(mode))).stop();
    const step = box.drop();
    const later =
      "create table u(b); insert into u values (3); pragma cache_size=1; begin; insert into u values (zeroblob(900000))";
    await (await box.start(later)).crash();
    const crashed = box.picture();
    expect(Object.keys(crashed)).toContain(mode === "wal" ? "./app.db-wal" : "./app.db-journal");
    expect([box.attempt(step).doubts.length, box.picture()]).toEqual([1, crashed]);
    const restoring = box.undo(step, true);
    expect(box.rows()).toEqual(WHOLE);
    box.undo(restoring, true);
    expect(box.sql("select * from u")).toBe("[(3,)]");
  });
});

describe("with rows that only the -wal holds", () => {
  async function crashed() {
    const box = shop();
    await (await box.start(fill("wal"))).crash();
    return box;
  }

  test.each(["rm app.db", "rm app.db-wal", ": > app.db"])(
    "%s is undone with all the files, whichever is named",
    async (command) => {
      const box = await crashed();
      const { id } = box.ran(command);
      box.sql("create table other(a)");
      box.undo({ id, only: "app.db" }, true);
      expect(box.rows()).toEqual(WHOLE);
    },
  );

  test("nothing is touched if one file cannot be written, or a program opens it while the person reads", async () => {
    const box = await crashed();
    const proposal = box.plan(box.drop());
    const dropped = box.picture();
    const { copyFileSync } = fs;
    onTestFinished(() => vi.restoreAllMocks());
    let drafts = 0;
    vi.spyOn(fs, "copyFileSync").mockImplementation((from, to, flags) => {
      if (String(to).includes("/.undo-") && ++drafts === 2) throw new Error("no room");
      copyFileSync(from, to, flags);
    });
    expect(box.carryOut(proposal).failures).toContain("app.db: no room");
    await box.start();
    expect(box.carryOut(proposal).failures[0]).toContain("has this database open");
    expect(box.picture()).toEqual(dropped);
  });
});

// Each state has pages in its main file and others in its side file, so that no mixture can pass for one of them.
const BULK = (table) => `create table ${table} as select zeroblob(30000) as a`;
const UNFINISHED = "pragma cache_size=1; begin; update t set a = 0; insert into t values (zeroblob(900000))";
test.each([
  [
    "wal",
    "pragma wal_checkpoint; insert into t values (3)",
    `${BULK("u")}; delete from t; pragma wal_checkpoint; ${BULK("v")}`,
  ],
  ["delete", UNFINISHED, `${BULK("u")}; insert into t values (7); ${UNFINISHED}`],
])(
  "in journal mode %s, a killed restore leaves one of the two databases or one that does not open",
  { timeout: 240_000 },
  async (mode, earlier, later) => {
    const box = shop();
    await (await box.start(`${fill(mode)}; ${earlier}`)).crash();
    /** From a copy, since opening a database changes its files. */
    const reading = () => {
      const dump = `${CONNECT}print(db.execute('pragma integrity_check').fetchall(), *db.iterdump())`;
      box.write("../dump.py", dump);
      return box.sh("rm -rf ../copy; cp -a . ../copy; cd ../copy; python3 ../dump.py 2>&1 | tail -1 | cut -c-400");
    };
    const before = reading();
    const opened = box.open();
    await (await box.start(later)).crash();
    const step = box.close(opened);
    const left = reading();
    const closed = "sqlite3.OperationalError: unable to open database file\n";

    const seen = new Set();
    for (let write = 1; (await box.cli([step.id, "--yes"], killedAt(write, box.root))).status !== 0; write++) {
      seen.add(reading());
      const [killed] = box.history();
      if (write % 2) {
        box.undo(step);
        expect(reading(), `finished after write ${write}`).toBe(before);
      }
      box.undo(killed);
      expect(reading(), `taken back after write ${write}`).toBe(left);
    }
    expect([...seen.add(reading())]).toEqual([left, closed, before]);
    expect(box.sh("ls -A | grep -v ^app.db || true")).toBe("");
  },
);
