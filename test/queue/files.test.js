import { readdirSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { queueSandbox } from "../support/requests.js";

/** Writes a request in the format of safe-exec 0.3, with `more`. */
function oldRequest(box, age = 0, suffix = 4242, more = {}) {
  const timestamp = Math.floor(Date.now() / 1000) - age;
  const id = `req_${timestamp}_${suffix}`;
  const request = { id, command: `${box.risky()}\n`, risk: "medium", reason: "旧的理由", timestamp, status: "pending" };
  box.write(box.pendingFile(id), `${JSON.stringify({ ...request, ...more })}\n`);
  return id;
}

function request(box, age, suffix) {
  const id = oldRequest(box, age, suffix, { version: 1 });
  box.write(box.part(id, "request.json"), box.read(box.pendingFile(id)));
  return id;
}

describe("a request from the bash original", () => {
  const aside = (box, id) => box.read(join(box.home, `.openclaw/safe-exec/set-aside/${id}.json`));

  test("is set aside and never run, since it names no directory", async () => {
    const box = queueSandbox();
    const id = oldRequest(box);
    const { status, output } = await box.approve(id);
    expect([status, output]).toEqual([66, expect.stringContaining("set aside")]);
    expect([box.runs(), box.exists(box.pendingFile(id)), JSON.parse(aside(box, id)).id]).toEqual([0, false, id]);
  });

  test("outlasts other holds, so that a list can tell of it", async () => {
    const box = queueSandbox();
    const [id, good] = [oldRequest(box, 900), await box.hold()];
    const { status, stdout, stderr } = await box.run("safe-exec-list");
    expect([status, stdout.match(/req_\w+/g), JSON.parse(aside(box, id)).id]).toEqual([0, [good], id]);
    expect(stderr).toContain(`Request ${id} is from safe-exec 0.3`);
    expect((await box.run("safe-exec-list")).stderr).toBe("");
  });
});

test("damaged files are reported, hide nothing, and can be rejected", async () => {
  const box = queueSandbox();
  const good = await box.hold();
  box.write(box.pendingFile("req_1_1"), '{"id":"req_1_1","comm');
  box.write(box.pendingFile("req_1_2"), '{"id":"req_1_2","command":5}');
  box.write(box.pendingFile("req_1_3"), box.read(box.pendingFile(good)));
  symlinkSync(box.pendingFile(good), box.pendingFile("req_1_4"));
  box.write(box.pendingFile("notes"), "{}");

  const { status, stdout, stderr } = await box.run("safe-exec-list");
  expect([status, stdout.match(/req_\w+/g)]).toEqual([0, [good]]);
  for (const cause of ["not valid JSON", '"command"', "another request", "symbolic link", "not a request id"]) {
    expect(stderr).toContain(cause);
  }
  expect((await box.approve("req_1_3")).status).toBe(66);
  expect((await box.run("safe-exec-reject", ["req_1_1"])).status).toBe(0);
  expect((await box.run("safe-exec-list")).stderr).not.toContain("req_1_1");
  expect(box.read(box.part("req_1_1", "damaged"))).toContain("comm");
});

test("a damaged request does not block its command", async () => {
  const box = queueSandbox();
  const id = await box.hold();
  box.write(box.pendingFile(id), "");
  expect(await box.hold()).not.toBe(id);
});

test.each(["../../safe-exec-rules", "/etc/passwd", "req_1_1/../req_1_1", "", "*"])("%j is no id", async (text) => {
  const box = queueSandbox();
  box.settings({});
  const id = await box.hold();
  for (const verb of ["show", "reject", "result"]) expect((await box.run("safe-exec", [verb, text])).status).toBe(66);
  expect([(await box.approve(text)).status, await box.pending(), box.read(box.settingsFile)]).toEqual([66, [id], "{}"]);
});

test("part of an id must be unique", async () => {
  const box = queueSandbox();
  const [one, two] = [request(box, 0, 1777), request(box, 0, 2777)];
  expect((await box.run("safe-exec-reject", ["777"])).status).toBe(64);
  expect((await box.run("safe-exec-reject", [one.slice(0, -3)])).status).toBe(0);
  expect(await box.pending()).toEqual([two]);
});

test("cleanup deletes only what ended over a week ago", async () => {
  const box = queueSandbox();
  const week = 7 * 24 * 3600;
  const [old, recent] = [request(box, 2 * week, 1111), request(box, 2 * week, 2222)];
  await box.run("safe-exec", ["cleanup"]);
  const ended = Date.now() / 1000 - week - 60;
  utimesSync(box.part(old, ""), ended, ended);
  await box.run("safe-exec", ["cleanup"]);
  expect(readdirSync(join(box.state, "requests"))).toEqual([recent]);
});
