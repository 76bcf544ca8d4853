import { describe, expect, test } from "vitest";
import { bash, HELD, withInput, wrapper, write } from "./calls.js";
import { load } from "./fixture.js";
import { HOME } from "./jail.js";
import { upgraded } from "./support.js";

/** Its rating has an effect that the stored request lacks. */
const MIRROR = "rsync -a --delete ./ ~/papers/";

function withRequest(fixture, kind) {
  const box = upgraded(fixture);
  // The plugin is a copy of the guard, which an upgrade replaces in this way.
  if (HELD[kind].needsPlugin) box.guard("setup", "openclaw");
  return { box, id: box.notes.ids[kind] };
}

/** The approval has let the call through, and does not do so again. */
function expectSpent(box, id, { call, ran, deletes, isHeldOnce }) {
  expect(box.read("ran")).toBe(ran);
  if (deletes) expect(box.read(`${deletes}/a.txt`)).toBeUndefined();
  if (isHeldOnce) box.passes(call);
  else {
    expect(box.holds(call).requestId).not.toBe(id);
    expect(box.read("ran")).toBe(ran);
  }
  const runs = box.newRecords().filter(({ event }) => event === "executed");
  expect(runs).toMatchObject([{ requestId: id, mode: "user_approved" }]);
}

describe("pending requests", () => {
  test("are all listed, until they expire", () => {
    const box = upgraded("pending");
    const ids = [...Object.values(box.notes.ids), box.notes.disable].sort();
    const listed = JSON.parse(box.output(["safe-exec-list", "--json"]));
    expect(listed.map(({ id }) => id).sort()).toEqual(ids);
    box.skipAhead(310);
    expect(box.json("list")).toEqual([]);
    expect(box.run(["safe-exec", "approve", box.notes.ids["a write"], "--yes"]).status).toBe(77);
  });

  test.each(Object.keys(HELD))("%s: a repeat gets its id, and once approved it runs once", (kind) => {
    const { box, id } = withRequest("pending", kind);
    const { call, direct } = HELD[kind];
    expect(call(box)).toMatchObject({ passed: false, id });
    expect(box.read("ran")).toBeUndefined();
    box.output(["safe-exec-approve", id, "--yes"]);
    if (!direct) box.passes(call);
    expectSpent(box, id, HELD[kind]);
  });

  const readings = Object.entries(load("readings").notes.ids);
  const isReadFurther = ([command]) => command === MIRROR || /^(python3|node) /.test(command);

  test.each(readings.filter((each) => !isReadFurther(each)))("a repeat of %s gets its id", (command, id) => {
    expect(bash(command)(upgraded("readings"))).toMatchObject({ passed: false, id });
  });

  test.each(readings.filter(isReadFurther))(
    "%s opens, and a repeat, now read further, is asked afresh",
    (command, id) => {
      const box = upgraded("readings");
      expect(box.json("show", id)).toMatchObject({ id, command });
      expect(box.holds(bash(command)).requestId).not.toBe(id);
    },
  );

  test("one to disable the guard is applied", () => {
    const box = upgraded("pending");
    box.guard("approve", box.notes.disable, "--yes");
    box.passes(bash("git push --force"));
    expect(box.newRecords().at(-1).event).toBe("bypassed");
  });

  test("one can be rejected", () => {
    const { box, id } = withRequest("pending", "an edit");
    box.output(["safe-exec-reject", id, "--reason", "leave it"]);
    expect(HELD["an edit"].call(box)).toMatchObject({ passed: false, id, said: expect.stringContaining("leave it") });
  });

  test("one whose script has changed is not run", () => {
    const { box, id } = withRequest("pending", "a script, with its variables");
    box.write("tidy.sh", `${box.read("tidy.sh")}echo more >> ran\n`);
    expect(box.run(["safe-exec", "approve", id, "--yes"])).toMatchObject({
      status: 77,
      stderr: expect.stringContaining("changed"),
    });
    expect(box.read("ran")).toBeUndefined();
  });
});

describe("grants", () => {
  test.each(Object.keys(HELD))("%s: the retry passes once", (kind) => {
    const { box, id } = withRequest("granted", kind);
    box.passes(HELD[kind].call);
    expectSpent(box, id, HELD[kind]);
  });

  test("cover no other text, input or target, and end after ten minutes", () => {
    const box = upgraded("granted");
    box.holds(write("other text\n"));
    box.holds(withInput("other text\n"));
    box.holds(wrapper(["bash", "tidy.sh"], { env: { AWS_PROFILE: "production" } }));
    box.skipAhead(610);
    box.holds(HELD["a hook's command"].call);
  });
});

describe("requests that have ended", () => {
  test("give their results", () => {
    const box = upgraded("ended");
    const result = (id) => box.run(["safe-exec", "result", id]);
    expect(result(box.notes.finished)).toEqual({ status: 3, stdout: "out\n", stderr: "err\n" });
    expect(result(box.notes.released).status).toBe(0);
    expect(result(box.notes.rejectedCommand).status).toBe(77);
  });

  test("do not run again", () => {
    const box = upgraded("ended");
    expect(box.run(["safe-exec", "approve", box.notes.finished, "--yes"]).status).toBe(77);
    expect(box.holds(bash("rm -rf ~/papers/plugin")).requestId).not.toBe(box.notes.released);
  });

  test("a rejection refuses a repeat with its reason, for five minutes", () => {
    const box = upgraded("ended");
    const command = wrapper("rm -rf ~/papers/hook");
    const said = expect.stringContaining("still needed");
    expect(command(box)).toMatchObject({ status: 77, id: box.notes.rejectedCommand, said });
    expect(write("new text\n")(box)).toMatchObject({ passed: false, id: box.notes.rejectedWrite, said });
    box.skipAhead(310);
    box.holds(command);
    expect(box.read(`${HOME}/papers/hook/a.txt`)).toBe("years of work\n");
  });
});
