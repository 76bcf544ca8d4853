import { expect, test, vi } from "vitest";
import { DIALECTS } from "../../src/hosts/agents/index.ts";

vi.mock("../../src/platform/system.ts", async (original) => ({ ...(await original()), isWindows: true }));

test.each([
  ["claude-code", {}, {}],
  ["gemini", { SHELL: "/usr/bin/bash" }, { shell: "powershell" }],
  ["opencode", {}, { shell: "powershell" }],
  ["opencode", { SHELL: "/usr/bin/bash" }, {}],
  ["cursor", {}, { shell: "powershell" }],
  ["cursor", { SHELL: "/usr/bin/bash" }, { shell: "powershell", orShell: "bash" }],
])("the shell of %s on Windows, with %j", (host, env, expected) => {
  expect(DIALECTS.find(({ name }) => name === host).shell(env)).toEqual(expected);
});
