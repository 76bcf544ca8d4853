// The shipped example against a real ntfy server. `.ci/run` installs one.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { until } from "../support/sandbox.js";
import { gateBox } from "./support.js";

const NTFY = spawnSync("sh", ["-c", "command -v ntfy"], { encoding: "utf8" }).stdout.trim();
const recipe = readFileSync(new URL("../../examples/notify-ntfy.mjs", import.meta.url), "utf8");

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

test.skipIf(!NTFY)("doctor names each failure, and then a test and a request arrive", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  const box = gateBox({ notify: ["./notify.mjs", `http://${address}/night`] });
  box.write(`${box.home}/.openclaw/notify.mjs`, recipe);
  const doctor = async () => (await box.run("safe-exec", ["doctor"])).stdout;
  expect(await doctor()).toMatch(/fault +Sent a test.*ECONNREFUSED/);

  const env = {
    NTFY_CONFIG_FILE: box.write("server.yml", ""),
    NTFY_AUTH_FILE: `${box.root}/users.db`,
    NTFY_AUTH_DEFAULT_ACCESS: "read-only",
    NTFY_PASSWORD: "for the test",
  };
  box.start(NTFY, ["serve", "--listen-http", address], { env });
  await until(() => fetch(`http://${address}/v1/health`).catch(() => false));
  expect(await doctor()).toMatch(/fault +Sent a test.*403 Forbidden/);

  await box.run(NTFY, ["user", "add", "--role=admin", "owner"], { env });
  const { stdout, stderr } = await box.run(NTFY, ["token", "add", "owner"], { env });
  box.write(`${box.home}/.openclaw/ntfy-token`, `${/tk_\w+/.exec(stdout + stderr)}\n`);
  expect(await doctor()).toMatch(/ok +The notify program took a test/);

  const id = await box.hold(box.risky("API_TOKEN=hunter2pass echo 'größe & 語'"));
  const lines = await until(async () => {
    const found = (await (await fetch(`http://${address}/night/json?poll=1`)).text()).trim().split("\n");
    return found.length === 2 && found;
  });
  const [trial, request] = lines.map((line) => JSON.parse(line));
  expect(trial.title).toBe("safe-exec: test");
  expect(request).toMatchObject({ title: "safe-exec: HIGH request from wrapper", priority: 4 });
  expect(request.message).toContain("API_TOKEN=*** echo 'größe & 語'");
  expect(request.message).toContain(id);
});
