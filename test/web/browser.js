// One Chromium for the file that imports this, and a fresh profile for each page.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

let browser;
beforeAll(async () => {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = candidates.find(existsSync);
  if (!executablePath) throw new Error(`None of ${NAMES.join(", ")} is on PATH. On Debian: apt-get install chromium`);
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
afterAll(() => browser?.close());

/** The test fails if the page throws, breaks its content policy or asks another origin for anything. */
export async function open(url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => /Content Security Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  // The page is drawn once its link has been traded for the token. A reload before that would spend the link.
  await page.locator("#app > *").first().waitFor({ state: "attached" });
  return page;
}

export const button = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}\\b`) });

export const shows = (page, text) => page.getByText(text).first().waitFor();

/** Tabs on until the focus is on `target`, as a person without a pointer would. */
export async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${target}.`);
}

export async function pressByKeys(page, target) {
  await tabTo(page, target);
  await page.keyboard.press("Enter");
}

/** Resolves once the open request's controls take input. */
export const settled = (page) => page.locator(".reject button:enabled").waitFor();
