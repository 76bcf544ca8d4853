// Nobody approves a command whose masked values may be part of what it does.
import { expect, test } from "vitest";
import { Desk } from "../../src/approval/service/desk.js";
import { queueSandbox } from "../support/requests.js";

const VALUE = "Zq81mmXw02kf";
const deskIn = (box) => new Desk({ cwd: box.work, env: box.env, stdinIsTerminal: true });

async function held(command, script = "") {
  const box = queueSandbox();
  box.write("job.sh", script);
  const id = await box.hold(`${box.risky()}; ${command}`);
  return { box, id, shown: deskIn(box).show(id) };
}

test.each([
  ["a script runs it", `TOKEN='touch ${VALUE}' sh job.sh`, 'eval "$TOKEN"'],
  ["a script aims at it", `TOKEN=${VALUE} sh job.sh`, 'kubectl delete namespace "$TOKEN"'],
  ["the command is too long for the quick check", `TOKEN='touch ${VALUE}'; $TOKEN # ${"long ".repeat(14_000)}`, ""],
  ["code is put together as it runs", `export TOKEN='touch ${VALUE}'; eval "$(printenv TOKEN | rev | rev)"`, ""],
])("it must be shown where %s, and stays out of the log", async (_, command, script) => {
  const { box, id, shown } = await held(command, script);
  expect(JSON.stringify([shown.masked, box.log()])).not.toContain(VALUE);
  await expect(deskIn(box).approve(shown, { audience: {} })).rejects.toThrow("with its secrets masked");
  expect([box.runs(), await box.stateOf(id)]).toEqual([0, "pending"]);
});

test.each([
  ["a script only passes it on", `TOKEN=${VALUE} sh job.sh`, '[ -n "$TOKEN" ] && curl -H "X-Key: $TOKEN" example.com'],
  ["a long command only passes it on", `mysql -p${VALUE} shop # ${"long ".repeat(14_000)}`, ""],
  ["it goes into a file of secrets", `echo MAILER=${VALUE} >> .env`, ""],
])("it may stay masked where %s", async (_, command, script) => {
  const { masked } = (await held(command, script)).shown;
  expect([masked.secrets, masked.mustReveal]).toEqual(["masked", undefined]);
});

test("approve names --reveal, which shows the value and approves", async () => {
  const { box, id } = await held(`TOKEN='touch ${VALUE}' sh job.sh`, "$TOKEN");
  const blind = box.terminal("safe-exec", ["approve", id, "--yes"]);
  expect((await blind.done).status).not.toBe(0);
  expect(blind.output()).toContain(`safe-exec approve ${id} --reveal`);
  expect(blind.raw()).not.toContain(VALUE);
  const seeing = box.terminal("safe-exec", ["approve", id, "--yes", "--reveal"]);
  await seeing.done;
  expect(seeing.raw()).toContain(`touch ${VALUE}`);
  expect(box.exists(VALUE)).toBe(true);
  expect(JSON.stringify(box.log())).not.toContain(VALUE);
});
