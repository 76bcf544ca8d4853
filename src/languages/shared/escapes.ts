/** Backslash escapes as C has them. One that is not known stays as it is. */

import { unmarked } from "../../model/value.js";

const ESCAPES: Record<string, string> = {
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  "\\": "\\",
};

export function decodeEscapes(text: string): string {
  return text.replace(
    /\\(?:x([\da-fA-F]{1,2})|u([\da-fA-F]{1,4})|(0?[0-7]{1,3})|(.))/gs,
    (all, x, u, octal, letter) => {
      if (letter !== undefined) return ESCAPES[letter] ?? all;
      return String.fromCharCode(octal ? Number.parseInt(octal, 8) : Number.parseInt(x ?? u, 16));
    },
  );
}

/** The inside of a string in Python or JavaScript. An escape must not be able to spell one of a value's marks. */
export function decodeString(text: string): string {
  return text.replace(/\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[0-7]{1,3}|\r\n|.)/gs, (written) =>
    /["'`$/]/.test(written) ? written.slice(1) : written.endsWith("\n") ? "" : unmarked(decodeEscapes(written)),
  );
}
