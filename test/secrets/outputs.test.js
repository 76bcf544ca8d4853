import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { idIn, queueSandbox } from "../support/requests.js";
import { until } from "../support/sandbox.js";

const VALUE = "Zq81mmXw02kf";

test("a secret is in no output but the one that a person asks for", async () => {
  const box = queueSandbox();
  const [notice, question] = [join(box.root, "notice"), join(box.root, "question")];
  const settings = { notify: ["tee", notice], reviewer: ["sh", "-c", `cat > ${question}; echo '{"risk":"low"}'`] };
  box.write(join(box.home, ".openclaw/safe-exec-rules.json"), JSON.stringify(settings));
  const command = `STRIPE_KEY=$'${VALUE}' rm -rf ${box.victim}`;
  const held = await box.run("safe-exec", ["--reason", `It needs ${VALUE}`, command], {
    env: { SAFE_EXEC_DEBUG: "1" },
  });
  const id = idIn(held.stderr);
  await until(() => box.exists(notice) && box.read(notice));

  const outputs = [held.stderr, box.read(notice), box.read(question)];
  const read = async (...calls) => {
    for (const args of calls) outputs.push((await box.run("safe-exec", args)).stdout);
  };
  await read(["list"], ["list", "--json"], ["show", id], ["show", id, "--json"], ["check", command]);
  expect(outputs.join()).toContain(`safe-exec show ${id} --reveal`);
  const refused = await box.run("safe-exec", ["show", id, "--reveal"], { env: { CLAUDECODE: "1" } });
  expect(refused.status).not.toBe(0);
  expect(refused.stdout + refused.stderr).not.toContain(VALUE);
  const asked = box.terminal("safe-exec", ["show", id, "--reveal"]);
  await asked.done;
  expect(asked.raw()).toContain(VALUE);

  const approval = box.terminal("safe-exec-approve", [id, "--yes", "--always"]);
  await approval.done;
  expect(box.untouched()).toBe(false);
  outputs.push(approval.raw(), JSON.stringify(box.log()));
  await read(["show", id], ["show", id, "--json"], ["always"], ["always", "--json"], ["undo"], ["audit"]);
  for (const output of outputs) {
    expect(output).toContain("STRIPE_KEY=");
    expect(output).not.toContain(VALUE);
  }
  expect(readFileSync(box.part(id, "request.json"), "utf8")).toContain(VALUE);
});

test("what a file tool would write to .env is masked", async () => {
  const box = queueSandbox();
  const file = box.write(join(box.home, "other/.env"), "OLD=1\n");
  const call = { tool_name: "Write", cwd: box.cwd, tool_input: { file_path: file, content: `MAILER=${VALUE}\n` } };
  await box.run("safe-exec", ["hook", "claude-code"], { input: JSON.stringify(call) });
  const [id] = await box.pending();
  const { stdout } = await box.run("safe-exec", ["show", id]);
  expect(stdout).toContain("MAILER=***");
  expect(stdout).not.toContain(VALUE);
});
