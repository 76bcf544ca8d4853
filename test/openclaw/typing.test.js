import { expect, test } from "vitest";
import { fakeHost } from "./fake-host.js";

const keys = (...names) => ({ action: "send-keys", keys: names });
const hex = (text) => ({ action: "send-keys", hex: [...Buffer.from(text)].map((byte) => byte.toString(16)) });
const SUBMIT = { action: "submit" };

/** Every step but the last must pass. Resolves with what the model is told of the last. */
async function lastOf(host, program, steps, pty) {
  const send = await host.background(program, pty);
  for (const step of steps.slice(0, -1)) expect((await send(step)).told, JSON.stringify(step)).toBeUndefined();
  return (await send(steps.at(-1))).told;
}

test.for([
  ["a whole line", "bash", ["rm -rf ~/papers\n"]],
  ["a line in pieces", "bash", ["rm -r", hex("f ~/pa"), keys("p", "ers"), SUBMIT]],
  ["a paste", "zsh -i", [{ action: "paste", text: "rm -rf ~/papers\n" }]],
  ["C-m for Enter", "bash", ["rm -rf ~/papers", keys("C-m")]],
  ["the end of input", "sh", [{ action: "write", data: "rm -rf ~/papers", eof: true }], false],
  ["erased text", "bash", ["echo x\x17\x7f\x7f\x7f\x7f\x7frm -rf ~/papers\r"]],
  ["a continued line", "bash", ["rm -rf \\\n", "~/papers\n"]],
  ["an earlier cd", "bash", ["cd ~/papers\n", "ls\n", "rm thesis.txt\n"]],
  ["the directory that the shell started in", "cd ~/papers && bash", ["rm thesis.txt\n"]],
  ["a cd that cannot be followed", "bash", ['cd "$(./where)"\n', "rm -rf *\n"]],
  ["a cd that may have been skipped", "bash", ["cd ~/papers\n", "make && cd -\n", "rm thesis.txt\n"]],
  ["an earlier variable", "bash", ["F=~/papers/thesis.txt\n", 'rm "$F"\n']],
  ["an earlier function", "bash", ['tidy() { rm -rf "$1"; }\n', "tidy ~/papers\n"]],
  ["history by key", "bash", [keys("Up", "Enter")]],
  ["history by name", "bash", ["!rm\n"]],
  ["completion", "bash", ["rm ../pap\t", SUBMIT]],
  ["SQL", "psql shop", ["select 1;\n", "DROP TABLE orders;\n"]],
  ["SQL, with the client started by typing", "bash", ["psql shop\n", "DROP TABLE orders;\n"]],
  ["Python", "python3", ["import shutil\n", "shutil.rmtree('/etc')\n"]],
  ["a remote shell", "ssh db1", ["rm -rf data\n"]],
  ["a shell that no rule knows of", "tmux", ["rm -rf ~/papers\n"]],
])("holds %s", async ([, program, steps, pty]) => {
  expect(await lastOf(await fakeHost(), program, steps, pty)).toContain("held for approval");
});

test.for([
  ["everyday commands", "bash", ["git clone ../a && cd a\n", "X=build\n", 'rm -rf "$X"\n', "echo 'hi !x'\n", SUBMIT]],
  ["a line that was abandoned", "bash", ["rm -rf ~/papers", keys("C-c"), "ls\n"]],
  ["an indented here-document", "bash", ["cat > Makefile <<'E'\nall:\n\ttrue\nE\n"]],
  ["answers to questions", "npm init", ["it's (mine)\n", keys("Down", "Enter"), "y\n"]],
  ["Python that is no shell", "bash", ["python3\n", "x = len([1])\n", "exit()\n", "ls\n"]],
])("passes %s", async ([, program, steps]) => {
  expect(await lastOf(await fakeHost(), program, steps)).toBeUndefined();
});

test("a blocked Enter leaves the line in place, and an approval lets it through once", async () => {
  const host = await fakeHost();
  const send = await host.background("bash");
  await send("cd .. && rm -rf papers");
  const { id } = await send(SUBMIT);
  expect((await send("\n")).id).toBe(id);
  await host.approveInChat(id);
  expect((await send(SUBMIT)).told).toBeUndefined();
  expect((await send("ls\n")).told).toBeUndefined();
  expect(host.last()).toMatchObject({ command: `cd ${host.home}\nls`, cwd: host.work });
});

test("keys that did not arrive are not counted", async () => {
  const host = await fakeHost();
  const send = await host.background("bash");
  await send("rm -rf ~/papers");
  await (await send(keys("C-c"))).end({ status: "failed" });
  expect((await send(SUBMIT)).told).toContain("held");
});

test("an operator's terminal is a shell in the directory that its listing gave", async () => {
  const host = await fakeHost();
  await (await host.call("terminal", { action: "list" })).end({ sessions: [{ sessionId: "t1", cwd: host.victim }] });
  const { told } = await host.call("terminal", { action: "input", sessionId: "t1", data: "rm thesis.txt\r" });
  expect(told).toContain("held");
  expect(told).toContain(`cd ${host.victim}`);
});
