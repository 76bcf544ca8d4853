import { expect, test } from "vitest";
import { NEAR_MISSES, strayTexts } from "../review/typing.js";
import { until } from "../support/sandbox.js";
import { button, open, settled, shows } from "./browser.js";
import { serve, startReview } from "./serve.js";

const command = (page) => page.locator(".command pre").textContent();
const events = (box, event) => box.log().filter((record) => record.event === event);

test("a request arrives live with its impact, and approving runs it and shows the outcome", async () => {
  const { box, link, hold } = await serve();
  box.write("data/notes.txt", "mine");
  const page = await open(link);
  await shows(page, "Nothing is waiting for you");
  expect(page.url()).not.toContain("token");

  const options = { args: ["--reason", "To start afresh"], env: { CLAUDECODE: "1" } };
  await hold("echo cleared && rm -r data", options);
  for (const text of ["claude-code", "To start afresh", /deletes 1 file/, /Undo yes/, /\d:\d\d left/]) {
    await shows(page, text);
  }
  expect(await page.locator("mark").allTextContents()).toEqual(["rm -r data"]);
  await expect.poll(() => page.title()).toMatch(/^\(1\)/);

  await button(page, "Approve").click();
  for (const text of ["exited with status 0", "safe-exec undo req_"]) await shows(page, text);
  expect(await page.locator(".output").textContent()).toBe("cleared");
  expect(box.exists("data")).toBe(false);
});

test("the keyboard alone rejects with a reason and approves CRITICAL, which needs the word yes", async () => {
  const { box, link, hold } = await serve();
  const page = await open(link);
  const waiter = box.start("safe-exec", ["--wait", "touch one"]);
  await settled(page);
  await hold("mkfifo two");
  await page.keyboard.press("Control+g");
  await page.keyboard.type("just ask again later");
  await page.keyboard.press("Control+g");
  expect(await waiter.done).toMatchObject({ status: 77, stderr: expect.stringContaining("just ask again later") });

  await shows(page, "Next request");
  await page.keyboard.press("n");
  await settled(page);
  expect(await page.getByRole("radio").count()).toBe(0);
  await page.keyboard.press("Control+y");
  await page.keyboard.type("Y");
  await page.keyboard.press("Control+y");
  expect(await button(page, "Approve").isDisabled()).toBe(true);
  await page.keyboard.type("es");
  await page.keyboard.press("Control+y");
  await shows(page, "exited with status 0");
  expect([box.exists("one"), box.exists("two")]).toEqual([false, true]);
});

test.each(["medium", "high", "critical"])("text for another window decides no %s request", async (risk) => {
  const { box, link, hold } = await serve({ rules: [{ id: "test.held", risk, reason: "Is held.", program: "touch" }] });
  await hold("touch one");
  const page = await open(link, { permissions: ["clipboard-write", "clipboard-read"] });
  const decisions = [];
  page.on("request", (request) => /approve|reject/.test(request.url()) && decisions.push(request.url()));

  // Text lands wherever the focus happens to be.
  const places = [".reject input", ".reject button", ".approve input", ".approve button", "[type=radio]", "body"];
  for (const [index, place] of places.entries()) {
    for (const { text, manner } of [...NEAR_MISSES.map((text) => ({ text })), ...strayTexts(index, 8)]) {
      if (!(await page.locator(".reject").count())) await button(page, "Queue").click();
      await settled(page);
      await page.locator(".request h2").click();
      if (place === ".approve button" && risk === "critical") await page.locator(".approve input").fill("yes");
      await page.evaluate((selector) => document.querySelector(selector)?.focus(), place);
      if (manner === "pasted") {
        await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
        await page.keyboard.press("Control+v");
        continue;
      }
      for (const key of text) {
        if (key === "\t") await page.keyboard.press("Tab");
        else await page.keyboard.type(key, { delay: manner === "typed" ? 15 : 0 });
      }
    }
  }
  expect(decisions).toEqual([]);
  expect(box.log().map(({ event }) => event)).toEqual(["approval_requested"]);

  await button(page, "Queue").click();
  await settled(page);
  if (risk === "critical") await page.locator(".approve input").fill("yes");
  await page.keyboard.press("Control+y");
  await shows(page, "exited with status 0");
  expect(JSON.parse((await box.run("safe-exec", ["always", "--json"])).stdout)).toEqual([]);
});

test.each([
  [1280, 800],
  [360, 740],
  [740, 360],
])("at %i by %i, a long command and its input must all be shown before a yes", async (width, height) => {
  const { box, link, hold } = await serve();
  const lines = (word) => Array.from({ length: 70 }, (_, index) => `: ${word}${index} ${"x".repeat(30)}`).join("\n");
  await hold(`${lines("step")}\ntouch a\u00a0b`, { input: lines("piped") });
  const page = await open(link, { viewport: { width, height } });
  await settled(page);
  expect(await command(page)).toBe(`${lines("step")}\ntouch a\\xa0b\n`);
  await page.locator(".about").scrollIntoViewIfNeeded();
  await settled(page);
  expect(await button(page, "Approve").isDisabled()).toBe(true);

  /** The words at which a pointer could be aimed, so that nothing covers or clips them. */
  const inSight = () =>
    page.evaluate(() => {
      const texts = document.createTreeWalker(document.querySelector(".whole"), NodeFilter.SHOW_TEXT);
      const found = [];
      for (let node = texts.nextNode(); node; node = texts.nextNode()) {
        for (const { 0: word, index } of node.data.matchAll(/(step|piped)\d+/g)) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          const { left, top, bottom } = range.getBoundingClientRect();
          if ([top, bottom].every((y) => document.elementFromPoint(left, y) === node.parentElement)) found.push(word);
        }
      }
      return found;
    });
  await page.locator(".request h2").scrollIntoViewIfNeeded();
  const seen = new Set(await inSight());
  while (await button(page, "Read on").count()) {
    await page.keyboard.press("Control+y");
    for (const word of await inSight()) seen.add(word);
  }
  expect(seen.size).toBe(140);
  expect(events(box, "approved")).toEqual([]);
  await settled(page);
  await page.keyboard.press("Control+y");
  await shows(page, "exited with status 0");
});

test.each(["a waiting requester", "a grant", "the terminal"])("a failure shows as one when %s runs it", async (who) => {
  const { box, link, hold } = await serve();
  const failing = "touch one; until [ -e go ]; do sleep 0.1; done; exit 3";
  const page = await open(link);
  if (who === "a waiting requester") box.start("safe-exec", ["--wait", failing]);
  const id = who === "a waiting requester" ? undefined : await hold(failing);
  await settled(page);
  if (who === "a waiting requester") await page.keyboard.press("Control+y");
  if (who === "the terminal") box.terminal("safe-exec", ["approve", id, "--yes"]);
  if (who === "a grant") {
    await box.terminal("safe-exec", ["approve", id, "--yes", "--grant"]).done;
    await shows(page, "will pass once");
    box.start("safe-exec", [failing]);
  }
  await shows(page, "Approved, and running");
  box.write("go", "");
  await shows(page, "exited with status 3");
  const statuses = () => page.locator(".status").evaluateAll((all) => all.map(({ dataset }) => dataset.status));
  expect(await statuses()).toEqual(["failed", "failed"]);
  await button(page, "Activity").click();
  await expect.poll(statuses).toEqual(["failed"]);
});

test("j after a decision goes to the request that came next", async () => {
  const { link, hold } = await serve();
  for (const name of ["one", "two", "three", "four"]) await hold(`touch ${name}`);
  const page = await open(link);
  await shows(page, "touch four");
  await page.keyboard.press("j");
  await settled(page);
  await button(page, "Reject").click();
  await shows(page, "Next request");
  await page.keyboard.press("j");
  await expect.poll(() => command(page)).toBe("touch three\n");
});

test("an approval can be remembered", async () => {
  const { box, link, hold } = await serve();
  await hold("touch one");
  const page = await open(link);
  await page.getByLabel("Always this rule").check();
  await shows(page, "The rule test.high will hold nothing");
  await button(page, "Approve").click();
  await shows(page, "always revoke");
  expect((await box.run("safe-exec", ["touch other"])).status).toBe(0);
});

test("a press or a sentence that was meant for one request never reaches another", async () => {
  const { box, link, hold } = await serve();
  const first = await hold("touch one");
  const page = await open(link, { viewport: { width: 390, height: 800 } });
  await settled(page);
  const place = await button(page, "Approve").boundingBox();
  await hold("touch two");
  await shows(page, "touch two");
  expect(await command(page)).toBe("touch one\n");
  expect(await button(page, "Approve").boundingBox()).toEqual(place);

  await page.keyboard.press("Control+g");
  await page.keyboard.type("please ");
  await box.run("safe-exec", ["reject", first]);
  await shows(page, "was rejected");
  await page.keyboard.type("not again ");
  expect(await page.locator(".approve").count()).toBe(0);

  // The button is pressed before the request could be read, and let go afterwards. The page's clock stands still.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  await page.keyboard.press("Escape");
  await page.keyboard.press("n");
  await shows(page, "Why it is held");
  for (let press = 0; press < 4; press++) {
    await page.keyboard.press("Control+y");
    await page.clock.runFor(500);
  }
  await page.mouse.move(place.x + 20, place.y + 10);
  await page.mouse.down();
  await page.clock.resume();
  await settled(page);
  await page.mouse.up();

  await button(page, "Reject").click();
  await until(() => events(box, "rejected").length === 2);
  expect(events(box, "approved")).toEqual([]);
});

test("a request that changes on the screen says so and loses the focus", async () => {
  const { box, link, hold } = await serve();
  box.write("job.sh", "touch one\n");
  await hold("bash job.sh");
  const page = await open(link);
  await settled(page);
  await button(page, "Approve").focus();
  expect(await page.locator(":focus").textContent()).toContain("Approve");
  box.write("job.sh", "touch two\n");
  await shows(page, "job.sh has changed");
  await shows(page, "Read it again");
  await settled(page);
  expect(await page.locator(":focus").count()).toBe(0);
  expect(await button(page, "Approve").isDisabled()).toBe(true);
});

test("markup, control and bidirectional characters are shown as text everywhere", async () => {
  const { link, hold } = await serve();
  const odd = "<img src=x><b>bold</b>\u202e\x07";
  const escaped = "<img src=x><b>bold</b>\\u{202e}\\x07";
  await hold(`touch one\necho '${odd}'`, { args: ["--reason", odd], env: { SAFE_EXEC_SESSION: odd }, input: odd });
  const page = await open(link);
  const expectText = async () => {
    const text = await page.locator("main").textContent();
    expect(text).toContain(escaped);
    expect([text.includes("\u202e"), text.includes("\x07")]).toEqual([false, false]);
    expect(await page.locator("main b, main img[src=x]").count()).toBe(0);
  };
  expect(await command(page)).toBe(`touch one\necho '${escaped}'\n`);
  await expectText();
  await button(page, "Approve").click();
  await shows(page, "exited with status 0");
  await expectText();
  await button(page, "Activity").click();
  await page.locator("summary").first().click();
  await expectText();
});

test("a missing, wrong or outdated token and a stopped server are each explained", async () => {
  const { box, terminal, origin, token, hold, isAnnounced } = await serve();
  await hold("touch one");
  const page = await open(origin);
  const enter = (text) =>
    page
      .getByLabel("Link or token")
      .fill(text)
      .then(() => page.keyboard.press("Enter"));
  await shows(page, "needs its token");
  await enter("guess");
  await shows(page, "does not open this review");
  expect(isAnnounced()).toBe(false);
  await enter(token);
  await settled(page);
  await page.reload();
  await settled(page);
  expect(isAnnounced()).toBe(true);

  terminal.type("\x03");
  await shows(page, "stopped answering");
  expect(await button(page, "Approve").isDisabled()).toBe(true);
  await terminal.done;
  const again = await startReview(box, ["--port", new URL(origin).port]);
  await shows(page, "does not open this review");
  await page.goto(again.link);
  await settled(page);

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await until(() => !isAnnounced());
});

test("a hidden page that may notify still counts as a reviewer, and keeps the command out of notifications", async () => {
  const { link, hold, isAnnounced } = await serve();
  const page = await open(link, { permissions: ["notifications"] });
  await page.addInitScript(() => {
    Object.defineProperties(document, { hidden: { value: true }, hasFocus: { value: () => false } });
    window.Notification = class extends Notification {
      constructor(...args) {
        super(...args);
        window.raised = [this.title, this.body];
      }
    };
  });
  await page.reload();
  await hold("touch one", { env: { CLAUDECODE: "1" } });
  await expect
    .poll(() => page.evaluate("window.raised"))
    .toEqual(["HIGH request from claude-code", "Is held for the test."]);
  expect(isAnnounced()).toBe(true);
  expect(await button(page, "Approve").isDisabled()).toBe(true);
});

test("a secret reaches the page only on its button, and is masked in the outcome", async () => {
  const { box, link, hold } = await serve();
  box.write("data/notes.txt", "mine");
  await hold('API_KEY=Zq81mmXw02kf; echo "it is $API_KEY" && rm -r data');
  const page = await open(link);
  await shows(page, "Secrets are masked");
  expect(await page.content()).not.toContain("Zq81");
  expect(await page.locator("mark").allTextContents()).toContain("rm -r data");
  await button(page, "Show secrets").click();
  await expect.poll(() => command(page)).toContain("API_KEY=Zq81mmXw02kf");
  await button(page, "Approve").click();
  await shows(page, "exited with status 0");
  expect(await page.locator(".output").textContent()).toBe("it is ***");
  expect(await page.content()).not.toContain("Zq81");
});

test("where a masked value changes what runs, it is approved only with the secrets in sight", async () => {
  const { box, link, hold } = await serve();
  box.write("greet.sh", "$TOKEN");
  await hold("TOKEN='mkdir made' sh greet.sh; touch other");
  const page = await open(link);
  await shows(page, "Show the secrets to approve it.");
  await settled(page);
  expect(await button(page, "Approve").isDisabled()).toBe(true);
  await button(page, "Show secrets").click();
  await button(page, "Approve").click();
  await shows(page, "exited with status 0");
  expect(box.exists("made")).toBe(true);
});

test("the link opens further tabs of the first browser, and another browser takes the token", async () => {
  const { link, origin, token } = await serve();
  const first = await open(link);
  await shows(first, "Nothing is waiting for you");
  await first.reload();
  await shows(first, "Nothing is waiting for you");
  // A new tab has the browser's local storage, and a session storage of its own.
  const storageState = await first.context().storageState();
  await shows(await open(link, { storageState }), "Nothing is waiting for you");
  await shows(await open(origin, { storageState }), "needs its token");

  const other = await open(link);
  await shows(other, "opens only one browser");
  await other.getByLabel("Link or token").fill(token);
  await other.keyboard.press("Enter");
  await shows(other, "Nothing is waiting for you");
});
