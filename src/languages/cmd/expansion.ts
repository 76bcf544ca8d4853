/** cmd's variables: `%NAME%`, `!NAME!`, a batch file's `%1`, and the `%A` of a loop. */

import { posix } from "node:path";
import {
  hasHoles,
  isExact,
  mergeSources,
  NAME,
  type Source,
  UNKNOWN,
  UNSET,
  type Value,
  value,
} from "../../model/value.js";
import { joinPath } from "../shared/directories.js";
import { ARGUMENTS } from "../shared/scope.js";
import type { Shell } from "../shared/shell.js";
import { environmentVariable, windowsPath } from "../shared/windows.js";

const VARIABLE = "([A-Za-z_][\\w.()#$-]{0,127})(?::([^%!\\r\\n]{1,256}))?";
const ON_COMMAND_LINE = new RegExp(`%${VARIABLE}%`, "g");
const IN_BATCH_FILE = new RegExp(`%${VARIABLE}%|%(%|\\*|(?:~[fdpnxsatz]{0,9})?\\d)`, "gi");
const DELAYED = new RegExp(`!${VARIABLE}!`, "g");

export const unquoted = (text: string): string => text.replaceAll('"', "");

/** What `%~dp0` and the like make of a path. Its slashes are backslashes again, since a slash starts an option. */
export function modified(shell: Shell, text: string, given: string | undefined): string {
  if (given === undefined) return text;
  const letters = given.toLowerCase();
  if (letters === "" || text === "") return unquoted(text);
  if (/[atz]/.test(letters)) return NAME;
  const path = joinPath(shell.cwd, windowsPath(unquoted(text)));
  const { dir, name, ext } = posix.parse(path);
  const parts = { p: `${dir}/`, n: name, x: ext };
  const picked = Object.entries(parts).flatMap(([letter, part]) => (letters.includes(letter) ? [part] : []));
  return (picked.length ? picked.join("") : letters === "d" ? "" : path).replaceAll("/", "\\");
}

function edited(text: string, edit: string | undefined): string {
  if (!edit || text === UNSET) return text;
  if (!isExact(text)) return text === NAME ? NAME : UNKNOWN;
  const [, start, length] = /^~(-?\d+)(?:,(-?\d+))?$/.exec(edit) ?? [];
  if (start) return text.slice(Number(start)).slice(0, length === undefined ? undefined : Number(length));
  const [from = "", to = ""] = edit.split("=");
  return from && !from.startsWith("*") && text.length <= 8191 ? text.replaceAll(from, () => to) : UNKNOWN;
}

export class Expander {
  /** What the current statement has expanded that came from somewhere. */
  private traced: Value[] = [];

  constructor(
    private readonly shell: Shell,
    /** What filled the holes in the code. */
    private readonly given: readonly Source[],
  ) {}

  forget(): void {
    this.traced = [];
  }

  /** Text with the sources of the values that stand in it. */
  valueOf(text: string): Value {
    const within = this.traced.filter((each) => text.includes(each.text));
    return value(text, within.map(({ sources }) => sources).reduce(mergeSources, hasHoles(text) ? this.given : []));
  }

  trace(content: Value): string {
    if (content.sources.length > 0 && content.text) this.traced = [content, ...this.traced.slice(0, 15)];
    this.shell.spend(content.text.length / 256);
    return content.text;
  }

  private variable(name: string, edit: string | undefined): string {
    const { shell } = this;
    if (/^(random|date|time|errorlevel)$/i.test(name)) return NAME;
    const content = /^cd$/i.test(name) ? value(shell.cwd) : environmentVariable(shell, name);
    const isPath = /^\/[^/\s]+\/|^\/tmp$/.test(content.text) || /^(cd|userprofile|homepath|te?mp)$/i.test(name);
    return this.trace(value(edited(isPath ? content.text.replaceAll("/", "\\") : content.text, edit), content.sources));
  }

  private argument(written: string): string {
    const { shell } = this;
    const { items } = shell.scope.one(ARGUMENTS);
    const spelt = ({ text, sources }: Value) =>
      this.trace(value(/^[^"]*\s[^"]*$/.test(text) ? `"${text}"` : text, sources));
    if (written === "*") return items.map(spelt).join(" ");
    const number = Number(written.at(-1));
    const last = items.at(-1);
    const item = number
      ? (items[number - 1] ?? (last && hasHoles(last.text) && last.text.length === 1 ? last : undefined))
      : value(shell.origin.frame.file?.path ?? "");
    return modified(shell, item ? spelt(item) : "", written.length > 1 ? written.slice(1, -1) : undefined);
  }

  percent(line: string, isBatch: boolean): string {
    if (!isBatch) return line.replace(ON_COMMAND_LINE, (_, name, edit) => this.variable(name, edit));
    return line.replace(IN_BATCH_FILE, (_, name, edit, other) =>
      name ? this.variable(name, edit) : other === "%" ? other : this.argument(other),
    );
  }

  /** Whether this is switched on is often not known, so it is taken to be. */
  delayed(text: string): string {
    return text.replace(DELAYED, (_, name, edit) => this.variable(name, edit));
  }

  loop(text: string, variables: ReadonlyMap<string, string>): string {
    if (variables.size === 0) return text;
    return text.replace(/%(~[fdpnxsatz]{0,9}.|.)/gi, (whole, written: string) => {
      // The variable may itself be one of the letters that modify.
      for (let at = written.length - 1; at >= (written.length > 1 ? 1 : 0); at--) {
        const item = variables.get(written.charAt(at));
        if (item !== undefined)
          return (
            modified(this.shell, this.trace(value(item)), at ? written.slice(1, at) : undefined) + written.slice(at + 1)
          );
      }
      return whole;
    });
  }
}
