/** Follows what inline code reads from a file, through its variables, to the screen or the network. */

import type { Destination } from "../../model/value.js";
import type { Extent } from "./extents.js";

const PRINTS = /\b(print|puts|echo)\b/;
/** What follows or surrounds content that is only measured or listed by its keys. */
const SUMMARY = /\b(length|strlen|count|defined|isset)\([^()]*$|(!|\b(?:if|not|unless) ?)[\w.$]*$/;
const SUMMARY_AFTER = /^[^,;]*?(\.(keys|length|size|include|start_with|nil|empty)\b|\)\[0\]| [!=]==? | \? | and | && )/;
/** A variable that holds the content itself, parsed or not, and nothing computed from it. */
const HOLDER = /^(?:my )?(\$?\w+)\s*=\s*(?:(?:JSON\.parse|json_decode|YAML\.\w+)\(|\w+\.|\()*$/;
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

    const holder = HOLDER.exec(before)?.[1];
    if (!holder || holders.has(holder) || holders.size >= MAX_HOLDERS) continue;
    holders.add(holder);
    const mentions = text.slice(use).matchAll(new RegExp(`(?<![\\w.$])${holder.replace("$", "\\$")}\\b`, "g"));
    uses.push(...[...mentions].slice(0, 32).map(({ index }) => use + index));
  }
  return reached;
}
