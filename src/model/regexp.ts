const POSIX_CLASSES: Record<string, string> = {
  alnum: "A-Za-z0-9",
  alpha: "A-Za-z",
  blank: " \\t",
  digit: "0-9",
  lower: "a-z",
  punct: "!-/:-@\\[-`{-~",
  space: "\\s",
  upper: "A-Z",
  xdigit: "0-9A-Fa-f",
};

const compiled = new Map<string, RegExp>();

/** Rewrites `[:space:]` and its kin for use inside a JavaScript character class. */
export function expandPosixClasses(source: string): string {
  return source.replace(/\[:(\w+):\]/g, (whole, name: string) => POSIX_CLASSES[name] ?? whole);
}

/** A regular expression as rules write it: JavaScript's, with POSIX classes and a leading `(?i)` to ignore case. */
export function userRegExp(source: string): RegExp {
  let regexp = compiled.get(source);
  if (!regexp) {
    const ignoreCase = source.startsWith("(?i)");
    regexp = new RegExp(expandPosixClasses(ignoreCase ? source.slice(4) : source), ignoreCase ? "i" : "");
    compiled.set(source, regexp);
  }
  return regexp;
}
