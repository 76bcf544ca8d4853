import { describe, expect, test } from "vitest";
import { asksToDisable, disableGuard, enableGuard } from "../../src/approval/service/toggle.ts";
import { loadSettings } from "../../src/core/settings/load.ts";
import { secondsLeft } from "../../src/core/settings/pause.ts";
import { fakeHost } from "../openclaw/fake-host.js";
import { withShims } from "../shims/support.js";
import { idIn } from "../support/requests.js";
import { gateBox } from "./support.js";

const settingsOf = (box) => loadSettings(box.env, box.work);
const pause = (box, seconds = 900) => disableGuard(settingsOf(box), "user", { seconds });
const fileOf = (box) => `${box.home}/.openclaw/safe-exec/pause.json`;
const toggles = (box) => box.log().filter(({ event }) => event === "toggle");

/** Moves the start of the pause back by so many seconds on each clock. */
function pass(box, wall, uptime = wall) {
  const stored = JSON.parse(box.read(fileOf(box)));
  stored.began.wall -= wall;
  stored.began.uptime -= uptime;
  box.write(fileOf(box), JSON.stringify(stored));
}

test.each([
  ["five minutes on", { wall: 10_300, uptime: 800 }, 600],
  ["the time is up", { wall: 10_900, uptime: 1400 }, 0],
  ["the clock was set back a little", { wall: 10_010, uptime: 800 }, 600],
  ["the clock was set back to before the start", { wall: 5000, uptime: 510 }, 0],
  ["the clock stands still", { wall: 10_000, uptime: 1400 }, 0],
  ["the clock was set forward", { wall: 10_800, uptime: 510 }, 100],
  ["a reboot", { wall: 10_100, uptime: 20 }, 0],
  ["a reboot that only its id shows", { wall: 10_100, uptime: 600, boot: "b" }, 0],
])("of 15 minutes, after %s", (_, now, left) => {
  const began = { wall: 10_000, uptime: 500, boot: "a" };
  expect(secondsLeft({ seconds: 900, began }, { boot: "a", ...now })).toBe(left);
});

test.each([
  ["safe-exec disable", {}],
  ["safe-exec disable --for 15m", { seconds: 900 }],
  ["safe-exec disable --reason 'a b' --for='2h'", { seconds: 7200 }],
  ["safe-exec disable --for=90s --reason x", { seconds: 90 }],
  ["safe-exec disable --reason 'x --for 1s'", {}],
  ["safe-exec disable --for soon", undefined],
  ["safe-exec disable --for 0s", undefined],
  ["safe-exec disable --for 31d", undefined],
  ["safe-exec disable --for 1s --for 9h", undefined],
])("%s asks for %j", (command, asked) => expect(asksToDisable(command)).toEqual(asked));

test("calls are logged and checkpointed during a pause, and held after it; its end is logged once", async () => {
  const box = gateBox({ undo: true });
  box.write("package.json", "{}");
  await pause(box);
  expect(await box.fate("git reset --hard")).toBe("run");
  expect(box.log().at(-1)).toMatchObject({ event: "bypassed", risk: "high", step: expect.any(String) });
  expect((await box.run("safe-exec", ["status"])).stdout).toMatch(/Back on: +in 15 min/);

  pass(box, 1000);
  const fates = await Promise.all([box.fate("git reset --hard"), box.fate("ls")]);
  expect(fates).toEqual(["pending", "run"]);
  const [off, on, ...rest] = toggles(box);
  expect([off.seconds, on.enabled, rest]).toEqual([900, true, []]);
  expect(Date.parse(off.until) - Date.parse(on.endedAt)).toBeCloseTo(1_000_000, -1);
});

test("the last word counts, and a damaged pause is none", async () => {
  const box = gateBox({ enabled: false });
  await pause(box);
  pass(box, 1000);
  expect(settingsOf(box).enabled).toBe(true);
  await pause(box);
  await enableGuard(settingsOf(box), "user");
  expect(settingsOf(box).enabled).toBe(true);
  await pause(box);
  box.write(fileOf(box), "{");
  expect(settingsOf(box).enabled).toBe(true);
  await pause(box);
  await disableGuard(settingsOf(box), "user");
  expect(settingsOf(box)).toMatchObject({ enabled: false, pause: undefined });
});

test("an agent's request keeps its duration, and it cannot lengthen the pause or write one", async () => {
  const box = gateBox();
  expect(await box.fate(`echo {} > ${fileOf(box)}`)).toBe("denied");
  const agent = { env: { CLAUDECODE: "1" } };
  const asked = await box.run("safe-exec", ["disable", "--for", "10m"], agent);
  expect(asked.status).toBe(75);
  expect((await box.approve(idIn(asked.stderr))).output).toContain("off for 10m");
  await box.run("safe-exec", ["disable", "--for", "9h"], agent);
  expect(settingsOf(box).pause.secondsLeft).toBeGreaterThan(500);
  expect(settingsOf(box).pause.secondsLeft).toBeLessThanOrEqual(600);
});

describe("on other routes", () => {
  test("the plugin, which stays loaded, sees a pause begin and end", async () => {
    const host = await fakeHost();
    host.write("package.json", "{}");
    await pause(host);
    expect((await host.exec("git reset --hard")).told).toBeUndefined();
    expect(host.last()).toMatchObject({ event: "bypassed", risk: "high", step: expect.any(String) });
    pass(host, 1000);
    expect((await host.exec("git reset --hard")).id).toBeDefined();
  });

  test("a lease from a pause covers no more than any other, and what it covers can be undone", async () => {
    const box = withShims();
    for (const path of ["package.json", "a.c", "b.c", "../letters/one", "../photos/one"]) box.write(path, "1");
    const over = box.write("../over.json", "{}");
    const end = `cat ${over} > ${fileOf(box)}`;
    box.script("build", `rm a.c\nrm b.c\nrm -r ../letters\n${end}\nrm -r ../photos`);
    await pause(box);
    const build = box.begin("./build");
    await box.decide("reject");
    await build.done;
    const bypassed = box
      .log()
      .flatMap(({ event, command, risk }) => (event === "bypassed" ? `${risk} ${command}` : []));
    expect(bypassed).toEqual(["low rm a.c", "high rm -r ../letters"]);
    expect(box.asked()).toEqual(["rm -r ../photos"]);
    const { files } = JSON.parse((await box.run("safe-exec", ["audit", "digest", "--json"])).stdout);
    const lost = files.entries.filter(({ kind, isKept }) => kind === "deleted" && isKept).map(({ path }) => path);
    expect(lost.sort()).toEqual([`${box.home}/letters/one`, `${box.work}/a.c`, `${box.work}/b.c`]);
  });
});
