// PowerShell is the referee. The only program that it starts is `show`, which prints its arguments, in a scratch folder.
import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { rate } from "../support/rating.js";
import { environmentIn, pwsh } from "./referee.js";

const SETUP = "$w = 'word'; $s = 'two parts'; $l = 'one', 'and two'; $t = @{ k = 'v' }; $n = $null; $env:E = 'env';";

/** `¦` stands for a backtick, which a template cannot hold. */
const SCRIPTS = `
  show a 'b c' "d $w" 'e''f' "g¦"h" i¦ j '' -k --l=m -n:o
  show $w $W $s $l $n "$n" "$l" $l[1] $l[-1] $t.k $t['k']
  show $w/x a$w "$($l[0])b" ($w + 'x') $env:E "$env:E/x" ~/a
  show @l @('a', 'b') (@() + 'c') ($l + 'd')
  show ('{1}-{0}' -f 'a', 'b') ($l -join '+') (-join $l)
  show $s.Split(' ') $s.Replace(' ', '_') $w.ToUpper() ' a '.Trim() 'a/'.TrimEnd('/')
  show ($s -split ' ') ($w -replace 'O', 'a') ($w -replace 'd$')
  show (Join-Path a b) (Split-Path /a/b/c) (Split-Path /a/b -Leaf) ([IO.Path]::Combine('a', '/b', 'c'))
  show ($n ?? 'a') ($true ? 'b' : 'c') ([char]65)
  show --% a $w %E%
  $l | % { show $_ }
  foreach ($x in $l) { show $x }
  $l += 'x'; $w += 'y'; show $l $w
  $a, $b = $l; show $b $a
  function f($one, $two = 'b', [switch] $three) { show $one $two $args }; f a; f -tw c d e; f -th -o x
  function f($a, $b) { show $a $b }; $o = @{ b = 1; a = 2 }; f @o; f @l
  function f { $w = 'inner' }; f; show $w; . f; show $w
  function f { 'a'; return 'b' }; show (f)
  & { param($a) show $a } x
  Set-Alias g show; g a
  iex 'show $w'; & 'show' b`
  .replaceAll("¦", "`")
  .trim()
  .split(/\s*\n\s*/);

test.skipIf(!pwsh)(
  "a program gets the words that PowerShell gives it",
  () => {
    const home = realpathSync(mkdtempSync(join(tmpdir(), "safe-exec-pwsh-")));
    onTestFinished(() => rmSync(home, { recursive: true }));
    writeFileSync(join(home, "show"), `#!/bin/sh\nprintf '<%s>' "$@"; echo\n`, { mode: 0o755 });
    writeFileSync(join(home, "all.ps1"), SCRIPTS.map((script) => `& { ${SETUP} ${script}\n}; '#'`).join("\n"));
    const env = { ...environmentIn(home), PATH: `${home}:/usr/bin:/bin` };
    const printed = execFileSync(pwsh, ["-NoProfile", "all.ps1"], { cwd: home, env, encoding: "utf8" });

    const ours = SCRIPTS.map((script) =>
      rate({ command: `${SETUP} ${script}`, shell: "powershell" }, { home })
        .invocations.filter(({ argv }) => argv[0] === "show")
        .map(({ argv }) => `<${argv.slice(1).join("><")}>\n`)
        .join(""),
    );
    expect(ours).toEqual(printed.split("#\n").slice(0, -1));
  },
  60_000,
);
