// PowerShell's own parser is the referee, on the scripts that come with PowerShell, npm and Playwright. None is run.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ours, pwsh, readSaved, theirs } from "./referee.js";

function scriptsIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true })
    .filter((name) => /\.ps[dm]?1$/.test(name))
    .map((name) => join(folder, name));
}

function differences(texts, names = texts) {
  const expected = theirs(texts);
  return texts.flatMap((text, i) => {
    const [one, other] = [ours(text), expected[i]].map((found) => JSON.stringify(found));
    let at = 0;
    while (at < one.length && one[at] === other[at]) at++;
    const near = (found) => found.slice(Math.max(0, at - 60), at + 60);
    return one === other ? [] : [`${names[i]} gives ${near(one)}, but in PowerShell ${near(other)}`];
  });
}

const TRICKY = String.raw`
  ri a,b -r:$true -fo 2>&1 >$null
  ri a¦ b 'c''d' "e""f" "g¦"h" a'b c'd a"b c"d
  ri –Recurse “a b” ‘c’
  ri a#b # c
  ri <# a #> b
  ri $a.b $a[0] $a\b "$a.b" a$(ls)b @c @(ls) (ls).Name
  ri -1 1kb 0x10 1.5 1a -- -a
  cmd --% /c "a; b" | ls
  & 'a b' c; . .\d.ps1; .\e.exe; 7z x; ..\f
  $a = ls; $b += ri c; [void](ls); $d = if (ls) { ri } else { gc }
  ls && ri || gc &
  $a ? (ls) : (ri); $b ??= gc
  "$(ls "$(ri)")"; '$(gc)'
  switch -Regex (ls) { 'a' { ri } { gc } { gi } default { sl } }
  try { ls } catch [A], [B] { ri } finally { gc }; trap { gi }
  function f([Parameter()] [int[]] $a = (ls)) { begin { ri } process { gc } }
  class A : B { [int] $c = 1; [void] D() { ri; $this.E() } }
  :outer foreach ($a in ls) { do { break outer } until (ri) }
  @{ a = ls; 'b' = { ri } }.a.Where{ gc }
  [IO.File]::'Delete'('a'); $a::B().C(); $a.$b()
  ri 'a
  if (ls) ri
  ls | | ri
  ri (a
  rd /s /q a & b`
  .replaceAll("¦", "`")
  .trim()
  .split(/\s*\n\s*/);

describe.skipIf(!pwsh)("against PowerShell's parser", () => {
  test("real scripts have the same commands, words and method calls", () => {
    const files = [
      // Where conda-forge and Microsoft put its modules.
      join(dirname(pwsh), "../powershell/Modules"),
      join(dirname(pwsh), "Modules"),
      join(dirname(process.execPath), "../lib/node_modules/npm/bin"),
      join(dirname(process.execPath), "../lib/node_modules/corepack/shims"),
      "node_modules/playwright-core/bin",
    ].flatMap(scriptsIn);
    expect(files.length).toBeGreaterThan(20);
    expect(differences(files.map(readSaved), files)).toEqual([]);
  }, 120_000);

  test("so do quotes, comments, statements and mistakes", () => {
    const multiline = ["ri a `\n b |\n ls\n | gc", "@'\n$(ls)\n'@; @\"\r\n$(ri)\r\n\"@"];
    expect(differences([...TRICKY, ...multiline])).toEqual([]);
  }, 60_000);
});
