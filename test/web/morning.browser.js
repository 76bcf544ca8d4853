import { expect, test } from "vitest";
import { NEAR_MISSES } from "../review/typing.js";
import { button, open, pressByKeys, settled, shows, tabTo } from "./browser.js";
import { AGENT, expire, night, SESSION } from "./night.js";
import { RULES, serve } from "./serve.js";

test("the digest has the figures of audit digest, and leads to each step", async () => {
  const review = await serve();
  await night(review);
  await review.hold("touch waiting", { env: AGENT });
  const page = await open(review.link);
  await button(page, "Digest").click();

  const onPage = () =>
    page.evaluate(() => {
      const pairs = (selector, pair) => Object.fromEntries([...document.querySelectorAll(selector)].map(pair));
      const total = Number.parseInt(document.querySelector(".figures h2")?.textContent, 10);
      return {
        commands: { total, ...pairs(".figures dt", (dt) => [dt.textContent, Number(dt.nextSibling.textContent)]) },
        parts: pairs(".part", (part) => [part.dataset.part, Number(part.querySelector("h2 span").textContent)]),
      };
    });
  async function inTerminal(...args) {
    const { commands, files, sessions, problems, ...rest } = await review.json(
      "audit",
      "digest",
      "--since",
      "24h",
      ...args,
    );
    const lists = Object.entries({ ...rest, files: files.entries }).filter(
      ([, list]) => Array.isArray(list) && list.length,
    );
    return { commands, parts: Object.fromEntries(lists.map(([name, list]) => [name, list.length])) };
  }
  const whole = await inTerminal();
  expect(Object.keys(whole.parts)).toHaveLength(7);
  await expect.poll(onPage).toEqual(whole);
  await page.getByLabel("Session").selectOption(SESSION);
  await expect.poll(onPage).toEqual(await inTerminal("--session", SESSION));

  await pressByKeys(page, page.getByRole("button", { name: /^See step: .*jan\.csv/ }));
  await shows(page, "-1,19.90");
});

test("an expired request is approved late from the digest, which runs nothing and lets one retry pass", async () => {
  const review = await serve();
  const { box, link } = review;
  await expire(review, "touch late");
  const page = await open(link);
  await button(page, "Digest").waitFor();
  await page.keyboard.press("3");
  await pressByKeys(page, button(page, "Answer late"));
  await shows(page, "Approving runs nothing now");
  await shows(page, `session ${SESSION}`);
  await settled(page);
  await button(page, "Approve late").focus();
  await page.keyboard.type("yes\n \n");
  await page.waitForTimeout(500);
  expect(box.log().at(-1).event).toBe("expired");

  await page.keyboard.press("Control+y");
  await shows(page, "send it again");
  expect(box.exists("late")).toBe(false);
  expect((await box.run("safe-exec", ["touch late"], { env: AGENT })).status).toBe(0);
  await shows(page, "exited with status 0");
  expect((await box.run("safe-exec", ["touch late"], { env: AGENT })).status).toBe(75);
});

test("a request that expires on the screen takes no answer until it is opened again", async () => {
  const { box, link, hold } = await serve({ rules: RULES, timeout: 4 });
  const page = await open(link);
  await shows(page, "Nothing is waiting");
  await hold("touch late");
  await button(page, "Answer late").waitFor();
  await page.waitForTimeout(1000);
  await page.keyboard.press("Control+y");
  await button(page, "Answer late").click();
  await settled(page);
  await page.getByLabel("Reason for rejecting").fill("Not any more.");
  await page.keyboard.press("Control+g");
  await page.getByRole("heading", { name: "Rejected" }).waitFor();
  expect(box.log().map(({ event }) => event)).toEqual(["approval_requested", "expired", "rejected"]);
});

test("standing approvals are listed as by always, and only a click or Ctrl+G revokes one", async () => {
  const { box, link, hold, json } = await serve();
  for (const name of ["one", "two", "three"]) {
    await box.terminal("safe-exec", ["approve", await hold(`touch ${name}`), "--yes", "--always"]).done;
  }
  const page = await open(link);
  const stored = async () => (await json("always")).map(({ id }) => id);
  const listed = () => page.locator(".standing").evaluateAll((all) => all.map(({ dataset }) => dataset.id));
  const revoke = page.locator(".standing button:enabled").first();
  const ids = await stored();
  for (const text of [...NEAR_MISSES, "\n", " "]) {
    await button(page, "Standing").click();
    await revoke.focus();
    await page.keyboard.type(text);
  }
  expect([await listed(), await stored()]).toEqual([ids, ids]);

  await tabTo(page, revoke);
  await page.keyboard.press("Control+g");
  await expect.poll(listed).toEqual(ids.slice(1));
  await revoke.dblclick({ delay: 150 });
  await expect.poll(listed).toEqual(ids.slice(2));
  expect(await stored()).toEqual(ids.slice(2));
});
