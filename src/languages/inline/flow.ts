/** Follows what inline code reads from a file, through its variables, to the screen or the network. */

import type { Destination } from "../../model/value.js";
import type { Extent } from "./extents.js";

const PRINTS = /\b(p?print|puts|echo|console\.\w+|stdout\.write)\b/;
/** What follows or surrounds content that is only measured or listed by its keys. */
const SUMMARY = /\b(len|bool|any|all|sum)\([^()]*$|'\s+in\s+$|(!|\b(?:if|not|Boolean\(|typeof) ?)[\w.]*$/;
const SUMMARY_AFTER =
  /^[^,;]*?(\.(keys\(|length\b|size\b|includes\(|starts[wW]ith\(|slice\(|substr)|\)\[0\]|\[0?:\d+\]| is (not )?None| [!=]==? | \? | and | && )/;
/** A variable that holds the content itself, parsed or not, and nothing computed from it. */
const HOLDER =
  /^(?:with\b.*\bas\s+(\w+)|for\s+(\w+)\s+in\b|(?:const |let |var |my )?(\$?\w+)\s*=\s*(?:await )?(?:(?:json\.loads?|JSON\.parse|yaml\.\w+|\w*\.?Path)\(|[\w$]+(?:\('\s*'\))?\.|\()*$)/s;
const MAX_HOLDERS = 8;

/** `requests` are the places where a call sends its arguments. */
export function destinations(
  text: string,
  statements: Extent[],
  position: number,
  requests: Extent[],
): Set<Destination> {
  const reached = new Set<Destination>();
  const uses = [position];
  const holders = new Set<string>();
  for (const use of uses) {
    const [start, end] = statements.find((statement) => use < statement[1]) ?? [use, use];
    const before = text.slice(Math.max(start, use - 400), use);
    if (SUMMARY.test(before) || SUMMARY_AFTER.test(text.slice(use, Math.min(end, use + 400)))) continue;
    if (requests.some(([from, to]) => from <= use && use < to)) {
      reached.add(/\b(headers|auth|cert)\b(?!.*\b(data|json|body|files)\b)/s.test(before) ? "login" : "network");
    } else if (PRINTS.test(before)) reached.add("screen");

    const holder = HOLDER.exec(before.startsWith("with ") ? text.slice(start, end) : before)
      ?.slice(1)
      .find(Boolean);
    if (!holder || holders.has(holder) || holders.size >= MAX_HOLDERS) continue;
    holders.add(holder);
    const mentions = text.slice(use).matchAll(new RegExp(`(?<![\\w.$]|as )${holder.replace("$", "\\$")}\\b`, "g"));
    uses.push(...[...mentions].slice(0, 32).map(({ index }) => use + index));
  }
  return reached;
}
