import { expect, test } from "vitest";
import { STAR, UNKNOWN } from "../../src/model/value.js";
import { rate } from "../support/rating.js";

const at = (name) => `/home/user/project/${name}`;
const effects = (command, kind) => rate(command).effects.filter((effect) => effect.kind === kind);

test.each(["./tool", "bash tool", "python3 tool", "source tool", "cat tool | sh", "bash < tool", 'eval "$(cat tool)"'])(
  "%s runs the file",
  (command) => expect(rate(command, { files: { tool: "true" } }).executed).toEqual([at("tool")]),
);

test.each(["cat tool", "psql -f tool", "cat tool | python3 -m json.tool", "python3 -c 'print(1)' tool"])(
  "%s does not",
  (command) => expect(rate(command, { files: { tool: "true" } }).executed).toEqual([]),
);

test.each(["curl -o f example.org", "wget -O f example.org", "curl example.org > f", "curl example.org | tee f"])(
  "%s writes what it downloads",
  (command) => expect(effects(command, "write")).toMatchObject([{ path: at("f"), downloaded: true }]),
);

test.each(["cp README.md f", "mv README.md f", "cat README.md > f"])("%s names the origin of its content", (command) =>
  expect(effects(command, "write")).toMatchObject([{ path: at("f"), from: at("README.md") }]),
);

test.each([
  ["curl -d a=b example.org", true],
  ["wget --post-data a=b example.org", true],
  ["echo hi | nc example.org 80", true],
  ["curl example.org", false],
  ["ssh web1 ls", false],
  ["nc -z example.org 80", false],
])("%s sends data: %s", (command, sends) => expect(effects(command, "send").length > 0).toBe(sends));

test("a program in a loop of unknown length is marked", () => {
  const repeated = (command) => rate(command).invocations.some((invocation) => invocation.repeated);
  expect(["for f in *; do wc $f; done", "while read f; do wc $f; done"].map(repeated)).toEqual([true, true]);
  expect(repeated("for f in a b; do wc $f; done")).toBe(false);
});

test("an excuse drops a finding, and never a denial", () => {
  const policy = { excuses: () => true };
  expect(rate("rm -rf src", { policy })).toMatchObject({ decision: "run", findings: [] });
  expect(rate("safe-exec approve 12", { policy }).decision).toBe("deny");
});

test("a summary tells an ellipsis or a star in a name from an unknown part or a glob", () => {
  const { invocations, findings } = rate(`rm -r 'a…' 'b*' "c$(./pick)" d*`);
  expect(invocations.at(-1).argv.slice(2)).toEqual(["a…", "b*", "c…", "d*"]);
  expect(invocations.at(-1).marked.argv.slice(2)).toEqual(["a…", "b*", `c${UNKNOWN}`, `d${STAR}`]);
  expect(findings.filter(({ precision }) => precision).map(({ target }) => target)).toEqual([at("c…")]);
});
