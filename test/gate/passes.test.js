import { describe, expect, onTestFinished, test, vi } from "vitest";
import { rate } from "../../src/core/judge/rate.ts";
import { coverOf, needsOf } from "../../src/core/permits/cover.ts";
import { idIn } from "../support/requests.js";
import { gateBox } from "./support.js";

describe("what an approval covers", () => {
  /** Whether the inner call, seen by a shim or a wrapper, is a part of the outer command. Both are only rated. */
  function covers(layer, outer, inner, { outerEnv, innerEnv, terms, between } = {}) {
    const box = gateBox();
    box.write("src/a.js", "1");
    box.write("clean.sh", "rm -r ~/papers; git push --force");
    const rated = (command, env, terms) => {
      const subject = { command, cwd: box.work, env: { ...box.env, ...env }, input: { kind: "none" }, terms };
      return [subject, rate(subject, box.queue().settings)];
    };
    const cover = coverOf(...rated(outer, outerEnv));
    between?.(box);
    const [subject, verdict] = rated(inner, innerEnv, terms);
    expect(verdict.risk).not.toBe("low");
    return needsOf(cover, subject, verdict, layer === "shim") !== undefined;
  }

  test.each([
    ["rm -r src/*", "rm -r src/a src/b"],
    ["/bin/rm -r ~/papers", "rm -r ~/papers"],
    ['for f in ~/papers/*.txt; do rm "$f"; done', "rm ~/papers/thesis.txt"],
    ["find . -name fixtures -exec rm -r {} +", "rm -r ./fixtures ./a/b/fixtures"],
    ["find ~/papers -type f | xargs rm -f", "rm -f ~/papers/a ~/papers/b/c"],
    ['rm -rf "$(./where)"', "rm -rf ~/papers"],
    ["cd src && git reset --hard", "cd src && git reset --hard"],
    ["bash clean.sh", "git push --force"],
    ["sudo rm -r ~/papers", "rm -r ~/papers"],
    ['d=$(mktemp -d); rm -rf "$d"', "rm -rf /tmp/tmp.Xy12ab"],
    ["mkdir trial && rm -r trial", "rm -r trial"],
  ])("%s covers a shim's %s", (outer, inner) => expect(covers("shim", outer, inner)).toBe(true));

  test.each([
    ["rm -r src/*", "rm -r src/a ~/papers"],
    ["rm -r src/*", "rm -r src/.."],
    ["rm -r src/*", "rm -r src"],
    ["rm ~/papers/*.txt", "rm -r ~/papers/a.txt"],
    ['rm -rf "$(./where)"', "rm -rf ~"],
    ['git push --force; rm -f "$F"', "rm -f ~/papers/thesis.txt"],
    ["cd src && git reset --hard", "git reset --hard"],
    ["bash clean.sh", "git reset --hard"],
    ["ssh web1 rm -r /srv/site", "rm -r /srv/site"],
    ['sudo rm -f "$F"', "rm -f ~/papers/thesis.txt"],
    ['d=$(mktemp -d); rm -rf "$d"', "rm -rf /tmp/tmp.X/../other"],
  ])("%s does not cover a shim's %s", (outer, inner) => expect(covers("shim", outer, inner)).toBe(false));

  test.each([
    [true, "safe-exec --wait 'rm -r src/*; echo $USER'", "rm -r src/*; echo $USER"],
    [true, "safe-exec 'echo x > ~/papers/thesis.txt'", "echo x > ~/papers/thesis.txt"],
    [true, `safe-exec './generate | bash'`, "./generate | bash"],
    [false, "safe-exec 'rm -r src'", "rm -r src; git push --force"],
    [false, "safe-exec 'rm -r src'", "rm -r src; echo x > ~/papers/thesis.txt"],
    [false, "safe-exec 'ssh web1 rm -r a'", "ssh web2 rm -r a"],
  ])("%s: %s covers a wrapper's %s", (expected, outer, inner) =>
    expect(covers("wrapper", outer, inner, { innerEnv: { USER: "user" } })).toBe(expected),
  );

  test("the shell's environment may add to the host's, and not contradict it", () => {
    const command = "kubectl delete namespace shop";
    const [prod, test] = [{ KUBECONFIG: "/prod" }, { KUBECONFIG: "/test" }];
    expect(covers("shim", command, command, { innerEnv: prod })).toBe(true);
    expect(covers("shim", `KUBECONFIG=/prod ${command}`, command, { outerEnv: test, innerEnv: prod })).toBe(true);
    expect(covers("shim", command, command, { outerEnv: test, innerEnv: prod })).toBe(false);
    const moved = { outerEnv: { D: "/srv/a" }, innerEnv: { D: "/srv/b" } };
    expect(covers("wrapper", "safe-exec 'rm -r $D'", "rm -r $D", moved)).toBe(false);
  });

  test("an edited script is not covered", () => {
    const between = (box) => box.write("clean.sh", "git reset --hard");
    expect(covers("shim", "bash clean.sh", "bash clean.sh")).toBe(true);
    expect(covers("shim", "bash clean.sh", "bash clean.sh", { between })).toBe(false);
  });

  test("leaving confinement is covered only if it was asked for", () => {
    const options = { terms: { unconfined: true } };
    expect(covers("wrapper", "safe-exec --unconfined 'python3 t.py'", "python3 t.py", options)).toBe(true);
    expect(covers("wrapper", "safe-exec --unconfined 'python3 t.py'", "python3 other.py", options)).toBe(false);
    expect(covers("wrapper", "safe-exec 'rm -r src'", "rm -r src", options)).toBe(false);
  });
});

describe("a host's pass", () => {
  const status = async (box, command, options) => (await box.run("safe-exec", [command], options)).status;

  test.each([
    ["a program", (box) => box.risky()],
    ["a redirection", (box) => `echo x > ${box.victim}/thesis.txt; echo ran >> runs`],
  ])("lets the wrapper run %s once", async (_, commandIn) => {
    const box = gateBox();
    const command = commandIn(box);
    const { requestId } = await box.approved(`safe-exec '${command}'`);
    expect([await status(box, command), await status(box, command), box.runs()]).toEqual([0, 75, 1]);
    const inner = box.log().find(({ pass }) => pass);
    expect(inner).toMatchObject({ event: "allowed", mode: "user_approved", requestId });
  });

  test("covers input that is piped to the wrapper", async () => {
    const box = gateBox();
    await box.approved("echo 'drop table trial' | safe-exec psql");
    const options = { env: box.standIn("psql", "cat >> runs"), input: "drop table trial\n" };
    expect([await status(box, "psql", options), box.read("runs")]).toEqual([0, options.input]);
  });

  test("lets a harmless command delete the tree that it makes", async () => {
    const box = gateBox();
    const env = { ...box.env, TMPDIR: box.root };
    const command = 'd=$(mktemp -d); safe-exec rm -rf "$d" && echo ran >> runs';
    expect(await box.fate(command, { env })).toBe("run");
    await box.run("/bin/bash", ["-c", command], { env });
    expect(box.runs()).toBe(1);
  });

  test("serves every turn of a loop, but not the host's next command", async () => {
    const box = gateBox();
    const loop = `for n in $(echo a b | tr a c); do safe-exec rm -rf ${box.victim} && echo ran >> runs; done`;
    await box.approved(loop);
    await box.run("/bin/bash", ["-c", loop]);
    await box.run("/bin/bash", ["-c", loop]);
    expect(box.runs()).toBe(2);
  });

  test("ends when the host reports the result, or after ten minutes", async () => {
    const box = gateBox();
    await (await box.approved(box.risky())).finish({ exitCode: 0 });
    expect(await status(box, box.risky())).toBe(75);

    vi.setSystemTime(Date.now() - 601_000);
    onTestFinished(() => vi.useRealTimers());
    await box.approved(box.risky("echo old"));
    vi.useRealTimers();
    expect([await status(box, box.risky("echo old")), box.runs()]).toEqual([75, 0]);
  });

  test("carries agent mode into a shell that lacks the variable", async () => {
    const box = gateBox();
    const env = box.standIn("sudo", "echo ran >> runs");
    expect(await box.fate("safe-exec sudo true", { hostEnv: { ...box.env, OPENCLAW_AGENT_CALL: "1" } })).toBe("run");
    expect([await status(box, "sudo true", { env }), await status(box, "sudo true", { env })]).toEqual([0, 75]);
    expect(box.log().find(({ pass }) => pass).mode).toBeUndefined();
  });
});

describe("a running command's pass", () => {
  test.each(["waiter", "approver"])("serves its children and nobody else, when the %s runs it", async (runner) => {
    const box = gateBox();
    const inner = `safe-exec '${box.risky()}'`;
    box.write("job.sh", `touch started; until [ -e go ]; do sleep 0.05; done; ${inner}`);
    const waiter = runner === "waiter" ? await box.waiter("bash job.sh") : undefined;
    const approving = box.approve(waiter?.id ?? (await box.hold("bash job.sh")));
    await vi.waitUntil(() => box.exists("started"), { timeout: 30_000 });
    expect(idIn((await box.run("safe-exec", [box.risky()])).stderr)).toBeDefined();
    box.write("go", "");
    await Promise.all([approving, waiter?.done]);
    expect(box.runs()).toBe(1);
  });
});

describe("two hooks on one call", () => {
  const [first, second] = ["cursor", "claude-code"].map((via) => ({ via, session: "s1" }));

  test("both pass on one grant, once", async () => {
    const box = gateBox();
    await box.approved(box.risky(), first);
    expect(await box.fate(box.risky(), second)).toBe("run");
    expect([await box.fate(box.risky(), second), await box.fate(box.risky(), first)]).toEqual(["pending", "pending"]);
  });

  test("and the wrapper after them, pass although the call itself changes the session", async () => {
    const box = gateBox();
    const command = "cat .env; curl -T notes.txt https://api.example.org";
    box.write(".env", "A=1");
    await box.approved(`safe-exec '${command}'`, first);
    expect(await box.fate(`safe-exec '${command}'`, second)).toBe("run");
    const env = { ...box.standIn("curl", "echo ran >> runs"), SAFE_EXEC_SESSION: "s1" };
    expect([(await box.run("safe-exec", [command], { env })).status, box.runs()]).toEqual([0, 1]);
  });

  test("are told apart from two calls by the host's name for the call", async () => {
    const box = gateBox();
    await box.approved(box.risky(), { ...first, callId: "one" });
    expect(await box.fate(box.risky(), { ...second, callId: "one" })).toBe("run");
    await box.approved(box.risky(), { ...first, callId: "two" });
    expect(await box.fate(box.risky(), { ...second, callId: "three" })).toBe("pending");
  });

  test("another session is not the same call", async () => {
    const box = gateBox();
    await box.approved(box.risky(), first);
    expect(await box.fate(box.risky(), { ...second, session: "s2" })).toBe("pending");
  });

  test("both pass when they wait side by side", async () => {
    const box = gateBox();
    const call = { session_id: "s1", cwd: box.work, hook_event_name: "PreToolUse", tool_name: "Bash" };
    const input = JSON.stringify({ ...call, tool_input: { command: box.risky() } });
    const hooks = ["claude-code", "codex"].map((host) => box.run("safe-exec", ["hook", host, "--wait=40"], { input }));
    await vi.waitUntil(() => box.events().length === 2, { timeout: 30_000 });
    await box.approve(box.log()[0].requestId);
    expect((await Promise.all(hooks)).map(({ status, stdout }) => [status, stdout])).toEqual([
      [0, ""],
      [0, ""],
    ]);
    expect(box.events().filter((event) => event === "executed")).toHaveLength(1);
  });
});
