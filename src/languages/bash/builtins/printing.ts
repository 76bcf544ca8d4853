import { concat, isExact, NAME, sourcesOf, UNKNOWN, value } from "../../../model/value.js";
import { decodeEscapes } from "../../shared/escapes.js";
import { print } from "../../shared/flow.js";
import { SUCCESS } from "../../shared/shell.js";
import { bind } from "../words/assign.js";
import { applyOperator } from "../words/operators.js";
import type { Builtin } from "./builtin.js";
import { takeOptions } from "./builtin.js";

const echo: Builtin = (shell, args) => {
  const firstWord = args.findIndex((arg) => !/^-[neE]+$/.test(arg.text));
  const count = firstWord < 0 ? args.length : firstWord;
  const options = concat(args.slice(0, count)).text;
  const { text, sources } = concat(args.slice(count), " ");
  print(
    shell,
    value((options.includes("e") ? decodeEscapes(text) : text) + (options.includes("n") ? "" : "\n"), sources),
  );
  return SUCCESS;
};

function convert(modifiers: string, conversion: string, argument: string): string {
  if (conversion === "b") return decodeEscapes(argument);
  if (conversion === "q") return applyOperator(argument, "@", ["Q"]);
  if (conversion === "s") return modifiers ? UNKNOWN : argument;
  return !modifiers && /[di]/.test(conversion) && /^\d+$/.test(argument) ? argument : NAME;
}

function format(template: string, args: string[]): string {
  if (!isExact(template) && args.length) return UNKNOWN;
  const pieces = template.split(/%([-+ #\d.*]*(?:\([^)]*\))?)([A-Za-z%])/);
  let text = "";
  let next = 0;
  do {
    const before = next;
    for (let i = 0; i < pieces.length; i += 3) {
      const [literal = "", modifiers = "", conversion] = pieces.slice(i, i + 3);
      text += decodeEscapes(literal);
      if (conversion) text += conversion === "%" ? "%" : convert(modifiers, conversion, args[next++] ?? "");
    }
    if (next === before) break;
    if (text.length > 1 << 20) return UNKNOWN;
  } while (next < args.length);
  return text;
}

const printf: Builtin = (shell, args, bash) => {
  const { options, operands } = takeOptions(args, "v");
  const [template = "", ...rest] = operands.map((operand) => operand.text);
  const result = value(format(template, rest), sourcesOf(operands));
  const variable = options.get("v");
  if (variable) bind(bash, bash.rescan(variable).text, { items: [result] });
  else print(shell, result);
  return SUCCESS;
};

export const PRINTING_BUILTINS = { echo, printf };
