// Generates commands that are broken in every way. They are for rating only.
import fc from "fast-check";
import { packs } from "#packs/full";

const examples = packs
  .flatMap((pack) => pack.rules ?? [])
  .flatMap((rule) => [...(rule.examples?.match ?? []), ...(rule.examples?.pass ?? [])])
  .map((example) => example.command ?? example)
  .filter((example) => typeof example === "string");

const TOKENS = [
  ...String.raw`' " \ $ $( ) ( $(( )) $[ ] [ [[ ]] { } {1..3} , ; ;; & && | || < > >> << <<< <( >( >& 2>&1 * ? ~ # ! = += : :- % / // .. ../ - --`.split(
    " ",
  ),
  ..."if then else fi for in do done while case esac function f f() break return exit local set shift read cd eval trap alias source".split(
    " ",
  ),
  ..."rm -rf mv cp find -exec -name xargs sh bash -c python3 node perl ruby awk sed psql make npm run ssh echo printf cat tee ln -s".split(
    " ",
  ),
  ...[
    "`",
    "${",
    "$x",
    "${x[@]}",
    "$@",
    "x=",
    "x=(",
    "{}",
    " ",
    " ",
    " ",
    "\n",
    "\t",
    "\0",
    "\uFDD1",
    "\uD800",
    "__proto__",
    "constructor",
  ],
];

const token = fc.constantFrom(...TOKENS);
const soup = fc
  .array(fc.tuple(token, fc.constantFrom("", " ")), { maxLength: 24, size: "max" })
  .map((pairs) => pairs.flat().join(""));

/** One of the texts, with up to four places cut and filled with a piece. */
export function damagedText(texts, piece = token) {
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(fc.tuple(fc.nat(), fc.nat(4), piece), { maxLength: 4 }))
    .map(([whole, edits]) =>
      edits.reduce((text, [seed, cut, added]) => {
        const at = seed % (text.length + 1);
        return text.slice(0, at) + added + text.slice(at + cut);
      }, whole),
    );
}

const damaged = damagedText(examples);
const readers = [
  "bash -c",
  "python3 -c",
  "node -e",
  "ruby -e",
  "perl -e",
  "php -r",
  "psql -c",
  "redis-cli",
  "awk",
  "sed",
];
const quoted = (code) => `'${code.replaceAll("'", "'\\''")}'`;
const inner = fc.oneof(soup, damaged);

export const hostileCommand = fc.oneof(
  soup,
  damaged,
  fc.string({ unit: "binary" }),
  fc.tuple(fc.constantFrom(...readers), inner).map(([reader, code]) => `${reader} ${quoted(code)}`),
  fc.tuple(inner, inner).map(([head, recipe]) => `echo ${quoted(`${head}\nall:\n\t${recipe}`)} > Makefile; make all`),
  inner.map((script) => `echo ${quoted(JSON.stringify({ scripts: { a: script } }))} > package.json; npm run a`),
);
