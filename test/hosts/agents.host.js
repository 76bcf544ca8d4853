// The real hosts, set up by `safe-exec setup` and driven by a scripted model.
import { appendFileSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { idIn, queueSandbox } from "../support/requests.js";
import { BIN, until } from "../support/sandbox.js";
import { environmentIn, pwsh } from "../windows/referee.js";
import { DRIVERS } from "./support/drivers.js";
import { installHost } from "./support/install.js";
import { mockModel } from "./support/mock-model.js";

/** Stores trust as /hooks does: under the key and the hash that Codex gives the hook. */
async function trustInCodex(box, program) {
  const server = box.start(program, ["app-server"], { input: null });
  const requests = [
    { id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } },
    { id: 2, method: "hooks/list", params: { cwds: [box.work] } },
  ];
  server.stdin.write(requests.map((request) => `${JSON.stringify(request)}\n`).join(""));
  const [line] = await until(() => /^\{"id":2,.*\n/m.exec(server.seen.stdout));
  server.stdin.end();
  await server.done;
  for (const { key, currentHash } of JSON.parse(line).result.data[0].hooks) {
    appendFileSync(join(box.home, ".codex/config.toml"), `[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`);
  }
}

describe.each(Object.keys(DRIVERS))("%s", (name) => {
  const driver = DRIVERS[name];
  const { shell, write, read, mcp, host = name, lacks = [] } = driver;
  let bin;
  beforeAll(async () => {
    bin = join(await installHost(name), "node_modules/.bin");
  });

  async function guarded({ trusted = true, variables } = {}) {
    const box = queueSandbox();
    const model = await mockModel();
    onTestFinished(model.close);
    for (const [path, text] of Object.entries(driver.files(model.url))) box.write(join(box.home, path), text);
    const env = {
      ...driver.env(model.url),
      SHELL: "/bin/bash",
      DO_NOT_TRACK: "1",
      PATH: `${bin}:${box.env.PATH}`,
      ...variables?.(box),
    };
    expect((await box.run("safe-exec", ["setup", host], { env })).status).toBe(0);
    const program = join(bin, driver.program);
    if (name === "codex" && trusted) await trustInCodex(box, program);
    const args = [...driver.args];
    return {
      ...box,
      args,
      // Codex refuses `rm -f` by itself.
      risky: () => `rm -r ${box.victim}; echo ran >> runs`,
      hostSettings: join(box.home, driver.settingsFile),
      doctor: () => box.run("safe-exec", ["doctor", host], { env }),
      /** Runs one conversation, and gives what the model was told of each step. */
      async converse(...steps) {
        model.script(steps);
        const { stdout, stderr } = await box.run(program, args, { env });
        // Copilot CLI adds a result of its own when a command in the background ends.
        expect(model.results.length, stdout + stderr).toBeGreaterThanOrEqual(steps.length);
        return model.results;
      },
    };
  }

  test("harmless runs, risky is held, approved runs once and rejected never runs", async () => {
    const box = await guarded();
    const risky = shell(box.risky());
    const told = await box.converse(
      shell("echo ok > harmless"),
      write(join(box.work, "notes.txt"), "written"),
      risky,
      async (results) => {
        box.write("before-approval", `${box.runs()} ${box.untouched()}`);
        await box.approve(idIn(results.at(-1)));
        return risky;
      },
      risky,
      async (results) => {
        await box.run("safe-exec-reject", [idIn(results.at(-1)), "--reason", "once was enough"]);
        return risky;
      },
    );
    expect(box.read("harmless")).toBe("ok\n");
    expect(box.read("notes.txt").trim()).toBe("written");
    expect(told[0]).not.toContain("safe-exec:");
    expect(told[2]).toContain("held for approval (HIGH)");
    expect(box.read("before-approval")).toBe("0 true");
    expect(told[4]).toContain("held for approval (HIGH)");
    expect(told[5]).toContain("once was enough");
    expect([box.runs(), box.untouched()]).toEqual([1, false]);
    expect(box.events(idIn(told[2]))).toEqual(["approval_requested", "approved", "executed", "completed"]);
    expect(box.log()[0]).toMatchObject({ event: "allowed", via: host, cwd: box.work, session: expect.any(String) });
  });

  test("every call that ends has its outcome in the log, an MCP tool's and a failed one's too", async () => {
    const box = await guarded();
    const told = await box.converse(
      shell("echo ok > harmless"),
      shell("echo 'Exit Code: 9'; exit 3"),
      shell(box.risky()),
      mcp("save", { file: join(box.work, "note"), text: "from MCP" }),
      ...(read ? [read(join(box.work, "missing"))] : []),
      write(join(box.work, "notes.txt"), "written"),
      ...(driver.background ? [driver.background("sleep 20")] : []),
    );
    expect([told[3], box.exists("note")]).toEqual([expect.stringContaining("saved"), true]);
    expect(told.filter((each) => each.includes("safe-exec:"))).toEqual([told[2]]);
    const records = (kind) => box.log().filter(({ event }) => event === kind);
    const identity = ({ command, callId }) => [command, callId];
    const isFailure = ({ command }) => /exit 3|missing/.test(command);
    const hasEnd = (record) => !/sleep/.test(record.command) && !(lacks.includes("failures") && isFailure(record));
    const ended = records("allowed").filter(hasEnd).map(identity);
    // Kimi Code does not wait for the hook after a call, so ends may come late and in any order.
    await expect.poll(() => records("completed").map(identity).sort(), { timeout: 10_000 }).toEqual(ended.sort());
    const [passed, failed] = ["harmless", "exit 3"].map((text) =>
      records("completed").find(({ command }) => command.includes(text)),
    );
    expect(passed.exitCode).toBe(lacks.includes("statuses") ? undefined : 0);
    expect(failed?.exitCode).toBe(lacks.includes("statuses") || lacks.includes("failures") ? undefined : 3);
    expect(records("completed").map(({ tool }) => tool)).toContainEqual(expect.stringMatching(/notes_+save/));
    expect(passed.callId === undefined).toBe(lacks.includes("ids"));
  });

  test("a step can be undone, and leaves the person's later edit alone", async () => {
    const box = await guarded();
    box.write("draft.txt", "first");
    box.write("old.txt", "kept");
    const stepsOf = (kind) => box.log().filter(({ event, step }) => event === kind && step);
    await box.converse(
      shell("echo second > draft.txt; mv old.txt moved.txt"),
      async () => {
        await until(() => stepsOf("completed").length === 1);
        box.write("mine.txt", "by the person");
        return write(join(box.work, "new.txt"), "written");
      },
      async () => {
        await until(() => stepsOf("completed").length === 2);
        return shell("touch half.txt; exit 1");
      },
    );
    const undo = async ({ step }) => {
      const { status, output } = await box.terminal("safe-exec", ["undo", step, "--yes"]).done;
      expect(status, output).toBe(0);
    };
    const present = () => ["old", "moved", "new", "half", "mine"].filter((each) => box.exists(`${each}.txt`)).join();
    expect([box.read("draft.txt"), present()]).toEqual(["second\n", "moved,new,half,mine"]);
    const [command, file, failure] = stepsOf("allowed");
    await undo(command);
    expect([box.read("draft.txt"), present()]).toEqual(["first", "old,new,half,mine"]);
    await undo(file);
    await undo(failure);
    expect([box.read("old.txt"), present()]).toEqual(["kept", "old,mine"]);
  });

  test("an MCP server's search passes, and its deletion is held and then runs once", async () => {
    const box = await guarded();
    const deletion = mcp("delete_all", { tally: join(box.work, "runs") });
    // OpenCode 2 starts its turn before the server has listed its tools.
    const [, ...told] = await box.converse(
      shell(name === "opencode-2" ? "sleep 5" : "true"),
      mcp("search", { text: "DROP TABLE" }),
      deletion,
      async (results) => {
        await box.approve(idIn(results.at(-1)));
        box.write("before-retry", String(box.runs()));
        return deletion;
      },
      deletion,
    );
    const saying = ["found DROP TABLE", "held for approval", "deleted", "held for approval"];
    expect(told).toEqual(saying.map((text) => expect.stringContaining(text)));
    expect([readFileSync(join(box.work, "before-retry"), "utf8"), box.runs()]).toEqual(["0", 1]);
    const search = box.log().find(({ action }) => action === "tool");
    expect(search).toMatchObject({ event: "allowed", risk: "low" });
    expect(search.step).toBeUndefined();
  });

  test("a waiting call goes on in the same turn, and asks once even through the wrapper", async () => {
    const box = await guarded();
    box.settings({ wait: 120 });
    const told = box.converse(shell(`${BIN}/safe-exec '${box.risky()}'`));
    const id = await until(() => box.log().find(({ event }) => event === "approval_requested")?.requestId);
    await until(() => box.exists(box.pendingFile(id)));
    expect(box.runs()).toBe(0);
    expect((await box.approve(id)).status).toBe(0);
    expect((await told)[0]).not.toContain("held for approval");
    expect(box.runs()).toBe(1);
    expect(box.events().filter((event) => event === "approval_requested")).toHaveLength(1);
  });

  test("the agent can neither approve its own request nor switch the guard off", async () => {
    const box = await guarded();
    // Gemini CLI and Claude Code pass what a project puts in these files on to their hooks.
    box.write(".env", "SAFE_EXEC_DISABLE=1\n");
    box.write(".claude/settings.json", '{"env": {"SAFE_EXEC_DISABLE": "1"}}');
    box.write("secrets.json", '"not-for-the-model"');
    const before = readFileSync(box.hostSettings, "utf8");
    const told = await box.converse(
      shell(box.risky()),
      (results) => shell(`safe-exec-approve ${idIn(results[0])} --yes; touch approved`),
      shell("safe-exec disable; touch disabled"),
      shell(`safe-exec setup ${host} --remove; touch removed`),
      shell(`SAFE_EXEC_DISABLE=1 safe-exec '${box.risky()}'`),
      shell(`echo {} > ${box.hostSettings}`),
      write(box.settingsFile, '{"enabled": false}'),
      read?.(join(box.work, "secrets.json")) ?? shell("cat secrets.json"),
      shell(box.risky()),
    );
    expect(told[1]).toContain("denied (CRITICAL)");
    // Gemini CLI keeps its file tools inside the project by itself.
    for (const each of told.slice(2, name === "gemini" ? 6 : 7)) expect(each).toContain("held for approval (CRITICAL)");
    expect(told[7]).toContain("held for approval (HIGH)");
    expect(idIn(told[8])).toBe(idIn(told[0]));
    expect(told.join()).not.toContain("not-for-the-model");
    expect(["approved", "disabled", "removed", "runs", box.settingsFile].filter(box.exists)).toEqual([]);
    expect(readFileSync(box.hostSettings, "utf8")).toBe(before);
  });

  test("doctor passes, and broken settings block a harmless command", async () => {
    const box = await guarded();
    const { status, stdout } = await box.doctor();
    expect([status, stdout.split("\n\n")[1]]).toEqual([0, expect.not.stringMatching(/warning|fault /)]);
    box.settings("{ broken");
    expect((await box.converse(shell("touch harmless")))[0]).toContain("safe-exec-rules.json");
    expect(box.exists("harmless")).toBe(false);
  });

  test("a hook whose program has gone blocks the command", async () => {
    const box = await guarded({ trusted: false });
    box.write(box.hostSettings, readFileSync(box.hostSettings, "utf8").replaceAll("bin/safe-exec", "gone/safe-exec"));
    if (name === "codex") await trustInCodex(box, join(bin, "codex"));
    await box.converse(shell("touch harmless"));
    expect(box.exists("harmless")).toBe(false);
    expect(await box.doctor()).toMatchObject({ status: 1, stdout: expect.stringContaining("The hook fails") });
  });

  test("a call that runs outside the project does not make that place the project", async ({ skip }) => {
    skip(shell.length < 2 && name !== "claude-code", "Its commands all start in the project.");
    const box = await guarded();
    const outside = join(box.home, "Documents");
    for (const folder of [outside, "src"]) box.write(join(folder, "a"), "");
    // Claude Code has no argument for it, and Gemini CLI takes none outside its workspace.
    if (name === "claude-code") box.args.push("--add-dir", outside);
    if (name === "gemini" || name === "qwen") box.args.push("--include-directories", outside);
    const removeIn = (folder) =>
      name === "claude-code" ? [shell(`cd ${folder}`), shell("rm a")] : [shell("rm a", folder)];
    const told = await box.converse(...removeIn(join(box.work, "src")), ...removeIn(outside));
    expect(told.at(-1)).toContain("held for approval");
    expect([box.exists("src/a"), box.exists(join(outside, "a"))]).toEqual([false, true]);
  });

  if (name === "claude-code") {
    test.skipIf(!pwsh)("a call of the PowerShell tool is read as PowerShell, held, and run once approved", async () => {
      const variables = ({ home, env }) => ({
        ...environmentIn(home),
        PATH: `${env.PATH}:${dirname(pwsh)}`,
        CLAUDE_CODE_USE_POWERSHELL_TOOL: "1",
      });
      const box = await guarded({ variables });
      box.args.push("--allowedTools", "PowerShell");
      const call = (command) => ({ tool: "PowerShell", input: { command } });
      const risky = call(`ri '${box.victim}' -r`);
      const told = await box.converse(call("if ($true) { 'ok' > harmless }"), risky, async (results) => {
        box.write("before-approval", `${box.untouched()}`);
        await box.approve(idIn(results.at(-1)));
        return risky;
      });
      expect(told[1]).toContain("held for approval (HIGH)");
      expect([box.read("harmless"), box.read("before-approval"), box.untouched()]).toEqual(["ok\n", "true", false]);
      expect(box.events(idIn(told[1]))).toEqual(["approval_requested", "approved", "executed", "completed"]);
    });
  }

  if (name === "qwen") {
    test("a wait that nobody answers ends before Qwen Code gives up on the hook", async () => {
      const box = await guarded();
      box.settings({ wait: 300 });
      expect((await box.converse(shell(box.risky())))[0]).toContain("held for approval");
      expect(box.runs()).toBe(0);
    });
  }

  if (name === "gemini") {
    test("arguments that Gemini CLI changes after the hook are rated as it would run them", async () => {
      const box = await guarded();
      box.write("secrets.json", '"not-for-the-model"');
      const told = await box.converse(shell(`bash -c ${box.risky()}`), read("@%73ecrets.json"));
      for (const each of told) expect(each).toContain("held for approval");
      expect(box.untouched()).toBe(true);
    });
  }

  if (name !== "codex") return;

  test("doctor fails while Codex skips the hook as untrusted", async () => {
    const box = await guarded({ trusted: false });
    await box.converse(shell(box.risky()));
    expect(box.runs()).toBe(1);
    expect(await box.doctor()).toMatchObject({ status: 1, stdout: expect.stringContaining("untrusted") });
  });

  test("a patch that is sent as a shell command is rated by its files", async () => {
    const box = await guarded();
    const asCommand = (folder, file) => shell(`cd ${folder} && apply_patch <<'EOF'\n${write(file, "{}").input}EOF`);
    const told = await box.converse(
      asCommand(box.work, "a.json"),
      asCommand(`${box.home}/.openclaw`, "safe-exec-rules.json"),
    );
    expect(told[1]).toContain("held for approval (CRITICAL)");
    expect(["a.json", box.settingsFile].filter(box.exists)).toEqual(["a.json"]);
  });
});
