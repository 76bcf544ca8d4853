// On the same home folder, every field that the release gave is given with the same value. More may be added.
import { expect, test } from "vitest";
import { library, report, reports } from "./calls.js";
import { load } from "./fixture.js";
import { upgraded } from "./support.js";

/** Text for people, which may be reworded. */
const PROSE = ["reason", "safer", "message", "error", "title", "impact", "unguarded", "undo.text"];
/** Lists that may gain items. */
const OPEN = ["effects", "classes", "checks", "sections", "settingsSchema", "projectSchema"];

/** A matcher for what may stand where the release gave `value`. */
function like(value, path = "") {
  const isOneOf = (names) => names.some((name) => path.endsWith(`.${name}`));
  if (isOneOf(PROSE) && !path.endsWith(".requester.reason")) return expect.any(value.constructor);
  if (Array.isArray(value)) {
    const items = value.map((item) => like(item, `${path}[]`));
    return isOneOf(OPEN) ? expect.arrayContaining(items) : items;
  }
  if (value === null || typeof value !== "object") return value;
  const fields = Object.entries(value).map(([key, field]) => [key, like(field, `${path}.${key}`)]);
  return expect.objectContaining(Object.fromEntries(fields));
}

const { ids, outputs, library: results } = load("reports").notes;

test.each(Object.entries(reports(ids)))("the JSON of %s", (name, args) => {
  expect(report(upgraded("reports"), args)).toEqual(like(outputs[name]));
});

const { withPolicy, ...others } = results;

test("the library, through require and import", () => {
  const given = library(upgraded("reports"));
  for (const [name, result] of Object.entries(others)) {
    expect.soft(given[name], name).toEqual(like(result, `.${name}`));
  }
});

test("the library, under the user's policy", () => {
  const { risk, decision, findings } = withPolicy;
  const given = library(upgraded("reports")).withPolicy;
  expect([given.risk, given.decision, given.findings[0]]).toEqual(like([risk, decision, findings[0]]));
});
