/** What a tool's name says: whose tool it is, and what kind of act. */
import { compiled } from "#packs/compiled";
import { ACTS, type Act } from "../../model/effect.js";
import type { ToolName } from "../shared/effects.js";

/** Longer than any host allows. */
const MAX_NAME_LENGTH = 512;

/** `deleteDNSRecord`, `delete-dns-record` and `DELETE_DNS.RECORD` are all `delete dns record`. A `*` stays. */
export function wordsOf(name: string): string {
  return name
    .slice(0, MAX_NAME_LENGTH)
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, " ")
    .toLowerCase()
    .replace(/[^\p{L}\d*]+/gu, " ")
    .trim();
}

/**
 * The ways to split a host's name for a tool, the likeliest first. Hosts write `mcp__SERVER__TOOL`, `SERVER__TOOL`,
 * `mcp_SERVER_TOOL`, `SERVER_TOOL` or `MCP:TOOL`, and both parts may hold the separator themselves.
 */
export function splitName(name: string): ToolName[] {
  if (name.startsWith("MCP:")) return [{ tool: wordsOf(name.slice(4)) }];
  const rest = name.slice(0, MAX_NAME_LENGTH).replace(/^mcp__?/, "");
  const separator = rest.includes("__") ? "__" : "_";
  const parts = rest.split(separator);
  const splits = parts.slice(1).map((_, at) => ({
    server: wordsOf(parts.slice(0, at + 1).join(" ")),
    tool: wordsOf(parts.slice(at + 1).join(" ")),
  }));
  const mayBeHostsOwn = splits.length === 0 || (rest === name && separator === "_");
  return mayBeHostsOwn ? [...splits, { server: "", tool: wordsOf(rest) }] : splits;
}

const patterns = new Map<string, RegExp>();

/** The first entry of the packs' `verbs` that fits at a place in the words, and where it ends. */
function verbAt(words: string, at: number) {
  for (const verb of compiled.verbs) {
    const pattern = patterns.get(verb.words) ?? new RegExp(`(?:${verb.words.replace(/\s*\|\s*/g, "|")})(?= |$)`, "y");
    patterns.set(verb.words, pattern);
    pattern.lastIndex = at;
    if (pattern.test(words)) return { ...verb, end: pattern.lastIndex };
  }
  return undefined;
}

export function gravest(acts: readonly (Act | undefined)[]): Act | undefined {
  return ACTS.findLast((act) => acts.includes(act));
}

/** The gravest act among the verbs. In `get delete marker` only the first word is one. */
export function actIn(words: string): Act | undefined {
  const acts: Act[] = [];
  let inObject = false;
  for (let at = 0; at < words.length; ) {
    const verb = verbAt(words, at);
    const end = verb?.end ?? `${words} `.indexOf(" ", at);
    if (verb && (!inObject || (verb.trails && end === words.length))) acts.push(verb.does);
    inObject = !/^(and|or|then)$/.test(words.slice(at, end)) && (inObject || verb?.governs === true);
    at = end + 1;
  }
  return gravest(acts);
}
