import { fileURLToPath } from "node:url";
import { beforeEach, expect, onTestFinished } from "vitest";
import { needsBubblewrap } from "../confine/support.js";
import { load, restore } from "./fixture.js";
import { jail } from "./jail.js";

beforeEach((context) => needsBubblewrap(context));

/** A jail with this checkout as the guard, and the home folder that the release left. Call it inside a test. */
export function upgraded(name) {
  const box = jail(fileURLToPath(new URL("../..", import.meta.url)));
  onTestFinished(box.remove);
  const fixture = load(name);
  restore(fixture, box);
  const stored = box.log().length;
  /** The records that were logged after the upgrade. */
  const newRecords = () => box.log().slice(stored);

  return {
    ...box,
    notes: fixture.notes,
    newRecords,
    skipAhead: (seconds) => box.setClock(Date.parse(fixture.savedAt) + 1000 * seconds),

    passes(call) {
      const answer = call(box);
      expect(answer.passed, answer.said).toBe(true);
      return answer;
    },
    /** The call becomes a new request. Gives the log's record of that. */
    holds(call) {
      const before = newRecords().length;
      const { passed, said } = call(box);
      expect(passed, said).toBe(false);
      const record = newRecords().slice(before).at(-1);
      expect(record?.event, said).toBe("approval_requested");
      expect(said).toContain(record.requestId);
      return record;
    },
  };
}
