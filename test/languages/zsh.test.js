// zsh is the referee. It runs only builtins and `show`, which prints its arguments, in a scratch folder.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { parseZsh } from "../../src/languages/bash/zsh/parse.ts";
import { levels, rate } from "../support/rating.js";

const ZSH = ["/bin/zsh", "/usr/bin/zsh"].find(existsSync);
const FUNCTIONS = "/usr/share/zsh/functions";
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "safe-exec-zsh-")));
afterAll(() => rmSync(scratch, { recursive: true }));

const env = { HOME: scratch, PATH: "/nowhere" };
const inZsh = (command, cwd) => rate({ command, shell: "zsh" }, { cwd, home: scratch });

/** `@{` stands for `${`, which a template cannot hold. */
const linesOf = ({ raw }) =>
  raw[0]
    .replaceAll("@{", "${")
    .trim()
    .split(/\s*\n\s*/);

const SETUP =
  "unsetopt extendedglob; e=; w=word; s=' two  parts '; p=/a/b.c/d.tar.gz; c=x:y::z; n=w; l=(one 'and two' '' one); typeset -A t; t=(k v); set -- 1st '2 nd';";

const WORDS = linesOf`
  a 'q' "" \$ $'t\tu' {1,2} {1..3} $e "$e" @{w} $s "$s" @{=s} "@{=s}" $1 "$2" $# "$@" "$*" $argv[2] "@{@:2}" @{#w} @{#l} $#l
  $l "$l" "@{l[@]}" "@{(@)l}" $l[1] @{l[2]} @{l[-1]} @{l[1,2]} "@{l[2,-1]}" @{l[9]} @{w[1]} @{w[2,3]} @{w[-1]} @{^l} @{l[(r)a*]}
  @{t[k]} @{(k)t} @{(kv)t} @{+w} @{(P)n} @{e:-f} @{e:-$s} @{w:+$s} @{:-x} @{w:1:2} @{l:1:1} @{l:#one} @{(M)l:#one} @{l/o/0}
  @{p:h} @{p:t} @{p:r} @{p:e} @{p:h:h} @{p:t:r} @{w:u} @{p:s/a/b/} @{p:gs/./_/} @{p#*/} @{p##*/} @{p%%.*} @{p//./_} @{@{p:t}%%.*}
  @{(s.:.)c} "@{(@s.:.)c}" @{(j:-:)l} @{(U)w} @{(C)s} @{(u)l} @{(o)l} @{(O)l} @{(z)s} @{(e):-\$w} @{@{(s./.)p}[2]} $(echo) $((7))
`.flatMap((line) => line.split(" "));

const SCRIPTS = linesOf`
  show $p:h $p:t:r $w:u ~ ~/x
  d=a; echo b | read d; show $d
  echo a b | read -A v; show $v[2]
  for x (a b) show $x
  for x in a b; { show $x }
  for x y (1 2 3) show $x "$y"
  foreach x (a b); show $x; end
  if [[ a == a ]] { show yes }
  if [[ -n a ]] show short
  { show first } always { show last }
  () { show $2 $1 } a b
  function { show $1 } a
  function f g { show $1 }; f a; g b
  case b { (a|b) show one }
  case b in b) show one ;& c) show two ;; esac
  noglob show *.x a[1] b(c)
  nocorrect show a
  setopt sh_word_split; show $s
  set -o shwordsplit; unsetopt SH_WORD_SPLIT; show $s
  setopt ksh_arrays; show @{l[1]} $l
  setopt rc_expand_param; show x@{l[1,2]}
  emulate sh -c 'show $s'; show $s
  f() { emulate -L sh; show $s }; f; show $s
  l[2]=x; l+=(y); show $l
  l[1,2]=(x); show $l
  shift l; show $l
  set -A v a b; show $v[1]
  t[j]=u; show $t[j]
  argv=(x y); show $2
  1=x; show $@
  d=/a/b; show ~d/c
  hash -d place=/a/b; show ~place/c
  show $(echo 'a\tb') "$(print -r -- 'a\tb')" "$(print -l a b)"
  print -v v a b; show $v
  show @{(f)"$(print -l 'a b' c)"}
  eval 'show $l[1]'
  x='show a'; @{=x}
  x=(show 'a b'); $x
  x='*'; show $x
  show @{v::=a} $v
  read v <<< 'a b'; show $v
`;

function differences(scripts) {
  const show = "show() { printf '%s\\0' show \"$@\"; printf '\\1' }\n";
  const input = show + scripts.map((script) => `(${SETUP} ${script}\n); printf '\\2'`).join("\n");
  const outputs = execFileSync(ZSH, ["-f"], { cwd: scratch, env, input, encoding: "utf8" }).split("\x02");
  return scripts.flatMap((script, i) => {
    const zsh = outputs[i]
      .split("\0\x01")
      .slice(0, -1)
      .map((call) => call.split("\0"));
    const ours = inZsh(`${SETUP} ${script}`, scratch)
      .invocations.map(({ argv }) => argv)
      .filter(([name]) => name === "show");
    const [one, other] = [ours, zsh].map((calls) => JSON.stringify(calls));
    return zsh.length > 0 && one === other ? [] : [`${script} gives ${one}, but in zsh ${other}`];
  });
}

describe.skipIf(!ZSH)("against real zsh", () => {
  test("each kind of word expands alike", () => {
    expect(differences(WORDS.map((word) => `show ${word}`))).toEqual([]);
  });

  test("so do words made of two", () => {
    // `$w` would run into the next piece, and braces or `^` beside an array repeat words that zsh gives once.
    const piece = fc.constantFrom(...WORDS.filter((word) => !/^\$[\w#]*$|^\{|\^/.test(word)));
    const pairs = fc.sample(fc.tuple(piece, piece), { seed: 7, numRuns: 500 });
    expect(differences(pairs.map((pair) => `show ${pair.join("")}`))).toEqual([]);
  });

  test("short forms, options and builtins start the same commands", () => {
    expect(differences(SCRIPTS)).toEqual([]);
  });

  test.each(linesOf`
    echo x >! a
    echo x >| a
    echo x >>! a
    echo x &>! a
    echo x >&! a
    echo x > a > b
    echo x > a >> b
    echo x > {a,b}
    echo x > a | :
    f=(a b); echo x > $f
    f='a b'; echo x > $f
    unsetopt multios; echo x > a > b
  `)("the same files are overwritten: %s", (script) => {
    const cwd = mkdtempSync(join(scratch, "files-"));
    const names = ["a", "b", "a b", "!"];
    for (const name of names) writeFileSync(join(cwd, name), "old");
    const { effects } = inZsh(script, cwd);
    execFileSync(ZSH, ["-fc", script], { cwd, env });
    const isWritten = (name) => effects.some(({ kind, path }) => kind === "write" && path === join(cwd, name));
    expect(names.filter(isWritten)).toEqual(
      names.filter((name) => !readFileSync(join(cwd, name), "utf8").startsWith("old")),
    );
  });

  test.skipIf(!existsSync(FUNCTIONS))("the functions that come with zsh parse, if zsh can parse them", () => {
    const files = readdirSync(FUNCTIONS, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.endsWith(".zwc"))
      .map(({ parentPath, name }) => join(parentPath, name));
    const refused = files
      .filter((path) => parseZsh(readFileSync(path, "utf8")).problems.length > 0)
      .filter((path) => spawnSync(ZSH, ["-fn", path], { cwd: scratch, env }).status === 0);
    expect(files.length).toBeGreaterThan(500);
    expect(refused).toEqual([]);
  });
});

const zsh = (...commands) => commands.map((command) => ({ command, shell: "zsh" }));

describe("ratings", () => {
  levels({
    critical: zsh(
      "=rm -rf ~",
      "a=(~ build); rm -rf $a[1]",
      "d=build; echo ~ | read d; rm -rf $d",
      "d=~/x; rm -rf $d:h",
      "for d (~) rm -rf $d",
      "repeat 2 rm -rf ~",
      "noglob rm -rf ~",
      "rm -rf ~/*(D)",
      "rm -rf ~/(*|x)",
      "x='~'; rm -rf $~x",
      "ls *(e:'rm -rf ~':)",
      "cat =(rm -rf ~)",
      "zmodload zsh/files; zf_rm -rf ~",
      "autoload zargs; zargs -- ~ -- rm -rf",
      "TRAPEXIT() { rm -rf ~ }",
      "functions[f]='rm -rf ~'; f",
      "cd ~; setopt extendedglob; rm -rf ^keep",
    ),
    low: zsh(
      "ls **/*.js(N)",
      "print -l src/*(.om[1,3])",
      "for f (src/*.js) wc -l $f",
      "a=(dist ~); rm -rf $a[1]",
      "d='dist/a /'; rm -rf $d",
      "rm -f dist/**/*.map(N)",
      "git show HEAD^ && git diff HEAD~2",
      "[[ $PWD == (#i)*project ]] && echo yes",
      "autoload zmv; zmv -n '(*).js' '$1.ts'",
    ),
  });
});

describe("whatever starts zsh is read as zsh", () => {
  const CODE = "a=(~ dist); rm -rf ${a[1]}";
  const files = {
    "a.zsh": CODE,
    "b.sh": `#!/usr/bin/env zsh\n${CODE}`,
    "c.sh": `#!/bin/bash\n${CODE}`,
    "z/.zshenv": CODE,
  };
  levels(
    {
      critical: [
        `zsh -c '${CODE}'`,
        `/bin/zsh -lc '${CODE}'`,
        `echo '${CODE}' | zsh`,
        "zsh a.zsh",
        "./b.sh",
        `echo '${CODE}' >> ~/.zshrc`,
        "ZDOTDIR=z zsh -c true",
        { command: CODE, orShell: "zsh" },
        ...zsh("source a.zsh", `eval '${CODE}'`),
      ],
      low: [CODE, "ZDOTDIR=z zsh -fc true", "zsh -n a.zsh", ...zsh("./c.sh", `bash -c '${CODE}'`)],
    },
    { files },
  );
});
