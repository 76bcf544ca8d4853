/** Works out what an expression gives, as far as that can be known, and follows the commands inside it. */

import { UNKNOWN_CODE } from "../../model/doubt.js";
import { concat, isExact, NAME, settle, sourcesOf, value } from "../../model/value.js";
import { boolean, exactText, type Items, tableItem, textOf, truthOf, unknown } from "./items.js";
import { callMethod, callStatic, property, staticProperty } from "./members.js";
import { absolute, pathOf } from "./paths.js";
import type { Session } from "./session.js";
import type { Expression, Member } from "./syntax/tree.js";

const not = (truth: boolean | undefined) => (truth === undefined ? undefined : !truth);

function equals(left: Items, right: Items): boolean | undefined {
  if (left.length > 1 || right.length > 1 || ![...left, ...right].every(({ text }) => isExact(text))) return undefined;
  if (left[0]?.type === "true" || left[0]?.type === "false") return truthOf(left) === truthOf(right);
  if (left[0]?.type === "number" || right[0]?.type === "true" || right[0]?.type === "false") return undefined;
  return left[0]?.text.toLowerCase() === right[0]?.text.toLowerCase();
}

function format(pattern: Items, args: Items): Items {
  const pieces = textOf(pattern).text.split(/\{(\d+)[^{}]*\}/);
  const filled = pieces.map((piece, i) => (i % 2 ? (args[Number(piece)] ?? textOf(unknown(args))) : value(piece)));
  return [value(concat(filled).text, sourcesOf([...pattern, ...args]))];
}

/** `-replace` and `-split`, for a pattern that is plain text. No other is run, since it could take any time. */
function byPattern(operator: string, left: Items, [pattern, replacement]: Items): Items | undefined {
  const [subject, by] = [exactText(left), replacement ? exactText([replacement]) : ""];
  const isPlain = pattern && isExact(pattern.text) && /^\^?(?:[\w /,;:=@-]|\\[.\\/*$]){1,256}\$?$/.test(pattern.text);
  if (!isPlain || subject === undefined || by === undefined || by.includes("$") || left[0]?.file) return undefined;
  if (subject.length > 4096 || by.length > 256 || (operator === "-split" && replacement)) return undefined;
  const search = new RegExp(pattern.text, "gi");
  const pieces = operator === "-split" ? subject.split(search) : [subject.replace(search, by)];
  return pieces.map((piece) => value(piece, sourcesOf(left)));
}

export function operate(session: Session, operator: string, left: Items, right: Items): Items {
  const [first] = left;
  switch (operator) {
    case "+":
      if (first?.table && right[0]?.table)
        return [tableItem(new Map([...first.table, ...right[0].table]), session.shell.scene.serial())];
      if (!first || left.length > 1 || first.type === "array" || first.type === "path") return [...left, ...right];
      return first.type === "number" ? [{ ...value(NAME), type: "number" }] : [concat([first, textOf(right)])];
    case "-f":
      return format(left, right);
    case "-join":
      return [concat(left, textOf(right).text)];
    case "-eq":
    case "-ne":
      return boolean(operator === "-eq" ? equals(left, right) : not(equals(left, right)));
    case "-and":
    case "-or": {
      const truths = [truthOf(left), truthOf(right)];
      const decisive = operator === "-or";
      return boolean(truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive);
    }
    case "??":
      return left.length === 0 ? right : left.every(({ text }) => isExact(text)) ? left : [...left, ...right];
    case "-replace":
    case "-split":
      return byPattern(operator, left, right) ?? unknown([...left, ...right]);
    case "-as":
      return left;
    case "..":
    case "-":
    case "/":
    case "%":
      return [{ ...value(NAME), type: "number" }];
    default: {
      const keepsContent = /^(-[ci]?(replace|split)|\*)$/.test(operator);
      // On a list, a comparison picks items. A file's content is a list of lines.
      return unknown(keepsContent ? [...left, ...right] : first?.file || left.length > 1 ? left : []);
    }
  }
}

function member(session: Session, { of, name, isStatic, args, range }: Member): Items {
  const receiver = of.kind === "type" ? [] : evaluate(session, of);
  const given = evaluate(session, name);
  const called = exactText(given)?.toLowerCase();
  const values = args?.map((each) => evaluate(session, each));
  const type =
    of.kind === "type"
      ? of.name
      : (exactText(receiver)
          ?.toLowerCase()
          .replace(/^system\./, "") ?? "");
  if (!values)
    return !called ? unknown(receiver) : isStatic ? staticProperty(session, type, called) : property(receiver, called);
  const { origin } = session.shell;
  session.at(range);
  if (!called) session.shell.doubt(UNKNOWN_CODE, sourcesOf(given));
  const result = isStatic
    ? callStatic(session, type, called ?? "", values)
    : callMethod(session, receiver, called ?? "", values);
  session.shell.origin = origin;
  // `$list.Add($x)` changes the variable.
  if (of.kind === "variable" && /^add(range)?$/.test(called ?? "")) {
    const [key, content] = values.map((items) => items);
    if (content) setMember(session, of.name, key ?? [], content);
    else session.set(of.name, [...receiver, ...(key ?? [])]);
  }
  return result;
}

export function setMember(session: Session, variable: string, key: Items, content: Items): void {
  const [holder] = session.get(variable);
  const name = exactText(key)?.toLowerCase();
  session.shell.spend((holder?.table?.size ?? 0) / 16);
  if (holder?.table && name)
    session.set(variable, [tableItem(new Map(holder.table).set(name, content), session.shell.scene.serial())]);
  else if (holder?.type !== "path") session.set(variable, unknown([...(holder ? [holder] : []), ...content]));
}

function index(items: Items, key: Items): Items {
  const name = exactText(key);
  if (items[0]?.table) return name ? property(items, name.toLowerCase()) : [...items[0].table.values()].flat();
  const isList = items.length > 1 || items[0]?.type === "array" || items[0]?.type === "path";
  if (!isList) return unknown(items);
  const isCounted = name && /^-?\d+$/.test(name) && items.every(({ text }) => isExact(text));
  return isCounted ? items.slice(Number(name), Number(name) + 1 || undefined) : items;
}

function cast(session: Session, type: string, items: Items): Items {
  if (type === "void") return [];
  if (type === "bool") return boolean(truthOf(items));
  if (type === "char")
    return /^\d{1,3}$/.test(exactText(items) ?? "")
      ? [value(String.fromCharCode(Number(exactText(items))))]
      : unknown(items);
  if (/^io\.(file|directory)info$/.test(type)) return items.map((item) => absolute(session, pathOf(session, item)));
  return items;
}

export function evaluate(session: Session, node: Expression): Items {
  const { shell } = session;
  const inner = (each: Expression) => evaluate(session, each);
  shell.spend(1 / 16);
  switch (node.kind) {
    case "text":
      return [value(node.text)];
    case "number":
      return [{ ...value(node.text), type: "number" }];
    case "type":
      return [value(node.name)];
    case "template":
      return [
        concat(
          node.parts.map((part) => textOf(inner(part))).map(({ text, sources, file }) => ({ text, sources, file })),
        ),
      ];
    case "variable":
      return session.get(node.name);
    case "list":
      return node.items.flatMap(inner);
    case "block":
      return [{ ...value(node.text), closure: { block: node, frame: shell.origin.frame } }];
    case "table": {
      const entries = node.entries.map(({ key, value: content }): [string, Items] => [
        textOf(inner(key)).text.toLowerCase(),
        session.collect(() => session.run([content])),
      ]);
      return [tableItem(new Map(entries), shell.scene.serial())];
    }
    case "group": {
      const { origin } = shell;
      const items = session.collect(() => session.run(node.body));
      shell.origin = origin;
      for (const item of items) settle(item);
      const [first] = node.body;
      if (first?.kind === "assign" && first.target.kind === "variable" && items.length === 0)
        return inner(first.target);
      return node.isArray && items.length === 1
        ? items.map((item) => ({ ...item, type: item.type ?? "array" }))
        : items;
    }
    case "cast":
      return cast(session, node.type, inner(node.operand));
    case "member":
      return member(session, node);
    case "index":
      return index(inner(node.of), inner(node.index));
    case "unary": {
      const operand = inner(node.operand);
      if (node.operator === "!" || node.operator === "-not") return boolean(not(truthOf(operand)));
      if (node.operator === ",") return operand;
      if (node.operator === "-" && node.operand.kind === "number")
        return [{ ...value(`-${node.operand.text}`), type: "number" }];
      if (node.operator === "-join") return [concat(operand)];
      if (!/^(\+\+|--)$/.test(node.operator)) return unknown(operand);
      if (node.operand.kind === "variable") session.set(node.operand.name, [{ ...value(NAME), type: "number" }]);
      return [];
    }
    case "binary":
      return operate(session, node.operator, inner(node.left), inner(node.right));
    case "ternary": {
      const truth = truthOf(inner(node.test));
      const [yes, no] = [inner(node.yes), inner(node.no)];
      return truth === undefined ? [...yes, ...no] : truth ? yes : no;
    }
  }
}
