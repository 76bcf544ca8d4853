import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { sandbox, until } from "../support/sandbox.js";
import { serve } from "./serve.js";

/** Asks as the page does, unless `changes` replaces a header or, with undefined, removes it. */
function ask({ origin, token }, path, body, changes = {}) {
  const all = Object.entries({ origin, authorization: `Bearer ${token}`, ...changes });
  const headers = Object.fromEntries(all.filter(([, value]) => value !== undefined));
  return new Promise((resolve, reject) => {
    request(origin + path, { method: body ? "POST" : "GET", headers, agent: false }, resolve)
      .on("error", reject)
      .end(typeof body === "object" ? JSON.stringify(body) : body);
  });
}

async function status(...args) {
  const response = await ask(...args);
  response.destroy();
  return response.statusCode;
}

async function cardOf(review, id) {
  const response = await ask(review, "/api/live");
  for await (const line of createInterface(response.on("error", () => {})).on("error", () => {})) {
    const card = JSON.parse(line).queue?.cards.find((each) => each.id === id);
    if (!card) continue;
    response.destroy();
    return card;
  }
}

test("only the server's own page, with the token and the seal that was shown, can approve", async () => {
  const review = await serve();
  const id = await review.hold("mkfifo made");
  const yes = { id, seal: (await cardOf(review, id)).seal, word: "yes" };
  const { port } = new URL(review.origin);

  for (const [expected, body, headers] of [
    [401, yes, { authorization: undefined }],
    [401, yes, { authorization: `Bearer ${review.token.slice(1)}` }],
    [403, yes, { origin: undefined }],
    [403, yes, { origin: "null" }],
    [403, yes, { origin: "http://127.0.0.1:1" }],
    [403, yes, { host: `example.test:${port}`, origin: `http://example.test:${port}` }],
    [409, { ...yes, seal: "another" }],
    [400, { ...yes, word: "y" }],
    [400, { ...yes, id: "../x" }],
    [400, "{"],
    [413, { ...yes, word: "y".repeat(20_000) }],
    [409, { ...yes, always: "rule" }],
  ]) {
    expect(await status(review, "/api/approve", body, headers), JSON.stringify(headers ?? body)).toBe(expected);
  }
  expect(await status(review, "/api/live", undefined, { authorization: undefined })).toBe(401);
  expect(await status(review, "/", undefined, { host: `example.test:${port}` })).toBe(403);
  expect(review.box.log().map(({ event }) => event)).toEqual(["approval_requested"]);

  const twice = await Promise.all([1, 2].map(() => status(review, "/api/approve", yes)));
  expect(twice.sort()).toEqual([200, 409]);
  await until(() => review.box.log().some(({ event }) => event === "completed"));
  expect(review.box.exists("made")).toBe(true);

  const { headers } = await ask(review, "/");
  expect(headers["content-security-policy"]).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
  const files = readdirSync(review.box.home, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  for (const { parentPath, name } of files) {
    expect(readFileSync(join(parentPath, name), "utf8")).not.toContain(review.token);
  }
});

test("Ctrl-C ends the review and its command, whose status the requester still gets", async () => {
  const review = await serve();
  // Bash carries on after a Ctrl-C that its child outlived, so the last program itself says when it has started.
  const id = await review.hold("touch started; echo up > sign; exec tail -f sign > started");
  const { seal } = await cardOf(review, id);
  await ask(review, "/api/live?attentive=true").then((response) => response.on("error", () => {}));
  await until(review.isAnnounced);
  expect(await json(await ask(review, "/api/approve", { id, seal }))).toEqual({});
  await until(() => review.box.exists("started") && review.box.read("started"));

  review.terminal.type("\x03");
  expect((await review.terminal.done).status).toBe(0);
  expect(review.isAnnounced()).toBe(false);
  expect((await review.box.run("safe-exec", ["result", id])).status).toBe(130);
});

test("the timeline reads only the end of a huge log, and says so", async () => {
  const review = await serve();
  const line = (command) => `${JSON.stringify({ timestamp: new Date().toISOString(), event: "allowed", command })}\n`;
  truncateSync(review.box.write(review.box.logFile, line("first")), 200e9);
  appendFileSync(review.box.logFile, `\n${line("PASSWORD=hunter2 last")}`);
  const found = await json(await ask(review, "/api/activity", { from: 0, step: 60, bars: 1, limit: 9 }));
  expect(found).toMatchObject({ rows: [{ command: "PASSWORD=*** last" }], readSince: expect.any(Number) });
});

const everything = (review) => ask(review, "/api/activity", { from: 0, step: 60, bars: 1, limit: 99 }).then(json);

test("the chart counts what audit stats counts, shows commands whole, and owns up to damaged lines", async () => {
  const review = await serve();
  const long = `echo ${"x".repeat(3000)} end`;
  await review.box.run("safe-exec", [long]);
  const id = await review.hold("touch one");
  await review.box.run("safe-exec", ["reject", id]);
  await review.box.run("safe-exec", ["touch one"]);
  const orphan = { timestamp: new Date().toISOString(), event: "approved", requestId: "req_1_1", risk: "high" };
  appendFileSync(review.box.logFile, `{"timestamp":"cut\n${JSON.stringify(orphan)}\n`);

  const stats = JSON.parse((await review.box.run("safe-exec", ["audit", "stats", "--json"])).stdout);
  const { bars, levels, rows, damagedLines } = await everything(review);
  const sum = (counts) => Object.values(counts).reduce((a, b) => a + b);
  expect([sum(bars[0]), sum(levels), damagedLines]).toEqual([stats.commands.total, stats.commands.total, 1]);
  expect(rows.length).toBeGreaterThan(stats.commands.total);
  expect(rows.at(-1).command).toBe(long);
});

test("the activity keeps what was archived", async () => {
  const review = await serve();
  const commands = async () => (await everything(review)).rows.flatMap(({ command }) => command || []);
  await review.box.run("safe-exec", ["echo one"]);
  expect(await commands()).toEqual(["echo one"]);
  for (const args of [["audit", "archive"], ["echo two"], ["audit", "archive"], ["echo three"]]) {
    await review.box.run("safe-exec", args);
  }
  expect(await commands()).toEqual(["echo three", "echo two", "echo one"]);
});

test("a command that was never held has one row, with its exit status", async () => {
  const review = await serve();
  for (const command of ["true", "exit 3", "true"]) await review.box.run("safe-exec", [command]);
  const { rows } = await everything(review);
  expect(rows.map(({ command, exitCode }) => `${command}: ${exitCode}`)).toEqual(["true: 0", "exit 3: 3", "true: 0"]);
});

test("a restore needs the token and the seal of its plan", async () => {
  const review = await serve();
  await review.box.run("safe-exec", ["echo made > notes"]);
  const [{ id }] = await review.json("undo", "log");
  const { seal } = await json(await ask(review, "/api/plan", { id }));
  const yes = { target: { id }, seal, overwrite: false };
  expect(await status(review, "/api/restore", yes, { authorization: undefined })).toBe(401);
  expect(await status(review, "/api/restore", { ...yes, seal: "other" })).toBe(409);
  for (const target of [{}, { session: "" }])
    expect(await status(review, "/api/restore", { ...yes, target })).toBe(400);
  expect(review.box.exists("notes")).toBe(true);
  expect(await json(await ask(review, "/api/restore", yes))).toMatchObject({ extent: "all" });
  expect(review.box.exists("notes")).toBe(false);
});

test("the timeline goes on after audit archive", async () => {
  const review = await serve();
  await review.box.run("safe-exec", ["echo before"]);
  expect((await everything(review)).rows).toMatchObject([{ command: "echo before" }]);
  expect((await review.box.terminal("safe-exec", ["audit", "archive"]).done).status).toBe(0);
  await review.box.run("safe-exec", ["echo after"]);
  expect((await everything(review)).rows[0]).toMatchObject({ command: "echo after" });
});

test("it does not start for an agent, on a port in use, or with its token going to a file", async () => {
  const { box, origin } = await serve();
  const start = (args, options) => box.terminal("safe-exec", ["review", "--web", ...args], options).done;
  expect(await start([], { env: { CLAUDECODE: "1" } })).toMatchObject({ status: 77 });
  expect((await start(["--port", new URL(origin).port])).output).toContain("it is in use");

  const other = sandbox();
  expect((await other.terminal("/bin/sh", ["-c", "safe-exec review --web >out 2>&1"]).done).status).toBe(77);
  expect(other.read("out")).toContain("only to a terminal");
});

test("the server sends a secret only when it is asked for", async () => {
  const review = await serve();
  const id = await review.hold("API_KEY=Zq81mmXw02kf mkfifo made");
  const card = await cardOf(review, id);
  expect(card.secrets).toBe("masked");
  expect(JSON.stringify(card)).not.toContain("Zq81");
  expect(await status(review, "/api/reveal", { id }, { authorization: undefined })).toBe(401);
  expect((await json(await ask(review, "/api/reveal", { id }))).headline).toContain("Zq81mmXw02kf");
});

test("what the link holds opens nothing, and is traded for the token once", async () => {
  const review = await serve();
  const byLink = { ...review, token: review.inLink };
  expect(await status(byLink, "/api/live")).toBe(401);
  expect(await status({ ...review, token: "guess" }, "/api/enter", {})).toBe(401);
  expect(await json(await ask(byLink, "/api/enter", {}))).toEqual({ token: review.token });
  expect(await status(byLink, "/api/enter", {})).toBe(401);
});

test.runIf(process.platform === "linux" && process.getuid() === 0).each(["127.0.0.1", "::ffff:127.0.0.1"])(
  "another account can neither use the link nor spend it, by way of %s",
  async (address) => {
    const review = await serve();
    const { host, port } = new URL(review.origin);
    const headers = { host, origin: review.origin, authorization: `Bearer ${review.inLink}` };
    const options = JSON.stringify({ host: address, port, path: "/api/enter", method: "POST", headers, agent: false });
    const script = `process.setuid(65534); http.request(${options}, (reply) => console.log(reply.resume().statusCode)).end()`;
    expect(execFileSync(process.execPath, ["-e", script], { encoding: "utf8", env: {} })).toBe("401\n");
    expect(await status({ ...review, token: review.inLink }, "/api/enter", {})).toBe(200);
  },
);
