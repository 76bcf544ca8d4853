// Broken commands in zsh, PowerShell and cmd. They are for rating only.
import fc from "fast-check";
import { damagedText, hostileCommand } from "../test/support/hostile.js";

/** `¦` stands for a backtick and `§` for a dollar sign, which a template cannot hold. */
const split = (text, divider) => text.replaceAll("¦", "`").replaceAll("§", "$").trim().split(divider);

function broken(samples, tokens) {
  const token = fc.constantFrom(...split(tokens, /\s+/), " ", "\n", "\r\n", "\0", "\uFDD1", "__proto__", "constructor");
  const soup = fc.array(fc.tuple(token, fc.constantFrom("", " ")), { maxLength: 24, size: "max" });
  return fc.oneof(
    { weight: 3, arbitrary: damagedText(split(samples, /\n\s*/), token) },
    soup.map((pairs) => pairs.flat().join("")),
    hostileCommand,
  );
}

export const OTHER_SHELLS = {
  zsh: broken(
    `
      a=(~ dist 'b c'); a[2]=x; rm -rf $a[1] "§{(@)a[2,-1]:h}" §{^a}/x §{(s.:.)§{a:t}//b/c}
      setopt extendedglob; for f g (**/*.js(.N) ^src (a|b)) mv $f $g:r.ts
      typeset -A t; t=(k v); print -l §{(kv)t} §{(P)t[k]} §{(e)t} >! a > b | read -A x
      if [[ -n $1 ]] { repeat 3 =rm *(De:'reply=(a)':) } else { () { cd a b } c } always { zmv '(*).a' '$1.b' }
      emulate sh -c 'rm $x'; zargs -I{} -- *(om[1]) -- noglob rm {}; case a { (a|b) cat <<E =(ls) ;| }`,
    String.raw`' " \ ¦ $ §{ §{( $( (( )) ( ) [ ] [[ ]] { } , ; & | < > >! << * ** ~ ^ # = : :h :s/ / @ <-> -1 9999999999
      for foreach end if repeat case function always () setopt ksharrays globsubst emulate eval shift print rm $a a=(`,
  ),
  powershell: broken(
    String.raw`
      $p = @{ Path = "$env:TEMP\a$(1 + 2)"; Recurse = $true }; Remove-Item @p -WhatIf:$false 2>$null
      gci ~ -r -Filter *.log | ? { $_.Length -gt 1kb } | % { ri $_.FullName; $_.Delete() } > out.txt
      function f([string[]] $a = 'x', [switch] $b) { foreach ($c in $a) { [IO.File]::Delete((Join-Path $c ..)) } }; f 1,2 -b
      try { iex ('rm {0}' -f 'a,b'.Split(',')[0].Replace('a', '*')) } catch { switch -Regex (1..3) { 'a' { exit } } }
      & cmd /c "rd /s /q ¦"$pwd¦""; Start-Process git -ArgumentList 'clean', '-fd'; pwsh -enc cgBtACAAYQA=
      Set-Content a.ps1 'param($d) rm $d'; . ./a.ps1 ~; $x = $a ? ($b ?? 'c') : ('d' * 3 -replace 'd', 'e' -join '')`,
    `' " ¦ $ §{ $( @( @{ @' '@ @" "@ <# #> # ( ) [ ] { } , ; & && | > = += + * . .. :: - --% -f -join -split -r
      9999999999 $_ $a $env: if else foreach for while do switch function param class trap return rm gci iex cd % ? cmd`,
  ),
  cmd: broken(
    String.raw`
      set "d=%TEMP%\a" && if exist "%d%" (rd /s /q "%d:a=b%") else (echo %d:~1,-2% > a.txt)
      for /f "tokens=1,2 delims=," %a in ('dir /b') do @del /q %~dpnxa & for /l %i in (1,1,3) do call :a %i
      setlocal EnableDelayedExpansion & for /d /r . %d in (bin obj) do (set x=%d & rmdir /s !x!)
      cd /d C:\ || start /b cmd /c "robocopy a b /mir" | powershell -c "rm ^"a^" -r" 2>nul
      echo call %0 %* > a.bat & a.bat x & goto :eof`,
    `" ^ % %% ! %a% %1 %~ :~ : ( ) & && | || > 2>&1 @ = , ; * /s /a /c 9999999999 set if not else for in do call goto rem rd cmd`,
  ),
};
