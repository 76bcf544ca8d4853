import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { JsonText } from "../../src/platform/jsonc-edit.ts";
import { YamlText } from "../../src/setup/common/yaml-edit.ts";

const LIST = ["hooks", "before"];
const ENTRY = { command: "a 'b' || c", on: true };

/** Adds the entry, checks that it reads back, and gives the texts with it and without it again. */
function thereAndBack(Kind, text) {
  const original = new Kind("file", text);
  const others = original.get(LIST) ?? [];
  const added = original.append(LIST, ENTRY);
  expect(added.get([])).toEqual({
    ...original.get([]),
    hooks: { ...original.get(["hooks"]), before: [...others, ENTRY] },
  });
  return [added.text, added.remove([...LIST, others.length]).text];
}

describe("JSON", () => {
  test.each([
    "{}\n",
    '{"a":1,"b":[1,2]}',
    '\ufeff{\r\n\t"a": [1, 2] // why\r\n}\r\n',
    '{\n    /* top */\n    "a": 1,\n}',
    '{\n  "hooks": {\n    // none yet\n  }\n}\n',
    '{\n  "hooks": {\n    "before": [\n      { "x": 1 } // mine\n      // { "x": 2 }\n    ]\n  }\n}\n',
    '{ "hooks": { "before": [1, 2,], "after": [] } }',
  ])("adding and removing gives %j back", (text) => {
    expect(thereAndBack(JsonText, text)[1]).toBe(text);
  });

  test("new lines follow the file's indentation and line endings", () => {
    const { text } = new JsonText("file", '{\r\n\t"a": 1 // why\r\n}').append(["b"], 2);
    expect(text).toBe('{\r\n\t"a": 1, // why\r\n\t"b": [\r\n\t\t2\r\n\t]\r\n}');
  });

  test("any member of any layout can be removed, and no comment goes with it", () => {
    const gap = fc.constantFrom("", " ", "\n", " // c\n", "/* c */", "\r\n  ");
    const comments = (text) => text.split(" c").length;
    fc.assert(
      fc.property(
        fc.array(fc.tuple(gap, gap), { minLength: 2, maxLength: 4 }),
        fc.nat(),
        fc.boolean(),
        (gaps, n, comma) => {
          const text = `{"k":[${gaps.map(([a, b], i) => `${a}${i}${b}`).join(",")}${comma ? "," : ""}]}`;
          const edited = new JsonText("file", text).remove(["k", n % gaps.length]).append(["k"], 9);
          expect(edited.get(["k"])).toEqual([...[...gaps.keys()].filter((i) => i !== n % gaps.length), 9]);
          expect(comments(edited.text)).toBe(comments(text));
        },
      ),
    );
  });

  test.each([
    ['{\n"a" 1}', "colon expected on line 2"],
    ["[]", "does not hold a JSON object"],
    ['{"hooks": []}', '"hooks" is not an object'],
    ['{"hooks": {"before": {}}}', '"hooks.before" is not a list'],
    ['{"hooks": {}, "hooks": {}}', 'has "hooks" twice'],
  ])("%j is refused", (text, cause) => {
    expect(() => new JsonText("file", text).append(LIST, ENTRY)).toThrow(cause);
  });
});

describe("YAML", () => {
  test.each([
    "",
    "# only a comment\n",
    "\ufeffa:    yes   # why\r\nlist:\r\n- 1\r\n",
    "---\nhooks:\n    after:\n    - x: 1\n\n# next\nb: >\n  folded\n  text\n",
    "hooks:\n  before:\n  - x: 1 # mine\n  after: []\n",
    "hooks:\n  before:\n    - x: |\n        text\n  # later\nb: 1\n",
  ])("adding and removing gives %j back", (text) => {
    const [added, back] = thereAndBack(YamlText, text);
    expect(back).toBe(text);
    expect(added.includes("\r\n") && /[^\r]\n/.test(added)).toBe(false);
  });

  test.each([
    ["a: 1\nhooks: {}\nb: 2", "a: 1\nb: 2"],
    ["a: 1\nhooks:\n# why\nb: 2\n", "a: 1\n# why\nb: 2\n"],
    ["a: 1", "a: 1\n"],
    ["hooks:\n  before: []\n  after: 1\n", "hooks:\n  after: 1\n"],
    ["hooks: {before: [1]}\n", "hooks:\n  before:\n    - 1\n"],
  ])("%j gains block style where the entry goes", (text, back) => {
    expect(thereAndBack(YamlText, text)[1]).toBe(back);
  });

  test.each([
    ["a: [1\n", "line 2"],
    ["- a\n", "does not hold a YAML mapping"],
    ["hooks: on\n", "cannot edit"],
    ["{a: 1}\n", "cannot edit"],
  ])("%j is refused", (text, cause) => {
    expect(() => new YamlText("file", text).append(LIST, ENTRY)).toThrow(cause);
  });
});
