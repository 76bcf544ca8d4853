import { appendFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, open, settled, shows } from "./browser.js";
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
  await shows(page, "The newest 100 of 312 records");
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

// With SCREENSHOTS set to a folder, this also saves what it sees.
test("every view fits a desktop and a phone, in light and dark", async () => {
  const { box, link, origin, hold, terminal } = await serve();
  box.write(box.logFile, history());
  for (let i = 0; i < 40; i++) box.write(`data/orders-${i}.csv`, "id,total\n".repeat(9000));
  const env = { CLAUDECODE: "1", SAFE_EXEC_SESSION: "7f3a91be" };
  const page = await open(origin);

  async function look(name) {
    for (const [device, width, height] of [
      ["phone", 360, 740],
      ["desktop", 1280, 800],
    ]) {
      await page.setViewportSize({ width, height });
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        const seen = await page.evaluate(() => ({
          overflowing: [...document.querySelectorAll("html, .top, main, .request, .bar, .panel")]
            .filter((each) => each.scrollWidth > each.clientWidth)
            .map((each) => each.className),
          isDark: Number.parseInt(getComputedStyle(document.documentElement).backgroundColor.slice(4), 10) < 128,
        }));
        expect(seen, `${name} on a ${device}`).toEqual({ overflowing: [], isDark: colorScheme === "dark" });
        const folder = process.env.SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${name}-${device}-${colorScheme}.png` });
      }
    }
  }

  await shows(page, "needs its token");
  await look("locked");
  await page.goto(link);
  await shows(page, "Nothing is waiting");
  await look("empty");
  await hold("ls data && rm -rf data", { args: ["--reason", "The fixtures are stale, so I will make new ones."], env });
  await settled(page);
  await hold(`mkfifo ${"long".repeat(60)}\necho 'a\u202eb'`, { env: { CODEX_THREAD_ID: "0199c2d4" } });
  await shows(page, "mkfifo");
  await look("request");
  await button(page, "Approve").click();
  await shows(page, "exited with status 0");
  await look("outcome");
  await button(page, "Next request").click();
  await settled(page);
  await look("critical");
  await hold(`${"echo padding\n".repeat(60)}touch a\u00a0b`);
  await page.locator(".item", { hasText: "padding" }).click();
  await settled(page);
  await look("long");
  await button(page, "Activity").click();
  await page.locator("summary").nth(1).click();
  await look("activity");
  await button(page, "Queue").click();
  terminal.type("\x03");
  await shows(page, "stopped answering");
  await look("disconnected");
});
