import { describe, expect, test } from "vitest";
import { idIn, queueSandbox } from "../support/requests.js";
import { until } from "../support/sandbox.js";

describe("the command gets the limit of open files that its requester has", () => {
  const under = (box, line) => box.run("/bin/bash", ["-c", `ulimit -Sn 200; ${line}; exit`]);

  test.each([
    "safe-exec 'ulimit -Sn'",
    "safe-exec-sh -c 'ulimit -Sn'",
    `safe-exec "safe-exec 'ulimit -Sn'"`,
    "env SAFE_EXEC_DISABLE=1 safe-exec 'ulimit -Sn'",
  ])("%s", async (line) => {
    expect((await under(queueSandbox(), line)).stdout).toBe("200\n");
  });

  test("also if both limits were set by a shell that then replaced itself", async () => {
    const line = `ulimit -Sn 200; (ulimit -n 300; exec safe-exec 'ulimit -Sn'); exit`;
    expect((await queueSandbox().run("/bin/bash", ["-c", line])).stdout).toBe("300\n");
  });

  test("when the approver runs it", async () => {
    const box = queueSandbox();
    const { stderr } = await under(box, `safe-exec '${box.risky("ulimit -Sn > limit")}'`);
    await box.approve(idIn(stderr));
    expect(box.read("limit")).toBe("200\n");
  });

  test("and the hard limit and the environment that it would have had", async () => {
    const box = queueSandbox();
    const start = box.write("start.sh", "echo once");
    const prepare = `f() { :; }; export -f f; ulimit -Sn 200; env SHELLOPTS=braceexpand:hashall:interactive-comments:pipefail a.b=1 BASH_ENV=${start}`;
    const seen = async (program) => {
      const line = `${prepare} ${program} 'ulimit -a; env > seen'; grep -v "^SAFE_EXEC_GUARDED=" seen | sort`;
      return (await box.run("/bin/bash", ["-c", line])).stdout;
    };
    const plain = await seen("bash -c");
    expect(plain).toContain("a.b=1");
    expect(await seen("safe-exec")).toBe(plain);
  });
});

describe.runIf(process.platform === "linux").each(["safe-exec", "safe-exec-sh -c"])("%s", (guard) => {
  test.each([
    ["under nohup", "nohup GUARD PROBE", 1],
    ["in a script under nohup", `nohup sh -c "GUARD PROBE; :"`, 1],
    ["in a script in the background", `sh -c "GUARD PROBE; :" & wait`, 6],
    ["in a script in the foreground", `bash -c "GUARD PROBE; :"`, 0],
    ["while its parent ignores Ctrl-C for itself", `perl -e 'system @ARGV' GUARD PROBE`, 0],
    [
      "after a host under nohup has reset them",
      `nohup node -e 'child_process.spawnSync(process.argv[1], process.argv.slice(2), {stdio: "inherit"})' -- GUARD PROBE`,
      0,
    ],
  ])("ignores the signals that bash would %s", async (_, line, bits) => {
    const ignored = async (program) => {
      const command = line.replace("GUARD", program).replace("PROBE", "'grep SigIgn /proc/self/status'");
      const { stdout } = await queueSandbox().run("/bin/bash", ["-c", command]);
      return Number.parseInt(stdout.split("\t")[1], 16) & 7;
    };
    expect([await ignored("bash -c"), await ignored(guard)]).toEqual([bits, bits]);
  });
});

test.runIf(process.platform === "linux")("a wait under nohup outlasts a hang-up", async () => {
  const box = queueSandbox();
  const waiter = box.start("/bin/bash", ["-c", `nohup safe-exec --wait '${box.risky()}' & echo $!; wait $!`]);
  const id = await until(() => idIn(waiter.seen.stderr));
  process.kill(Number(waiter.seen.stdout), "SIGHUP");
  await box.approve(id);
  expect([(await waiter.done).status, box.runs()]).toEqual([0, 1]);
});

describe.runIf(process.platform === "linux")("bytes that are not UTF-8 stay in a variable", () => {
  const SET = String.raw`export A=$'\xc3\xa9\xe9\\n\x80\n' B=$'\xef\xbf\xbd\xee\x82\x80\\c'`;
  const PROBE = "printenv A B | od -An -tx1 > seen";
  const BYTES = " c3 a9 e9 5c 6e 80 0a 0a ef bf bd ee 82 80 5c 63\n 0a\n";

  test.each(["bash -c", "safe-exec", "safe-exec-sh -c"])("of %s", async (program) => {
    const box = queueSandbox();
    await box.run("/bin/bash", ["-c", `${SET}; ${program} '${PROBE}'`]);
    expect(box.read("seen")).toBe(BYTES);
  });

  test("when the approver runs the command", async () => {
    const box = queueSandbox();
    const { stderr } = await box.run("/bin/bash", ["-c", `${SET}; safe-exec '${box.risky(PROBE)}'`]);
    await box.approve(idIn(stderr));
    expect(box.read("seen")).toBe(BYTES);
  });
});

test("after --, Node leaves a command's --env-file alone", async () => {
  const ran = await queueSandbox().run("safe-exec", ["--", "echo", "--env-file", "missing"]);
  expect(ran).toMatchObject({ status: 0, stdout: "--env-file missing\n" });
});
