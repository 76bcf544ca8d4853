// The shell of a command, from the host to the request, the screens and the log.
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../../src/hosts/agents/index.ts";
import { callFrom } from "../../src/hosts/hook/call.ts";
import { assess } from "../../src/index.ts";
import { idIn, queueSandbox } from "../support/requests.js";

const payload = (tool_name, tool_input, cwd = "/home/user/app") => ({ session_id: "s1", cwd, tool_name, tool_input });

const dialectOf = (host) => DIALECTS.find(({ name }) => name === host);

describe("which shell a host uses", () => {
  const ls = { command: "ls" };
  test.each([
    ["claude-code", payload("Bash", ls), { SHELL: "/bin/zsh" }, ["zsh", undefined]],
    ["claude-code", payload("Bash", ls), { SHELL: "/bin/bash" }, [undefined, undefined]],
    ["claude-code", payload("Bash", ls), { SHELL: "/bin/zsh", CLAUDE_CODE_SHELL: "bash" }, [undefined, undefined]],
    ["claude-code", payload("Read", { file_path: "a" }), { SHELL: "/bin/zsh" }, [undefined, undefined]],
    ["opencode", { tool: "bash", args: ls, cwd: "/" }, { SHELL: "/opt/homebrew/bin/zsh" }, ["zsh", undefined]],
    ["cursor", { ...ls, workspace_roots: ["/"] }, { SHELL: "/bin/zsh" }, ["zsh", "bash"]],
    ["gemini", payload("run_shell_command", ls), { SHELL: "/bin/zsh" }, [undefined, undefined]],
    ["claude-code", payload("PowerShell", ls), { SHELL: "/bin/zsh" }, ["powershell", undefined]],
    ["opencode", { tool: "bash", args: ls, cwd: "/" }, { SHELL: "/usr/bin/pwsh" }, ["powershell", undefined]],
  ])("%s, %j, %j", (host, given, env, expected) => {
    const { shell, orShell } = callFrom(dialectOf(host), given, { HOME: "/home/user", ...env });
    expect([shell, orShell]).toEqual(expected);
  });
});

test("an approval is for the shell that was shown", async () => {
  const box = queueSandbox();
  const input = JSON.stringify(payload("Bash", { command: "git push --force" }, box.work));
  const ask = async (SHELL) => {
    const { stdout } = await box.start("safe-exec", ["hook", "claude-code"], { input, env: { SHELL } }).done;
    return stdout && idIn(stdout);
  };
  const id = await ask("/bin/zsh");
  expect((await box.start("safe-exec", ["show", id]).done).stdout).toMatch(/Shell: +zsh/);
  await box.approve(id);
  expect(await ask("/bin/bash")).toMatch(/^req_/);
  expect(await ask("/bin/zsh")).toBe("");
  const records = box.log().filter(({ requestId }) => requestId === id);
  expect(new Set(records.map(({ shell }) => shell))).toEqual(new Set(["zsh"]));
});

test("an unknown shell is an error that lists the known ones", async () => {
  const box = queueSandbox();
  const message = /Unknown shell .?"fish.?"\. The shells are: bash, zsh/;
  const { status, stderr } = await box.start("safe-exec", ["check", "--shell", "fish", "ls"]).done;
  expect([status, stderr]).toEqual([64, expect.stringMatching(message)]);
  const input = '{"command": "ls", "shell": "fish"}';
  const { stdout } = await box.start("safe-exec", ["check", "--batch"], { input }).done;
  expect(JSON.parse(stdout)).toMatchObject({ decision: "hold", error: expect.stringMatching(message) });
  expect(() => assess("ls", { shell: "fish" })).toThrow(message);
});
