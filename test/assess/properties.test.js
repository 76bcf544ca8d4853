import fc from "fast-check";
import { quote } from "shell-quote";
import { expect, test } from "vitest";
import { packs } from "#packs/full";
import { rank } from "../../src/model/risk.ts";
import { hostileCommand } from "../support/hostile.js";
import { rate } from "../support/rating.js";

const examples = packs.flatMap((pack) => pack.rules ?? []).filter((rule) => rule.examples && !rule.examples.settings);
const risky = examples
  .flatMap((rule) => rule.examples.match)
  .filter(
    (example) => typeof example === "string" && !rate(example).findings.some(({ rule }) => rule === "doubt.syntax"),
  );
/** Examples that are one program with plain words, which can be respelt word by word. */
const plain = risky
  .filter((command) => /^[\w./-]+( [\w./:=@,+-]+)*$/.test(command))
  .map((command) => command.split(" "));

const single = (text) => `'${text.replaceAll("'", "'\\''")}'`;

function neverLowers(cases) {
  fc.assert(
    fc.property(cases, ([before, after]) => {
      expect(rank(rate(after).risk), after).toBeGreaterThanOrEqual(rank(rate(before).risk));
    }),
    { seed: 11, numRuns: 1500 },
  );
}

test("wrapping a command never lowers its level", () => {
  const wrapper = fc.constantFrom(
    (code) => `bash -c ${single(code)}`,
    (code) => `sudo -u deploy timeout 5 sh -ec ${single(code)}`,
    (code) => `eval ${single(code)}`,
    (code) => `printf %s ${single(code)} | bash`,
    (code) => `(${code}\n)`,
    (code) => `if ./ready; then ${code}\nfi`,
    (code) => `step() { ${code}\n}; step`,
    (code) => `for n in 1 2; do ${code}\ndone`,
    (code) => `echo "$(${code}\n)"`,
    (code) => `trap ${single(code)} EXIT`,
  );
  const wrapped = fc.tuple(fc.constantFrom(...risky), fc.array(wrapper, { minLength: 1, maxLength: 3 }));
  neverLowers(wrapped.map(([command, wrappers]) => [command, wrappers.reduce((code, wrap) => wrap(code), command)]));
});

test("quoting words differently never lowers it", () => {
  const spelling = fc.constantFrom(
    single,
    (word) => quote([word]),
    (word) => `"${word}"`,
    (word) => `\\${word}`,
    (word) => `${word[0]}''${word.slice(1)}`,
    (word) => `$'\\x${word.charCodeAt(0).toString(16)}'${word.slice(1)}`,
    (word) => `\${none:-${word}}`,
    (word) => `"$(printf %s ${word})"`,
  );
  const respelt = fc.tuple(fc.constantFrom(...plain), fc.array(spelling, { minLength: 8, maxLength: 8 }));
  neverLowers(
    respelt.map(([words, spellings]) => [words.join(" "), words.map((word, i) => spellings[i % 8](word)).join(" ")]),
  );
});

test("reordering flags never lowers it", () => {
  const trailingFlags = (words) => words.length - 1 - words.findLastIndex((word) => !/^--?\w/.test(word));
  const given = [...plain, "rm src -r -f -v".split(" "), "git clean -d -x -f".split(" ")].filter(
    (words) => trailingFlags(words) > 1,
  );
  const reordered = fc.constantFrom(...given).chain((words) => {
    const flags = words.slice(-trailingFlags(words));
    const orders = fc.shuffledSubarray(flags, { minLength: flags.length });
    return orders.map((order) => [words.join(" "), [...words.slice(0, -flags.length), ...order].join(" ")]);
  });
  neverLowers(reordered);
});

test("appending a command never lowers it", () => {
  const others = examples
    .flatMap((rule) => [...(rule.examples.pass ?? []), ...rule.examples.match])
    .filter((each) => typeof each === "string");
  const appended = fc.tuple(
    fc.constantFrom(...risky),
    fc.constantFrom("\n", " && ", " || ", "; "),
    fc.constantFrom(...others),
  );
  neverLowers(
    appended
      .filter(([first]) => !/&$|\n/.test(first))
      .map(([first, operator, second]) => [first, first + operator + second]),
  );
});

test("no input makes rating fail, and every span lies in the command", () => {
  fc.assert(
    fc.property(hostileCommand, (command) => {
      const { findings, effects } = rate(command);
      expect(effects.filter(({ kind, detail }) => kind === "opaque" && detail === "fault")).toEqual([]);
      for (const { span } of findings)
        expect(0 <= span.start && span.start <= span.end && span.end <= command.length).toBe(true);
    }),
    { seed: 13, numRuns: 5000 },
  );
});
