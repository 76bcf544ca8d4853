// Drives `safe-exec review` through a pseudo-terminal.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { queueSandbox } from "../support/requests.js";
import { until } from "../support/sandbox.js";
import { screenText } from "./screen.js";
import { NEAR_MISSES, strayTexts } from "./typing.js";

const [APPROVE, REJECT] = ["\x19", "\x0e"];
const KEYS_ON = /Approving needs|Approving (runs|lets)|requester is waiting|cannot be approved\.\nCtrl-N/;

function watch(terminal) {
  const screen = () => screenText(terminal.raw());
  const sees = (text) => until(() => (text.test ? text.test(screen()) : screen().includes(text)));
  /** Resolves once the request is in front and a key would count. */
  const ready = (id) => until(() => screen().includes(`─ ${id} ─`) && KEYS_ON.test(screen()));
  const reject = async () => {
    terminal.type(REJECT);
    await sees("Reason (optional):");
    terminal.type(REJECT);
  };
  return { ...terminal, screen, sees, ready, reject };
}

async function open(box, options) {
  const review = watch(box.terminal("safe-exec", ["review"], options));
  await review.sees("q quit");
  return review;
}

const reviewers = (box) => readdirSync(join(box.state, "reviewers")).length;

describe("deciding", () => {
  test("rings, shows the facts, runs the command on Ctrl-Y, and carries on", async () => {
    const box = queueSandbox();
    const review = await open(box);
    expect(review.raw()).not.toContain("\x07");
    expect(reviewers(box)).toBe(1);

    const command = box.risky(String.raw`printf 'out\033]0;title\007put\n'`);
    const id = await box.hold(["--reason", "tidying up", command], { env: { CLAUDECODE: "1" } });
    await review.ready(id);
    expect(review.raw()).toContain("\x07");
    expect(review.screen()).toMatch(/^HIGH {2}from claude-code +[45]:\d\d left/);
    expect(review.screen()).toMatch(/\$ rm -rf .*\n +\^{20}/);
    expect(review.screen()).toMatch(/Impact +deletes 1 file \(13 (B|bytes)\) in ~\/papers/);
    expect(review.screen()).toMatch(/Undo +yes/);
    expect(review.screen()).toContain("They say  tidying up");

    review.type(APPROVE);
    await review.shows("Press Enter");
    expect(review.output()).toContain(String.raw`out\x1b]0;title\x07put`);
    expect(review.output()).toContain(`To take it back: safe-exec undo ${id}`);
    expect([box.runs(), box.untouched()]).toEqual([1, false]);
    review.type("\r");
    await review.sees("Nothing is waiting");
    review.type("q");
    expect((await review.done).status).toBe(0);
    expect(reviewers(box)).toBe(0);
  });

  test("a waiting requester runs it, or gets the reason for a no", async () => {
    const box = queueSandbox();
    const review = await open(box);
    const first = await box.waiter();
    await review.ready(first.id);
    review.type(REJECT);
    await review.sees("Reason (optional):");
    review.type("any quiet dayy\x7f \x1b[200~but\rtoday\x1b[201~");
    await review.sees("but today_");
    review.type(REJECT);
    expect(await first.done).toMatchObject({ status: 77, stderr: expect.stringContaining("any quiet day but today") });

    const second = await box.waiter(box.risky("echo mine"));
    await review.ready(second.id);
    review.type(APPROVE);
    expect(await second.done).toMatchObject({ status: 0, stdout: "mine\n" });
    await review.sees(`undo ${second.id}`);
  });

  test("CRITICAL takes the word yes, and is never remembered", async () => {
    const box = queueSandbox();
    // Harmless, so that a broken check could do no damage.
    box.settings({ levels: { "files.delete-outside": "critical" } });
    const id = await box.hold();
    const review = await open(box);
    await review.ready(id);
    review.type("a");
    await review.sees("asked about every time");
    for (const [typed, field] of [
      ["\x1b[200~yes\x1b[201~y", "y_"],
      ["Yes\r", "Yes_"],
    ]) {
      await review.ready(id);
      review.type(APPROVE);
      await review.sees("Type yes");
      review.type(typed);
      await review.sees(`: ${field}`);
      expect(box.events(id)).toEqual(["approval_requested"]);
      review.type(APPROVE);
      if (field === "y_") await review.sees("takes the word yes");
    }
    await until(() => box.runs() === 1);
  });

  test("a remembers it, and says what and until when", async () => {
    const box = queueSandbox();
    const id = await box.hold();
    const review = await open(box);
    await review.ready(id);
    review.type("a");
    await review.sees(/1 {2}This exact command.*2 {2}The rule files\.delete-outside/s);
    review.type("1");
    await review.sees("Ctrl-Y approves and remembers");
    review.type(APPROVE);
    await review.shows("Press Enter");
    expect(review.output()).toMatch(/Remembered until \d{4}-\d\d-\d\d \d\d:\d\d: this command in /);
    expect((await box.run("safe-exec", [box.risky()])).status).toBe(0);
  });

  test("a request that cannot be rated is still shown, and can be rejected but not approved", async () => {
    const box = queueSandbox();
    const id = await box.hold();
    const review = await open(box);
    box.settings("{ oops");
    box.write(box.pendingFile("req_1_2"), "not JSON");
    await review.sees(/Blocked .*Problem \(1 of 2\)/s);
    await review.ready(id);
    expect(review.screen()).not.toContain("Ctrl-Y");
    review.type(APPROVE);
    await review.sees("Keys are off");
    await review.ready(id);
    await review.reject();
    await review.sees(`Rejected ${id}`);
    expect(box.events(id)).toEqual(["approval_requested", "rejected"]);
  });

  test("a hook waits while it is open, and is let through by Ctrl-Y", async () => {
    const box = queueSandbox();
    const review = await open(box);
    const call = {
      hook_event_name: "PreToolUse",
      cwd: box.work,
      tool_name: "Bash",
      tool_input: { command: box.risky() },
    };
    const hook = box.start("safe-exec", ["hook", "claude-code"], { input: JSON.stringify(call) });
    await review.sees("The requester is waiting");
    review.type(APPROVE);
    await review.sees("handed to the agent's host");
    expect(await hook.done).toMatchObject({ status: 0, stdout: expect.not.stringContaining("deny") });
    expect(box.runs()).toBe(0);
  });

  test("Ctrl-C ends an endless command and not the review, which rings meanwhile", async () => {
    const box = queueSandbox();
    const id = await box.hold(box.risky("read -r line; echo got $line; exec sleep 100"), { input: "piped\n" });
    const review = await open(box);
    await review.ready(id);
    review.type(APPROVE);
    await review.shows("got piped");
    const next = await box.hold(box.risky("echo next"));
    await review.shows(`${next} (HIGH) is waiting`);
    review.type("\x03");
    await review.shows("exited with status 130");
    await review.shows("Press Enter");
    review.type("\r");
    await review.ready(next);
    await review.reject();
    await until(() => box.events(next).includes("rejected"));
  });
});

describe("nothing is decided by accident", () => {
  test.each(["medium", "critical"])(
    "text for another window decides no %s request",
    async (level) => {
      const box = queueSandbox();
      box.settings({ levels: { "files.delete-outside": level } });
      const id = await box.hold();
      const review = await open(box);
      const type = async (text, pause) => {
        for (const key of text.replaceAll("\n", "\r")) {
          review.type(key);
          await sleep(pause);
        }
      };
      const leaveAnyQuestion = async () => {
        review.type("\x1b");
        await sleep(600);
        await review.ready(id);
      };

      // The first key of each comes when the keys are on.
      for (const text of NEAR_MISSES.slice(0, 5)) {
        await review.ready(id);
        await type(text, 25);
      }
      for (const opening of ["", REJECT, "a", ...(level === "critical" ? [APPROVE] : [])]) {
        await leaveAnyQuestion();
        await type(opening, 100);
        for (const { text, manner } of [...NEAR_MISSES.map((text) => ({ text })), ...strayTexts(10, 12)]) {
          if (manner === "pasted") review.type(`\x1b[200~${text}\x1b[201~`);
          else await type(text, manner === "at once" ? 0 : 18);
        }
      }
      await leaveAnyQuestion();
      expect(box.events()).toEqual(["approval_requested"]);
      await review.reject();
      await review.sees(`Rejected ${id}`);
    },
    90_000,
  );

  test("a q inside a word does not hand the rest of the line to the shell", async () => {
    const box = queueSandbox();
    const id = await box.hold();
    const review = await open(box);
    for (const key of "sql") {
      review.type(key);
      await sleep(50);
    }
    await review.ready(id);
    expect(reviewers(box)).toBe(1);
  });

  test("a command that does not fit is approved only after all of it has been shown", async () => {
    const box = queueSandbox();
    const id = await box.hold(box.risky(Array.from({ length: 70 }, (_, index) => `: step${index}.`).join("\n")));
    const review = await open(box);
    await review.sees("Approving needs the rest");
    review.type("d\x1b[F");
    await review.sees(/step69.* end ─.*Approving needs the rest/s);
    review.type("a");
    await review.sees("Not all of it has been shown");
    while (!review.screen().includes("Ctrl-Y approve")) {
      const page = () => /step\d+/.exec(review.screen())?.[0];
      const before = page();
      review.type(APPROVE);
      await until(() => page() !== before);
      await review.ready(id);
    }
    for (let index = 0; index < 70; index++) expect(review.raw()).toContain(`step${index}.`);
    expect(box.runs()).toBe(0);
    review.type(APPROVE);
    await until(() => box.runs() === 1);
  });
});

describe("a key goes only to what the person was looking at", () => {
  test("not when it is typed ahead, pasted, or held down", async () => {
    const box = queueSandbox();
    const first = await box.waiter();
    const review = watch(box.terminal("safe-exec", ["review"]));
    review.type(APPROVE);
    for (const keys of [`\x1b[200~${APPROVE}\x1b[201~`, APPROVE + APPROVE, `say${APPROVE}`]) {
      await review.ready(first.id);
      review.type(keys);
      await review.sees("Keys are off");
    }
    await review.ready(first.id);
    expect(box.events(first.id)).toEqual(["approval_requested"]);

    const second = await box.hold(box.risky("echo second"));
    await review.sees("1 of 2");
    expect(review.screen()).toContain(`─ ${first.id} ─`);
    review.type(APPROVE);
    await sleep(300);
    const repeating = setInterval(() => review.type(APPROVE), 40);
    await first.done;
    await review.sees(`─ ${second} ─`);
    await sleep(1500);
    clearInterval(repeating);
    await review.ready(second);
    expect(box.events(second)).toEqual(["approval_requested"]);
  });

  test("not when the request is decided elsewhere in mid-answer; and an expired one goes", async () => {
    const box = queueSandbox();
    const first = await box.hold();
    const review = await open(box);
    await review.ready(first);
    const second = await box.hold(box.risky("echo second"));
    review.type(REJECT);
    await review.sees("Reason (optional):");
    await box.run("safe-exec-reject", [first]);
    await review.sees("The request is gone");
    await sleep(1200);
    review.type(APPROVE);
    await sleep(100);
    review.type("\r");
    await review.ready(second);
    expect(box.events(second)).toEqual(["approval_requested"]);

    box.edit(box.pendingFile(second), { expiresAt: 1 });
    await review.sees(/Nothing is waiting.*expired/s);
  });

  test("not when the request has changed", async () => {
    const box = queueSandbox();
    const id = await box.hold();
    const review = await open(box);
    await review.ready(id);
    review.type("a");
    await review.sees("This exact command");
    box.edit(box.pendingFile(id), { command: `echo swapped; ${box.risky()}` });
    review.type("1");
    await review.sees("changed");
    await review.sees("swapped");
    expect(box.events(id)).toEqual(["approval_requested"]);
  });
});

describe("the terminal", () => {
  test("is redrawn for a new size, and takes no yes while too small", async () => {
    const box = queueSandbox();
    const id = await box.hold();
    const review = await open(box);
    await review.ready(id);
    review.resize(30, 8);
    await review.sees("enlarge");
    await sleep(1200);
    review.type(APPROVE);
    await sleep(100);
    review.resize(120, 30);
    await review.sees(/^HIGH.{116}\n/);
    await review.ready(id);
    expect(box.untouched()).toBe(true);
    expect(review.raw()).not.toMatch(/\[3\dm/);
  });

  test.each([
    ["Ctrl-C", (review) => review.type("\x03"), 0],
    ["SIGTERM", (_, pid) => process.kill(pid, "SIGTERM"), 143],
  ])("is restored after %s", async (_, end, status) => {
    const box = queueSandbox();
    const script = "stty -g > before; sh -c 'echo $$ > pid; exec safe-exec review'; echo $? > status; stty -g > after";
    const review = watch(box.terminal("/bin/bash", ["-c", script]));
    await review.sees("q quit");
    end(review, Number(box.read("pid")));
    const { raw } = await review.done;
    expect(Number(box.read("status"))).toBe(status);
    expect(box.read("after")).toBe(box.read("before"));
    for (const mode of ["?1049l", "?2004l", "?25h", "?7h"]) expect(raw.slice(-60)).toContain(mode);
    expect(reviewers(box)).toBe(0);
  });

  test("must be a person's", async () => {
    const box = queueSandbox();
    for (const args of [["review"], ["review", "--web"]]) {
      const agent = await box.terminal("safe-exec", args, { env: { CLAUDECODE: "1" } }).done;
      expect(agent).toMatchObject({ status: 77, output: expect.stringContaining("Only a person may review") });
    }
    expect((await box.run("safe-exec", ["review"])).status).toBe(77);
    box.settings({ requireTerminal: false });
    expect(await box.run("safe-exec", ["review"])).toMatchObject({ status: 64, stdout: "" });
    expect(existsSync(join(box.state, "reviewers"))).toBe(false);
  });
});

test("secrets are masked until Ctrl-R, and again after it", async () => {
  const box = queueSandbox();
  const id = await box.hold(`API_KEY=Zq81mmXw02kf true; ${box.risky()}`);
  const review = await open(box);
  await review.ready(id);
  await review.sees("Ctrl-R show masked secrets");
  expect(review.raw()).not.toContain("Zq81");
  review.type("\x12");
  await review.sees("API_KEY=Zq81mmXw02kf");
  await sleep(300);
  review.type("\x12");
  await review.sees("API_KEY=***");
  expect(await box.stateOf(id)).toBe("pending");
});

test("where a masked value changes what runs, Ctrl-Y approves only after Ctrl-R", async () => {
  const box = queueSandbox();
  box.write("greet.sh", "$TOKEN");
  const id = await box.hold(`TOKEN='touch made' sh greet.sh; ${box.risky()}`);
  const review = await open(box);
  await review.sees("Show the secrets to approve it.");
  review.type(APPROVE);
  await review.sees("Approving needs its secrets to be shown.");
  expect(await box.stateOf(id)).toBe("pending");
  review.type("\x12");
  await review.sees("TOKEN='touch made'");
  await review.sees("Approving runs it");
  review.type(APPROVE);
  await review.shows("Press Enter");
  expect(box.exists("made")).toBe(true);
});
