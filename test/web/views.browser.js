import axe from "axe-core";
import { expect, test } from "vitest";
import { button, open, settled, shows } from "./browser.js";
import { history } from "./history.js";
import { AGENT, night, SESSION } from "./night.js";
import { serve } from "./serve.js";

const DEVICES = { phone: { width: 360, height: 740 }, desktop: { width: 1280, height: 800 } };

async function faultsOf() {
  const { violations } = await window.axe.run({ rules: { "target-size": { enabled: true } } });
  return {
    violations: violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
    overflowing: [
      ...document.querySelectorAll("html, .top, .top *, main, main > section, .request, .bar, .panel, .diff"),
    ]
      .filter((each) => each.scrollWidth > each.clientWidth && each.clientWidth > 1)
      .map((each) => each.outerHTML.slice(0, 80)),
    isDark: Number.parseInt(getComputedStyle(document.documentElement).backgroundColor.slice(4), 10) < 128,
  };
}

/** Checks what the page shows on both devices and in both themes. With SCREENSHOTS set to a folder, it saves that too. */
async function look(page, name) {
  await page.locator("main:not([aria-busy=true])").waitFor();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const [device, size] of Object.entries(DEVICES)) {
    await page.setViewportSize(size);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/${name}-${device}-${colorScheme}.png` });
      const fine = { violations: [], overflowing: [], isDark: colorScheme === "dark" };
      expect.soft(await page.evaluate(faultsOf), `${name} on a ${device}`).toEqual(fine);
    }
  }
}

test("the queue and the activity fit a desktop and a phone, and pass axe, in light and dark", async () => {
  const { box, link, origin, hold, terminal } = await serve();
  box.write(box.logFile, history());
  for (let i = 0; i < 40; i++) box.write(`data/orders-${i}.csv`, "id,total\n".repeat(9000));
  const page = await open(origin);
  await shows(page, "needs its token");
  await look(page, "locked");
  await page.goto(link);
  await shows(page, "Nothing is waiting");
  await look(page, "empty");
  const args = ["--reason", "The fixtures are stale, so I will make new ones."];
  await hold("ls data && rm -rf data", { args, env: AGENT });
  await settled(page);
  await hold(`mkfifo ${"long".repeat(60)}\necho 'a\u202eb'`, { env: { CODEX_THREAD_ID: "0199c2d4" } });
  await shows(page, "mkfifo");
  await look(page, "request");
  await button(page, "Approve").click();
  await shows(page, "exited with status 0");
  await look(page, "outcome");
  await button(page, "Next request").click();
  await settled(page);
  await look(page, "critical");
  await hold(`${"echo padding\n".repeat(60)}touch a\u00a0b`);
  await page.locator(".item", { hasText: "padding" }).click();
  await settled(page);
  await look(page, "long");
  await button(page, "Activity").click();
  await page.locator("summary").nth(1).click();
  await look(page, "activity");
  await button(page, "Queue").click();
  terminal.type("\x03");
  await shows(page, "stopped answering");
  await look(page, "disconnected");
}, 300_000);

test("so do the digest, a late request, the history, a restore and the standing approvals", async () => {
  const review = await serve();
  await night(review);
  await review.hold("touch CHANGELOG.md", { env: AGENT });
  const page = await open(review.link);
  await button(page, "Digest").click();
  await shows(page, "Guard weakened");
  await look(page, "digest");
  await button(page, "See step").last().scrollIntoViewIfNeeded();
  await look(page, "digest-end");
  await button(page, "Answer late").click();
  await settled(page);
  await look(page, "late");
  await button(page, "History").click();
  await shows(page, "deleted data/");
  await look(page, "history");
  await page.locator(".item", { hasText: "NOTES.md" }).click();
  await shows(page, "Secrets are masked");
  await look(page, "step");
  review.box.write("NOTES.md", "Mine.\n");
  await page.getByLabel("Session").selectOption(SESSION);
  await button(page, "Undo this session").click();
  await page.locator(".bar .primary:enabled").waitFor();
  await look(page, "plan");
  await button(page, "Restore").click();
  await shows(page, "Restored in part");
  await look(page, "restored");
  await button(page, "Standing").click();
  await page.locator(".standing button:enabled").waitFor();
  await look(page, "standing");
}, 300_000);
