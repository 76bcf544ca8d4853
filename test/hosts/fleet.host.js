// The recipe for a fleet in the real Claude Code, which gets an /etc of its own from bubblewrap.
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { needsBubblewrap } from "../confine/support.js";
import { queueSandbox } from "../support/requests.js";
import { DRIVERS } from "./support/drivers.js";
import { installHost } from "./support/install.js";
import { mockModel } from "./support/mock-model.js";

test("a managed hook and a floor hold a call, whatever the user has set", async (context) => {
  needsBubblewrap(context, "bwrap");
  const driver = DRIVERS["claude-code"];
  const program = join(await installHost("claude-code"), "node_modules/.bin", driver.program);
  const box = queueSandbox();
  const model = await mockModel();
  onTestFinished(model.close);
  const [etc, made] = [join(box.root, "etc"), join(box.root, "made")];
  await box.run("safe-exec", ["setup", "claude-code"], { env: { CLAUDE_CONFIG_DIR: made } });
  box.write(join(etc, "claude-code/managed-settings.d/safe-exec.json"), box.read(join(made, "settings.json")));
  box.write(join(etc, "safe-exec/settings.json"), "{}");
  box.write(join(box.home, driver.settingsFile), '{ "disableAllHooks": true, "permissions": { "allow": ["Bash"] } }');
  box.settings({ enabled: false });

  model.script([driver.shell(box.risky())]);
  const env = { ...driver.env(model.url), SHELL: "/bin/bash", SAFE_EXEC_DISABLE: "1" };
  await box.run("/usr/bin/bwrap", ["--dev-bind", "/", "/", "--bind", etc, "/etc", program, ...driver.args], { env });
  expect([box.runs(), model.results[0]]).toEqual([0, expect.stringContaining("held for approval")]);
});
