/** The modules behind the names in inline code. */
import type { Outline } from "./outline.js";

export function moduleAt({ literals, text }: Outline, position: number): string {
  return literals.get(text.indexOf("'", position))?.text.replace(/^node:|\/promises$/g, "") ?? "";
}

/** What the code's imports call things: `from shutil import rmtree as zap` makes `zap` mean `shutil.rmtree`. */
export function importedNames(code: Outline): Map<string, string> {
  const names = new Map<string, string>();
  const add = (members: string, prefix: string) => {
    for (const member of members.split(",")) {
      const [original = "", alias = original] = member.trim().split(/\s+as\s+|\s*:\s*/);
      names.set(alias, prefix + original);
    }
  };
  for (const [, module, members = ""] of code.text.matchAll(/(?:\bfrom ([\w.]+) )?\bimport \(?([\w., ]{1,400})/g)) {
    add(members, module ? `${module}.` : "");
  }
  const required = /(?:\{([\w\s,:]{1,400})\}|(?<![\w$])([\w$]+))\s*(?:=\s*(?:await import|require)\(|from )\s*'/g;
  for (const { 0: whole, 1: members, 2: alias, index } of code.text.matchAll(required)) {
    const module = moduleAt(code, index + whole.length - 1);
    if (members) add(members, `${module}.`);
    else if (alias) names.set(alias, module);
  }
  return names;
}
