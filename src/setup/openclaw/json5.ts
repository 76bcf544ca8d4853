// Lets the editor of JSON with comments work on JSON5, which OpenClaw's settings are.
import { JsonText } from "../../platform/jsonc-edit.js";

const TOKEN = /\/\/[^\n]*|\/\*.*?\*\/|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\p{L}\d_$+.-]+/gsu;
const COLON = /(?:\s|\/\/[^\n]*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*:/y;
const NUMBER = /^[+-]?(Infinity|NaN|0x[\da-f]+|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)$/i;

function isJson(token: string): boolean {
  try {
    JSON.parse(token);
    return true;
  } catch {
    return false;
  }
}

/** A string with this value, in a spelling that no person or editor would choose. */
function standIn(value: string): string {
  return `"${value.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}"`;
}

function mapTokens(text: string, change: (token: string, isKey: boolean) => string): string {
  return text.replace(TOKEN, (token, offset: number) => {
    COLON.lastIndex = offset + token.length;
    return token.startsWith("/") ? token : change(token, COLON.test(text));
  });
}

/** Whatever only JSON5 allows is swapped for a stand-in while it is edited, and `save` swaps it back. */
export function openJson5(file: string, text = ""): { json: JsonText; save(edited: JsonText): string } {
  const originals = new Map<string, string>();
  const plain = mapTokens(text, (token, isKey) => {
    const isString = /^["']/.test(token);
    if (isJson(token) && (isString || !isKey)) return token;
    if (!isString && !isKey && !NUMBER.test(token)) return token;
    const value = isString ? /^'([^\\]+)'$/.exec(token)?.[1] : isKey ? token : undefined;
    // No setting that matters here is a rare kind of number, empty, or written with escapes.
    const swapped = standIn(value ?? `\0${originals.size}`);
    originals.set(`${isKey}${swapped}`, token);
    return swapped;
  });
  return {
    json: new JsonText(file, plain),
    save: (edited) => mapTokens(edited.text, (token, isKey) => originals.get(`${isKey}${token}`) ?? token),
  };
}
