import { expect, test } from "vitest";
import { bash, wrapper } from "./calls.js";
import { HOME, jsonLines } from "./jail.js";
import { upgraded } from "./support.js";

test("the user's settings, which have every key, and the project's shape the rating", () => {
  const box = upgraded("settings");
  const finding = (fields) => ({ findings: expect.arrayContaining([expect.objectContaining(fields)]) });
  const expected = {
    "ship --prod": { decision: "hold", ...finding({ rule: "my.ship", risk: "critical" }) },
    "tidy 2025.ledger": { decision: "hold", ...finding({ rule: "my.ledger" }) },
    "unseed first.seed": { decision: "hold", ...finding({ rule: "our.seed" }) },
    "echo more >> ~/photos/a.jpg": { decision: "hold" },
    "echo more >> contracts/a": { decision: "hold" },
    "git reset --hard": { decision: "deny" },
    "rm -rf ~/tmp/old": { decision: "run" },
    "never-heard-of-it": { decision: "hold", ...finding({ rule: "strict.unknown" }) },
    "sudo ls": { decision: "run", mode: "agent_auto" },
  };
  const commands = Object.keys(expected);
  const input = commands.map((command) => `${JSON.stringify({ command })}\n`).join("");
  const verdicts = jsonLines(box.output(["safe-exec", "check", "--batch"], { input }));
  expect(Object.fromEntries(commands.map((command, at) => [command, verdicts[at]]))).toMatchObject(expected);
});

test("they set the lock, the reviewer, a skill's manifest and how long things last", () => {
  const box = upgraded("settings");
  box.passes(bash("echo plain"));
  expect(box.holds(bash("echo doubtful")).reason).toContain("A second opinion.");
  expect(wrapper(["--skill", "weather", "wget https://weather.example.org/"])(box).status).toBe(77);

  const { requestId } = box.holds(wrapper("rm -rf ~/papers", { env: { SAFE_EXEC_DISABLE: "1" } }));
  const request = box.json("show", requestId);
  expect(Math.round((request.expiresAt - request.timestamp) / 10)).toBe(12);
  box.guard("approve", request.id, "--yes", "--always");
  const [standing] = box.json("always");
  const copy = box.json("undo").find(({ id }) => id === request.id);
  expect((standing.expiresAt - standing.createdAt) / 86_400).toBeCloseTo(10);
  expect((copy.expiresAt - copy.at) / 86_400).toBeCloseTo(3);
});

test("a pinned skill runs within its manifest, and is held once it changes", () => {
  const box = upgraded("skills");
  const script = `${box.notes.folder}/sync.sh`;
  expect(box.json("skills", "list")).toMatchObject([{ name: "notes", pin: "pinned" }]);
  expect(box.passes(wrapper(script)).said).toBe("synced\n");
  expect(wrapper(`${script} > ${HOME}/new.txt`)(box).status).toBe(77);
  box.write(script, "echo changed\n", 0o755);
  expect(box.holds(wrapper(script)).rules).toContain("skill.changed");
  box.guard("skills", "unpin", "notes");
  expect(box.passes(wrapper(script)).said).toBe("changed\n");
});
