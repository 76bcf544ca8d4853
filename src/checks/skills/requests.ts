/** The hosts that a script in another language plainly sends requests to. */
import { lineBreaks } from "../../languages/shared/origin.js";

const ADDRESS = String.raw`f?["'\x60]https?://([\w.-]+)[/:?"'\x60]`;
const CONSTANT = new RegExp(String.raw`\b(\w+)(?:: *\w+)? *=\s*${ADDRESS}`, "g");
/** The first argument is an address, a name, or a template that starts with a name. */
const REQUEST = new RegExp(
  String.raw`\b(?:fetch|get|post|put|patch|delete|request|Request|urlopen|urlretrieve)\(\s*(?:${ADDRESS}|(?:\x60\$\{|f["']\{)?(\w+))`,
  "g",
);

export function requestsIn(code: string): { host: string; line: number }[] {
  const constants = new Map([...code.matchAll(CONSTANT)].map(([, name, host]) => [name, host]));
  return [...code.matchAll(REQUEST)].flatMap(({ 1: written, 2: name, index }) => {
    const host = written ?? constants.get(name);
    return host ? [{ host: host.toLowerCase(), line: 1 + lineBreaks(code.slice(0, index)) }] : [];
  });
}
