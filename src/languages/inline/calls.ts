/** Finds the calls in inline code that rules/library-calls.yaml lists. */

import { compiled } from "#packs/compiled";
import type { Call as FunctionSpec } from "../../catalogue/schema.js";
import { list } from "../../model/list.js";
import { userRegExp } from "../../model/regexp.js";
import type { CodeContext } from "../shared/shell.js";
import type { Extent } from "./extents.js";
import { expressionsFrom, receiverBefore } from "./extents.js";
import type { Outline } from "./outline.js";

export interface FoundCall {
  spec: FunctionSpec;
  extent: Extent;
  /** The receiver comes first if the spec acts on it. */
  args: Extent[];
}

const NAME = String.raw`[A-Za-z_$][\w$]*`;
/** A dotted name before its arguments, which Ruby and Perl allow without parentheses. */
const CALL = new RegExp(
  String.raw`(?<![\w$])(${NAME})((?:(?:\.|::|->)${NAME}){0,8})(\s*\(|[ \t]+(?=['$@A-Z[]|(?!(?:if|unless|do|or|and|for|foreach|while)\b)[a-z]))?`,
  "g",
);

/** A spec's name with a dot must match that much of the call; `.name` matches a method of anything. */
function isCallOf(name: string, spec: FunctionSpec): boolean {
  return spec.names.some(
    (wanted) => name === wanted || (wanted.includes(".") && `.${name}`.endsWith(wanted.replace(/^\.?/, "."))),
  );
}

export function findCalls({ language, shell }: CodeContext, code: Outline): FoundCall[] {
  const { text, literals } = code;
  const specs = compiled.calls.filter((spec) => list(spec.in).includes(language));
  const calls: FoundCall[] = [];
  for (const { 0: whole, 1: head = "", 2: members = "", 3: opening, index } of text.matchAll(CALL)) {
    const end = index + whole.length;
    const isMethod = text[index - 1] === ".";
    const isCall = opening || (language === "ruby" && (isMethod || members));
    if (!isCall || /\b(def|function|sub) $/.test(text.slice(Math.max(0, index - 9), index))) continue;
    const owner = isMethod ? `it.${head}` : head;
    const name = (owner + members).replace(/::|->/g, ".");
    const candidates = specs.filter((spec) => isCallOf(name, spec));
    if (candidates.length === 0) continue;
    if (shell.established && shell.scene.isSpent) break;
    const given = opening ? expressionsFrom(text, end, opening.endsWith("(")) : [];
    shell.spend(20 + ((given.at(-1)?.[1] ?? end) - end) / 16);
    const receiver = receiverBefore(text, members ? index + head.length + members.lastIndexOf(".") : index - 1);
    const argsOf = (spec: FunctionSpec) => (spec.receiver ? [receiver, ...given] : given);
    const spec = candidates.find((each) => {
      const [first, second] = argsOf(each);
      const mode = second && /^\s*'/.test(text.slice(...second)) && literals.get(text.indexOf("'", second[0]));
      return (first || each.effect === "fetch") && (!each.mode || userRegExp(each.mode).test(mode ? mode.text : ""));
    });
    if (!spec) continue;
    const start = spec.receiver ? receiver[0] : index;
    calls.push({ spec, extent: [start, Math.min(text.length, (given.at(-1)?.[1] ?? end) + 1)], args: argsOf(spec) });
  }
  return calls;
}
