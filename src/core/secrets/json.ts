/** The texts in a JSON value, each with what the names around it say. */
import { type Node, parseTree } from "jsonc-parser";
import { type Text, unescapedJson } from "../../languages/bash/syntax/written.js";
import { isSecretName, namesSecret } from "./names.js";

export interface Field {
  text: Text;
  name: string;
  isSecret: boolean;
}

/** These go by a label beside them, as in `{"name": "API_KEY", "value": …}`. */
const HOLDER = /^(?:values?|text|data|new_?value)$/i;
const LABEL = /^(?:name|key|label|element|selector|field|type|header|variable)$/i;
const WIDGET = /(?:(?:text ?)?(?:field|input|box) ?)+$/i;
const MAX_DEPTH = 64;

function textAt(source: Text, { type, offset, length }: Node): Text[] {
  if (type === "string") return [unescapedJson(source, offset + 1, offset + length - 1)];
  return type === "number" ? [unescapedJson(source, offset, offset + length)] : [];
}

/** `owner` names the list or the object that the node is. */
function* fieldsOf(source: Text, node: Node, owner: string, depth: number): Generator<Field> {
  const members = (node.children ?? []).map((child) => {
    const [key, value = child] = child.type === "property" ? (child.children ?? []) : [];
    return { name: key ? String(key.value) : owner, value, text: textAt(source, value)[0] };
  });
  const labels = members.flatMap(({ name, text }) => (text && LABEL.test(name) ? text.text.slice(0, 200) : []));
  const label = [owner, ...labels].map((each) => each.replace(WIDGET, "")).find((each) => isSecretName(each));
  for (const { name, value, text } of members) {
    const meant = (HOLDER.test(name) && label) || name;
    if (text) yield { text, name, isSecret: namesSecret(meant, text.text) };
    else if (depth < MAX_DEPTH) yield* fieldsOf(source, value, meant, depth + 1);
  }
}

/** The JSON starts at `start`, and belongs to what `owner` names. */
export function jsonFields(source: Text, start: number, owner: string): Iterable<Field> {
  const tree = parseTree(" ".repeat(start) + source.text.slice(start));
  return tree ? fieldsOf(source, tree, owner, 0) : [];
}
