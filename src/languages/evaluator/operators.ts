/** Operators on two values, and reading a part of a string or a list. */

import { contains, equals, negate } from "./comparisons.js";
import { joinPaths } from "./paths.js";
import type { Process } from "./process.js";
import type { List, Single, Thing } from "./things.js";
import {
  ANYTHING,
  combinations,
  either,
  GUESS,
  itemsOf,
  joined,
  known,
  list,
  NONE,
  numberOf,
  text,
  truthOf,
} from "./things.js";

const ARITHMETIC: Record<string, (left: number, right: number) => number | boolean> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "<": (left, right) => left < right,
  ">": (left, right) => left > right,
  "<=": (left, right) => left <= right,
  ">=": (left, right) => left >= right,
};

/** Fills the slots of `"%s" % x` or `"{}".format(x)`. A slot's first group is its name or number, if it has one. */
export function fill(template: string, slots: RegExp, args: Thing[], keywords: Map<string, Thing>): Thing {
  let next = 0;
  const parts = template.split(slots).map((part, i) => {
    if (i % 2 === 0) return text(part);
    return (part ? (keywords.get(part) ?? args[Number(part)]) : args[next++]) ?? ANYTHING;
  });
  return either(combinations(parts).map((row) => joined(row)));
}

export function operate(process: Process, operator: string, left: Single, right: Single): Thing {
  const [first, second] = [numberOf(left), numberOf(right)];
  const arithmetic = first !== undefined && second !== undefined ? ARITHMETIC[operator]?.(first, second) : undefined;
  if (arithmetic !== undefined) return known(arithmetic);
  const not = (thing: Thing) => negate(thing, truthOf(thing, true));
  switch (operator) {
    case "==":
      return equals(left, right);
    case "!=":
      return not(equals(left, right));
    case "in":
      return contains(process, right, left);
    case "not in":
      return not(contains(process, right, left));
    case "+": {
      if (left.kind !== "list" && right.kind !== "list") return joined([left, right]);
      const [before, after] = [itemsOf(left), itemsOf(right)];
      return list([...before.items, ...after.items], before.isRough || after.isRough);
    }
    case "/":
      return first === undefined && second === undefined
        ? { ...joinPaths([left, right], true), isPath: true }
        : ANYTHING;
    case "%": {
      if (left.kind !== "text") return ANYTHING;
      const keywords = right.kind === "record" ? right.fields : new Map();
      return fill(left.text, /%(?:\((\w+)\))?[sdr]/, right.kind === "list" ? right.items : [right], keywords);
    }
    default:
      return operator in ARITHMETIC ? GUESS : ANYTHING;
  }
}

export function itemAt({ items, isRough }: List, index: number | undefined): Thing {
  return index === undefined || isRough ? either(items) : (items.at(index) ?? NONE);
}
