import { describe, expect, test } from "vitest";
import { levels, rate } from "../support/rating.js";

const under = (policy) => (command) => rate(command, { policy });

test("agent mode lets MEDIUM run and nothing higher", () => {
  const rated = under({ agentMode: true, rules: [{ pattern: "renew", risk: "medium", requireApproval: true }] });
  expect(rated("sudo ls")).toMatchObject({ decision: "run", mode: "agent_auto" });
  expect(rated("ls").mode).toBeUndefined();
  expect(rated("sudo git reset --hard").decision).toBe("hold");
  expect(rated("certs renew").decision).toBe("hold");
});

describe("scratch folders", () => {
  levels(
    {
      critical: ["rm -r ~"],
      high: ["rm -r ~/labs", "mv src /tmp/x; rm -r /tmp/x"],
      low: ["rm -r /tmp/test", "rm -r ~/lab/run-1", "rm -r trials/a"],
    },
    { policy: { scratch: ["/tmp", "~/lab", "trials"] } },
  );
});

test("the user may move a rule either way or deny it, but cannot lower the guard's own", () => {
  const rated = under({
    levels: { "git.*": "low", "git.force-push": "deny", "guard.*": "low", "privilege.as-another-user": "high" },
  });
  expect(rated("git reset --hard").decision).toBe("run");
  expect(rated("git push -f").decision).toBe("deny");
  expect(rated("sudo ls").risk).toBe("high");
  expect(rated("safe-exec approve 12").decision).toBe("deny");
});

test("a pattern raises a level, however the command is spelt, and never lowers one", () => {
  const rated = under({
    rules: [
      { pattern: "\\bship[[:space:]]+prod", risk: "high", description: "Goes live" },
      { pattern: "rm", risk: "low" },
    ],
  });
  expect(rated("ship prod").findings).toMatchObject([
    { rule: "user.1", reason: "Goes live", span: { start: 0, end: 9 } },
    { rule: "strict.unknown", risk: "low" },
  ]);
  expect(rated("to=prod; 'ship' $to").risk).toBe("high");
  expect(rated("rm -r /").risk).toBe("critical");
});

test("a user's tool gets the shared rules on effects, and rules of its own", () => {
  const rated = under({
    tools: [{ names: ["zap"], values: ["-p --profile"], does: [{ effect: "delete", on: "$@", recursive: true }] }],
    rules: [{ id: "mine.prod", risk: "medium", program: ["zap", "git"], when: { value: { "--profile": "^prod$" } } }],
  });
  expect(rated("zap -p ~ dist").risk).toBe("low");
  expect(rated("zap ~").risk).toBe("critical");
  expect(rated("zap -pprod dist").findings).toMatchObject([{ rule: "mine.prod" }]);
});

test("a project can only tighten", () => {
  const project = {
    levels: { "git.reset-hard": "low", "git.force-push": "critical" },
    tools: [{ names: ["rm", "acme"], inert: { minOperands: 0 } }],
    paths: [
      { class: "disposable", match: ["src"] },
      { class: "cache", at: ["~/Music"] },
      { class: "build", match: ["src"] },
    ],
    protect: ["LICENSE"],
  };
  const rated = under({ project });
  for (const command of ["git reset --hard", "rm -r src", "rm -r ~/Music/a", "acme destroy", "rm LICENSE"]) {
    expect(rated(command).risk, command).toBe("high");
  }
  expect(rated("git push -f").risk).toBe("critical");
});

test("a log or settings file kept elsewhere is guarded there", () => {
  const rated = under({ guardFiles: { log: "/tmp/audit.log", settings: ["/tmp/rules.json"] } });
  expect(rated("rm /tmp/audit.log").decision).toBe("deny");
  expect(rated("echo {} > /tmp/rules.json").risk).toBe("critical");
});

test("a regular expression that backtracks for ever holds the command, with the built-in findings", () => {
  const verdict = under({ rules: [{ pattern: "^(\\w+\\s?)+$", risk: "high" }] })(`${"a".repeat(60)}; rm -r /`);
  expect(verdict.findings.map(({ rule }) => rule)).toEqual([
    "files.delete-system",
    "limit.exhausted",
    "strict.unknown",
  ]);
});

test("a user's rule covers the programs that it names, and none that only share their syntax", () => {
  const policy = { rules: [{ id: "mine.fifo", risk: "high", program: ["figlet", "python*"] }] };
  const risks = ["figlet p", "python3 tool.py", "sleep 1"].map((command) => rate(command, { policy }).risk);
  expect(risks).toEqual(["high", "high", "low"]);
});
