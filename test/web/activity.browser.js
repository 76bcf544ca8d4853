import { appendFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, open, shows } from "./browser.js";
import { history } from "./history.js";
import { serve } from "./serve.js";

test("the timeline and the chart follow the filters and the log", async () => {
  const { box, link } = await serve();
  const page = await open(link);
  const rows = () => page.locator("summary code").allTextContents();
  const charted = async () => {
    const titles = await page.locator(".plot > div").evaluateAll((bars) => bars.map(({ title }) => title));
    return (titles.join().match(/\d+(?= (low|medium|high|critical))/g) ?? []).reduce((sum, n) => sum + Number(n), 0);
  };
  await button(page, "Activity").click();
  await shows(page, "Nothing was logged");

  box.write(box.logFile, history());
  await shows(page, "The first 100 of 312");
  expect(await charted()).toBe(312);
  await button(page, "Show more").click();
  await expect.poll(rows).toHaveLength(200);

  await button(page, "codex").click();
  await expect.poll(charted).toBe(104);
  await button(page, "HIGH").click();
  await expect.poll(rows).toEqual(["git reset --hard origin/main", "terraform destroy -auto-approve"]);
  await page.getByLabel("Outcome").selectOption("expired");
  await expect.poll(rows).toEqual(["terraform destroy -auto-approve"]);
  await page.getByLabel("Search").fill("no such text");
  await button(page, "Clear the filters").click();

  appendFileSync(box.logFile, "not a record\n");
  await shows(page, "leaves out 1 damaged line");
  await box.run("safe-exec", ["echo fresh"]);
  await expect.poll(async () => (await rows())[0]).toBe("echo fresh");
});

test("filters and the view outlast a reload and a change of view, and a session can be searched for", async () => {
  const { box, link } = await serve();
  box.write(box.logFile, history());
  const page = await open(link);
  const rows = () => page.locator("summary code").allTextContents();
  await shows(page, "Nothing is waiting");
  await page.keyboard.press("2");
  await button(page, "7 days").click();
  await button(page, "CRITICAL").click();
  await page.keyboard.press("/");
  await page.keyboard.type("0199c2");
  await expect.poll(rows).toEqual(["mkfs.ext4 /dev/sdb1"]);

  await button(page, "Digest").click();
  expect(await button(page, "7 days").getAttribute("aria-pressed")).toBe("true");
  await button(page, "Activity").click();
  await page.reload();
  await expect.poll(rows).toEqual(["mkfs.ext4 /dev/sdb1"]);
  expect(await page.getByLabel("Search").inputValue()).toBe("0199c2");
});
