import { expect, test } from "vitest";
import { NEAR_MISSES, strayTexts } from "../review/typing.js";
import { button, open, pressByKeys, shows, tabTo } from "./browser.js";
import { AGENT, CART, night, SECRET, SESSION } from "./night.js";
import { serve } from "./serve.js";

const mayRestore = (page) => page.locator(".bar [aria-keyshortcuts]:enabled").waitFor();
const undone = (box) => box.log().filter(({ event }) => event === "undone");

async function openHistory(link) {
  const page = await open(link);
  await button(page, "History").waitFor();
  await page.keyboard.press("4");
  await page.locator(".history .item").first().waitFor();
  return page;
}

/** One step, which changed `notes`, with its plan on the screen. */
async function planned() {
  const review = await serve();
  review.box.write("notes", "first\n");
  await review.box.run("safe-exec", ["echo second >> notes"]);
  const page = await openHistory(review.link);
  await page.keyboard.press("j");
  await shows(page, "+second");
  await page.keyboard.press("u");
  await mayRestore(page);
  return { ...review, page };
}

test("the keyboard alone finds a step, reads its diff, undoes it and takes that back", async () => {
  const review = await serve();
  const { box, link, json } = review;
  await night(review);
  const page = await openHistory(link);
  const steps = await json("undo", "log");
  expect(await page.locator(".item code").allTextContents()).toEqual(steps.map(({ command }) => command));

  await page.keyboard.press("/");
  await page.keyboard.type("cart.js");
  await expect.poll(() => page.locator(".item").count()).toBe(1);
  await page.keyboard.press("Escape");
  await page.keyboard.press("j");
  const { stdout } = await box.run("safe-exec", ["undo", "show", steps.at(-1).id]);
  expect(stdout).toContain(await page.locator(".diff pre").textContent());
  expect(await page.locator(".added").textContent()).toContain("\tfor (const item of items) sum += item.price * item");

  await page.keyboard.press("u");
  await shows(page, "Restores 1 file");
  await mayRestore(page);
  await page.keyboard.press("Control+y");
  await shows(page, "Restored 1 file");
  expect(box.read("src/cart.js")).toBe(CART);
  expect(undone(box)).toMatchObject([{ requestId: steps.at(-1).id, decidedBy: expect.any(String) }]);
  await page.locator(".item", { hasText: "undone" }).waitFor();

  await pressByKeys(page, button(page, "See its step"));
  await shows(page, "safe-exec undo step_");
  await pressByKeys(page, button(page, "Undo this step"));
  await mayRestore(page);
  await page.keyboard.press("Control+y");
  await shows(page, "Restored 1 file");
  expect(box.read("src/cart.js")).toContain("item.count");
});

test("undoing a session shows the terminal's plan with conflicts first, and overwrites only when told to", async () => {
  const review = await serve();
  const { box, link } = review;
  await night(review);
  box.write("NOTES.md", "mine\n");
  const page = await openHistory(link);
  await page.getByLabel("Session").selectOption(SESSION);
  await button(page, "Undo this session").click();
  await mayRestore(page);
  expect(await page.locator(".section").first().textContent()).toMatch(/may overwrite newer work.*NOTES\.md/);
  const asked = box.terminal("safe-exec", ["undo", "--session", SESSION]);
  await asked.shows("Restore?");
  for (const text of await page.locator(".section :is(h3, code)").allTextContents()) {
    expect(asked.output()).toContain(text);
  }
  asked.type("n\r");

  await button(page, "Restore").click();
  await shows(page, "Restored in part");
  expect([box.read("NOTES.md"), box.read("src/cart.js")]).toEqual(["mine\n", CART]);
  expect(["data/jan.csv", ".stamp", "report.json"].map(box.exists)).toEqual([true, false, true]);

  await button(page, "Done").click();
  await button(page, "Undo this session").click();
  await tabTo(page, page.getByLabel("Leave newer work"));
  expect(await button(page, "Restore").isDisabled()).toBe(true);
  await page.keyboard.press("ArrowRight");
  await shows(page, "This overwrites what may be newer work");
  await mayRestore(page);
  await page.keyboard.press("Control+y");
  await shows(page, "Restored 1 file");
  expect(box.read("NOTES.md")).toContain("Ship on Friday");
});

test("a plan that the disk has outdated restores nothing, and is shown anew", async () => {
  const { box, page } = await planned();
  box.write("notes", "mine\n");
  await page.keyboard.press("Control+y");
  await shows(page, "changed while the plan was on the screen");
  await shows(page, "may overwrite newer work");
  expect([box.read("notes"), undone(box)]).toEqual(["mine\n", []]);
});

test("text for another window restores nothing", async () => {
  const { box, page } = await planned();
  for (const { text } of [
    ...NEAR_MISSES.map((text) => ({ text })),
    ...strayTexts(7, 8),
    { text: "\n" },
    { text: " " },
  ]) {
    if (!(await button(page, "Restore").count())) {
      await button(page, "History").click();
      await page.getByLabel("Search").fill("");
      await page.locator(".item").first().click();
      await button(page, "Undo this step").click();
    }
    await mayRestore(page);
    await button(page, "Restore").focus();
    for (const key of text) await (key === "\t" ? page.keyboard.press("Tab") : page.keyboard.type(key));
  }
  await page.getByLabel("Search").press("Control+y");
  await page.waitForTimeout(1000);
  expect([box.read("notes"), undone(box)]).toEqual(["first\nsecond\n", []]);
});

test("names and contents stay text, and a secret comes only on its button", async () => {
  const { box, link } = await serve();
  const markup = "<img src=x onerror=alert(1)>";
  box.write(`old/${markup}\n\u202e.txt`, `${markup}\x1b[2J\u202e\n`);
  box.write("old/.env", `DB_PASSWORD=${SECRET}\n`);
  await box.run("safe-exec", ["mv old new"], { env: { ...AGENT, SAFE_EXEC_SESSION: `${markup}\u202e` } });
  const page = await openHistory(link);
  const replies = [];
  page.on("response", (response) => /step|plan/.test(response.url()) && replies.push(response.text()));
  await page.getByLabel("Session").selectOption({ index: 1 });
  await button(page, "Undo this session").click();
  await shows(page, `${markup}\\n\\u{202e}.txt`);
  await page.locator(".item").click();
  await shows(page, `+${markup}\\x1b[2J\\u{202e}`);
  expect(await page.locator("main img").count()).toBe(0);
  expect(await page.locator("main").textContent()).not.toContain("\u202e");
  expect((await Promise.all(replies)).join()).not.toContain(SECRET);
  await button(page, "Show secrets").click();
  await shows(page, SECRET);
  await button(page, "Mask secrets").click();
  await page.getByText(SECRET).first().waitFor({ state: "detached" });
});

test("a step of many files and long diffs comes a part at a time", async () => {
  const { box, link } = await serve();
  box.write("old/a-long.txt", Array.from({ length: 3000 }, (_, line) => `line ${line}\n`).join(""));
  for (let i = 0; i < 300; i++) box.write(`old/file-${i}.txt`, `${i}\n`);
  await box.run("safe-exec", ["mv old new"]);
  const page = await openHistory(link);
  await page.locator(".item").click();
  await shows(page, "20 of 604 paths");
  const lines = () => page.locator(".diff", { hasText: "a-long" }).first().locator("pre span").count();
  expect(await lines()).toBe(200);
  await button(page, "Show more lines").click();
  await expect.poll(lines).toBe(800);
  await button(page, "Show more paths").click();
  await shows(page, "40 of 604 paths");
  expect(new Set(await page.locator(".diff h3 code").allTextContents()).size).toBe(40);
});
