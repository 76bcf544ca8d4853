import { describe, expect, test } from "vitest";
import { idIn, queueSandbox } from "../support/requests.js";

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
