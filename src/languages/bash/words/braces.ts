import { LimitReached, MAX_DEPTH, MAX_WORDS } from "../../../model/limits.js";
import { NAME } from "../../../model/value.js";
import type { Part, Word } from "../syntax/tree.js";

/** A numeric range with more members than this is rated as its first member and one unknown number. */
const LONG_RANGE = 100;

function symbol(part: Part | undefined): string | undefined {
  return part?.kind === "bare" ? part.text : undefined;
}

function sequence(text: string): string[] | undefined {
  const [, from, to, by] = /^(-?\d{1,15}|[A-Za-z])\.\.(-?\d{1,15}|[A-Za-z])(?:\.\.(-?\d{1,15}))?$/.exec(text) ?? [];
  if (from === undefined || to === undefined) return undefined;
  const numeric = /\d/.test(from);
  if (numeric !== /\d/.test(to)) return undefined;
  const [first, last] = numeric ? [Number(from), Number(to)] : [from.charCodeAt(0), to.charCodeAt(0)];
  const step = (Math.abs(Number(by)) || 1) * (first <= last ? 1 : -1);
  const length = Math.floor((last - first) / step) + 1;
  if (length > LONG_RANGE) return [from, NAME];
  const width = /^-?0\d/.test(from) || /^-?0\d/.test(to) ? Math.max(from.length, to.length) : 0;
  return Array.from({ length }, (_, i) => {
    const member = first + i * step;
    if (!numeric) return String.fromCharCode(member);
    return member < 0 ? `-${String(-member).padStart(width - 1, "0")}` : String(member).padStart(width, "0");
  });
}

/** The leftmost pair of braces that holds a list or a range. */
function firstGroup(atoms: Word): { open: number; close: number; choices: Word[] } | undefined {
  const unclosed: number[][] = [];
  let found: { open: number; close: number; choices: Word[] } | undefined;
  for (const [i, atom] of atoms.entries()) {
    if (symbol(atom) === "{") unclosed.push([i]);
    if (symbol(atom) === ",") unclosed.at(-1)?.push(i);
    const cuts = symbol(atom) === "}" ? unclosed.pop() : undefined;
    const open = cuts?.[0];
    if (!cuts || open === undefined || (found && found.open < open)) continue;
    const choices =
      cuts.length > 1
        ? cuts.map((cut, n) => atoms.slice(cut + 1, cuts[n + 1] ?? i))
        : sequence(i === open + 2 ? (symbol(atoms[open + 1]) ?? "") : "")?.map(
            (text): Word => [{ kind: "bare", text }],
          );
    if (choices) found = { open, close: i, choices };
    if (found && unclosed.length === 0) break;
  }
  return found;
}

function expandAtoms(atoms: Word, depth: number): Word[] {
  const group = firstGroup(atoms);
  if (!group) return [atoms];
  if (depth > MAX_DEPTH) throw new LimitReached("depth");
  const before = atoms.slice(0, group.open);
  const choices = group.choices.flatMap((choice) => expandAtoms(choice, depth + 1));
  const tails = expandAtoms(atoms.slice(group.close + 1), depth + 1);
  if (choices.length * tails.length > MAX_WORDS) throw new LimitReached("work");
  return choices.flatMap((choice) => tails.map((tail) => [...before, ...choice, ...tail]));
}

function joinBare(atoms: Word): Word {
  const word: Word = [];
  for (const atom of atoms) {
    const last = word.at(-1);
    if (atom.kind === "bare" && last?.kind === "bare") {
      last.text += atom.text;
    } else if (
      atom.kind === "bare" &&
      last?.kind === "parameter" &&
      last.open &&
      !last.quoted &&
      /^[A-Za-z_]/.test(last.name)
    ) {
      const [rest = ""] = /^\w*/.exec(atom.text) ?? [];
      last.name += rest;
      if (rest !== atom.text) word.push({ kind: "bare", text: atom.text.slice(rest.length) });
    } else {
      word.push({ ...atom });
    }
  }
  return word;
}

export function expandBraces(word: Word): Word[] {
  if (!word.some((part) => symbol(part)?.includes("{"))) return [word.length > 1 ? joinBare(word) : word];
  const atoms = word.flatMap((part): Word => {
    if (part.kind !== "bare") return [part];
    return (part.text.match(/[{,}]|[^{,}]+/g) ?? []).map((text) => ({ kind: "bare", text }));
  });
  return expandAtoms(atoms, 0).map(joinBare);
}
