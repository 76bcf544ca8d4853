// askIn: "host" in the real Claude Code, in a pseudo-terminal.
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DIALECTS } from "../../src/hosts/agents/index.js";
import { queueSandbox } from "../support/requests.js";
import { until } from "../support/sandbox.js";
import { DRIVERS } from "./support/drivers.js";
import { installHost } from "./support/install.js";
import { mockModel } from "./support/mock-model.js";

const { modes } = DIALECTS.find(({ name }) => name === "claude-code").prompt;

test.each(modes)(
  "in %s mode a yes at the prompt runs the call and its wrapper, and a headless run is queued",
  async (mode) => {
    const driver = DRIVERS["claude-code"];
    const program = join(await installHost("claude-code"), "node_modules/.bin", driver.program);
    const box = queueSandbox();
    const model = await mockModel();
    onTestFinished(model.close);
    const onboarded = {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: ["mock"] },
      projects: { [box.work]: { hasTrustDialogAccepted: true } },
    };
    box.write(join(box.home, ".claude.json"), JSON.stringify(onboarded));
    box.write(join(box.home, driver.settingsFile), driver.files()[driver.settingsFile]);
    box.settings({ askIn: "host" });
    expect((await box.run("safe-exec", ["setup", "claude-code"])).status).toBe(0);
    const env = { ...driver.env(model.url), SHELL: "/bin/bash", TERM: "xterm-256color" };
    model.script([driver.shell(`safe-exec '${box.risky()}'`)]);

    const screen = box.terminal(program, ["--permission-mode", mode, "go"], { env });
    screen.resize(120, 50);
    // It places words by moving the cursor.
    const words = () => screen.output().replace(/\s/g, "");
    await until(() => words().includes("Doyouwanttoproceed?"));
    expect(words()).toMatch(/safe-execratesthisHIGH.*Impact:.*Undo:yes/);
    expect(box.runs()).toBe(0);
    // It ignores keys for a moment after it shows a prompt.
    const pressing = setInterval(() => screen.type("\r"), 500);
    await until(() => model.results.length > 0).finally(() => clearInterval(pressing));
    screen.kill();
    expect([box.runs(), await box.pending()]).toEqual([1, []]);
    const asked = box.log().filter(({ askIn }) => askIn);
    expect(asked.map(({ event }) => event)).toEqual(["approval_requested", "approved", "executed"]);

    box.write(join(box.victim, "thesis.txt"), "again");
    model.script([driver.shell(box.risky())]);
    await box.run(program, driver.args, { env });
    expect([box.runs(), model.results[0]]).toEqual([1, expect.stringContaining("held for approval")]);
  },
);
