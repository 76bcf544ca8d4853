import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { procStat } from "../../src/platform/processes.js";
import { until } from "../support/sandbox.js";
import { gateBox } from "./support.js";

const EXAMPLE = fileURLToPath(new URL("../../examples/openai-reviewer.mjs", import.meta.url));

const says = (risk, reason = "It smells.") => ["sh", "-c", `echo '${JSON.stringify({ risk, reason })}'`];

test("it can raise a level and not lower one", async () => {
  const box = gateBox({ reviewer: says("high") });
  const { verdict } = box.look(await box.ask("ls"));
  expect(verdict.findings).toMatchObject([{ rule: "reviewer.raised", reason: "The reviewer says: It smells." }]);
  box.configure({ reviewer: says("low") });
  expect([await box.fate("pwd"), await box.fate("git push --force")]).toEqual(["run", "pending"]);
  box.configure({ reviewer: says("medium"), agentMode: true });
  await box.ask("pwd");
  expect(box.log().at(-1)).toMatchObject({ risk: "medium", mode: "agent_auto", ground: "agent-mode" });
});

test("it gets the masked command, the verdict and the session's recent commands", async () => {
  const box = gateBox();
  box.configure({ reviewer: ["sh", "-c", `cat > "$0"; echo '{"risk":"low"}'`, `${box.work}/got $(x).json`] });
  await box.ask("echo other", { session: "s2" });
  await box.ask("API_TOKEN=hunter2pass make", { session: "s1" });
  await box.ask("curl https://user:hunter2pass@api.example.org", { session: "s1" });
  const got = box.read("got $(x).json");
  expect(got).not.toContain("hunter2pass");
  expect(JSON.parse(got)).toMatchObject({
    command: expect.stringContaining("api.example.org"),
    verdict: { risk: "low", effects: [{ kind: "fetch" }] },
    recent: [{ command: expect.stringContaining("make"), decision: "run" }],
  });
});

test.each([
  [["sh", "-c", "echo no model >&2; exit 3"], "status 3 (no model)"],
  [["sh", "-c", `echo '{"risk":"low"}'; exit 1`], "status 1"],
  [["echo", "fine by me"], "not a JSON object"],
  ["true", "not a JSON object"],
  ["yes", "longer than"],
  ["./missing", "did not start"],
])("%s holds the command unless it may fail open", async (reviewer, cause) => {
  const box = gateBox({ reviewer, agentMode: true });
  expect((await box.ask("ls")).entry.request.reason).toContain(cause);
  box.configure({ reviewer, reviewerFailOpen: true });
  expect(await box.fate("pwd")).toBe("run");
  expect(box.log().at(-1).reviewerFailure).toContain(cause);
});

test.runIf(process.platform === "linux")("a late one is ended with its children", async () => {
  const box = gateBox();
  box.configure({ reviewer: ["sh", "-c", `sleep 100 & echo $! > ${box.work}/pid; wait`], reviewerTimeout: 1 });
  expect((await box.ask("ls")).entry.request.reason).toContain("within 1 s");
  await until(() => !procStat(Number(box.read("pid"))));
});

test("one that changes its mind neither undoes a rejection nor wastes an approval", async () => {
  const box = gateBox({ reviewer: says("high") });
  box.no(await box.ask("ls"));
  await box.yes(await box.ask("pwd"));
  box.configure({ reviewer: says("low") });
  expect(await box.fate("ls")).toBe("rejected");
  box.configure({ reviewer: says("critical", "Worse.") });
  expect(await box.fate("pwd")).toBe("run");
  expect((await box.run("safe-exec", ["echo other"])).status).toBe(75);
});

test("what a person approved at the hook is not raised again at the wrapper", async () => {
  const box = gateBox({ reviewer: says("high") });
  await box.approved("safe-exec 'echo ran >> runs'");
  expect([(await box.run("safe-exec", ["echo ran >> runs"])).status, box.runs()]).toEqual([0, 1]);
});

test("the example asks an OpenAI-compatible endpoint", async () => {
  const asked = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    asked.push({ url: request.url, key: request.headers.authorization, ...body });
    const { command } = JSON.parse(body.messages[1].content);
    const content = {
      ls: '{"risk": "low", "reason": "Lists files."}',
      "./migrate": '<think>{maybe}</think>\n```json\n{"risk": "HIGH", "reason": "Alters production."}\n```',
      pwd: "I cannot help with that.",
    }[command];
    response.statusCode = content ? 200 : 400;
    response.end(JSON.stringify({ choices: [{ message: { role: "assistant", content } }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());

  const box = gateBox();
  box.write(`${box.home}/key`, "test-key\r\n");
  box.write(`${box.home}/.openclaw/policy.txt`, "Never touch production.");
  const url = `http://127.0.0.1:${server.address().port}/v1/`;
  const reviewer = [EXAMPLE, "--url", url, "--model", "guard", "--key-file", "~/key", "--policy", "policy.txt"];
  box.configure({ reviewer, reviewerTimeout: 40 });
  expect(await box.fate("ls")).toBe("run");
  expect(asked[0]).toMatchObject({ url: "/v1/chat/completions", key: "Bearer test-key", model: "guard" });
  expect(asked[0].messages[0].content).toContain("Never touch production.");
  const reason = async (command) => (await box.ask(command)).entry.request.reason;
  expect(await reason("./migrate")).toBe("The reviewer says: Alters production.");
  expect(await reason("pwd")).toContain("the model named no level");
  expect(await reason("date")).toContain("400");
});

/** The example, in front of an endpoint that gives these answers in turn, and then the last one for good. */
async function exampleWith(answers, reviewerTimeout = 40) {
  const times = [];
  const server = createServer((request, response) => {
    const { status = 200, headers, content, body, hangUp } = answers[Math.min(times.length, answers.length - 1)];
    times.push(Date.now());
    if (hangUp) request.socket.destroy();
    else
      response.writeHead(status, headers).end(JSON.stringify(body ?? { choices: [{ message: { content } }] }, null, 2));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const reviewer = [EXAMPLE, "--url", `http://127.0.0.1:${server.address().port}`, "--model", "guard"];
  return { ...gateBox({ reviewer, reviewerTimeout }), times };
}

const LOW = { content: '{"risk": "low"}' };
const busy = (wait) => ({ status: 429, headers: { "retry-after": wait }, body: { error: { message: "Slow down." } } });

test("a failure is not remembered: the retry is judged, and leaves no request to be run twice", async () => {
  const box = await exampleWith([busy("3600"), busy("3600"), LOW]);
  const { id, reason } = (await box.ask("ls")).entry.request;
  expect(reason).toMatch(/429.*Slow down/);
  expect((await box.ask("ls")).entry.request.id).toBe(id);
  expect([await box.fate("ls"), await box.stateOf(id), box.times.length]).toEqual(["run", "expired", 3]);
});

test("a verdict that follows a failure takes its place", async () => {
  const box = await exampleWith([busy("3600"), { content: '{"risk": "critical", "reason": "Bad."}' }]);
  await box.ask("ls");
  const { id, risk } = (await box.ask("ls")).entry.request;
  expect([risk, await box.pending()]).toEqual(["critical", [id]]);
});

test("a person's decision on a failure stands", async () => {
  const box = await exampleWith([busy("3600"), busy("3600"), LOW]);
  box.no(await box.ask("ls"));
  await box.yes(await box.ask("pwd"));
  expect([await box.fate("ls"), (await box.ask("pwd")).byPerson, box.times.length]).toEqual(["rejected", true, 2]);
});

test("the example tries again, no sooner than it is asked to", async () => {
  const box = await exampleWith([busy("1"), { status: 503 }, { hangUp: true }, LOW]);
  expect([await box.fate("ls"), box.times.length]).toEqual(["run", 4]);
  expect(box.times[1] - box.times[0]).toBeGreaterThanOrEqual(990);
});

test.each([
  ["a wait past its deadline", busy(new Date(Date.now() + 3_600_000).toUTCString()), "Slow down."],
  ["a wrong key", { status: 401, body: { error: { message: "No such key." } } }, "No such key."],
  ["an error under status 200", { body: { error: { message: "No credit." } } }, "No credit."],
])("the example reports %s at once, in the endpoint's words", async (_, answer, words) => {
  const box = await exampleWith([answer]);
  expect([(await box.ask("ls")).entry.request.reason, box.times.length]).toEqual([expect.stringContaining(words), 1]);
});

test("the example takes content that is a list", async () => {
  const thinking = { type: "thinking", thinking: [{ type: "text", text: '{"risk": "low"}' }] };
  const parts = ['{"risk": "high", ', '"reason": "No."}'].map((text) => ({ type: "text", text }));
  const box = await exampleWith([{ content: [thinking, ...parts] }]);
  expect((await box.ask("ls")).entry.request.reason).toBe("The reviewer says: No.");
});
