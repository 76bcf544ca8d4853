import { describe, expect, test } from "vitest";
import { levels, rate } from "../support/rating.js";

describe("quoting", () => {
  levels({
    critical: [
      "r\\m -r /",
      "$'\\162\\x6d' -r /",
      "{rm,-r,/}",
      "rm${IFS}-r${IFS}/",
      "'r'\"m\" -r ~",
      "rm -r /{bin,tmp/x}",
    ],
    low: ["echo 'rm -r ~'", "git commit -m 'rm -r / is bad'", "echo rm -r \\~ \\; reboot", "ls # ; rm -r ~", "rm '~'"],
  });
});

describe("variables", () => {
  levels(
    {
      critical: [
        'rm -r "$ROOT"',
        'p=/etc/nginx; rm -r "${p%/*}"',
        "IFS=:; c=rm:-r:/; $c",
        'rm -r "$NOT_SET"/*',
        'rm -r "$(./where)"/*',
        "d=dist; sh -c 'rm -r $d/*'",
        "d=dist; rm -r $d{1,2}/*",
        'name=HOME; rm -r "${!name}"',
        'read -r d <<< ~; rm -r "$d"',
      ],
      high: [
        'all=(dist src); rm -r "${all[@]}"',
        'declare -A to=([a]=src); rm -r "${to[a]}"',
        'if ./ci; then d=dist; else d=src; fi; rm -r "$d"',
        'd=src; ./ok && d=dist; rm -r "$d"',
        'set -u; rm -r "$NOT_SET"/*',
        'rm -r "${NOT_SET:?}"/*',
        'd=dist; while ./more; do rm -r "$d"; d=src; done',
        'd=src; for t in a b; do ./ok && break; d=dist; done; rm -r "$d"',
      ],
      low: [
        'rm -r "$OUT"',
        'all=(dist src); rm -r "${all[0]}"',
        "export d=dist; sh -c 'rm -r $d/*'",
        'd=dist; (d=src); rm -r "$d"',
        'd=dist; f() { local d=src; }; f; rm -r "$d"',
        'd=dist; d=src true; rm -r "$d"',
        "${PYTHON:-python3} -m venv .venv",
      ],
    },
    { env: { ROOT: "/", OUT: "dist" } },
  );
});

describe("the working directory", () => {
  levels({
    critical: ["cd; rm -r *", "cd /usr/share && rm -r ..", "pushd /etc; pushd /tmp; popd; rm -r .", "env -C / rm -r ."],
    high: ["cd build; rm -r *", "cd /tmp | cat; rm -r src", "(cd dist); rm -r *", "cd /tmp; cd -; rm -r src"],
    low: [
      "cd build && rm -r *",
      "cd build || exit; rm -r *",
      "set -e; cd build; rm -r *",
      "mkdir build; cd build; rm -r *",
    ],
  });
});

describe("functions, aliases, loops and traps", () => {
  levels({
    critical: [
      'zap() { rm -r "$@"; }; zap ~',
      "alias zap='rm -r'; zap /",
      "for d in dist /; do rm -r $d; done",
      "./ok && rm() { :; }; rm -r /",
      "zap() { rm -r /; }; export -f zap; bash -c zap",
      "false && : || rm -r /",
      "[ 1 = 1 ] && rm -r /",
      "[ a == a ] || rm -r /",
      "test() { :; }; test 1 = 2 && rm -r /",
      "find -f ~ -delete",
      "find -xf / -- -delete",
      "false() { :; }; false && rm -r /",
      "alias true=false; true || rm -r /",
      "true > out/log || rm -r /",
      "cd src && true || rm -r /",
      "if false; then :; else rm -r /; fi",
      "exit; rm -r /",
    ],
    high: ["trap 'rm -r $d' EXIT; d=src", 'for f in src/*; do rm "$f"; done', 'ls | while read f; do rm -r "$f"; done'],
    low: [
      "false && rm -r /",
      "true || rm -r /",
      "[ 1 = 2 ] && rm -r /",
      "if test 1 -gt 2; then rm -r /; fi",
      "if ! :; then rm -r /; fi",
      "zap() { rm -r /; }",
      "trap 'rm -r $d' EXIT; d=$(mktemp -d)",
      'for f in *.log; do rm "$f"; done',
    ],
  });
});

describe("wrappers", () => {
  levels({
    critical: [
      "nohup nice -n 5 timeout -s KILL 9 rm -r / &",
      "su - root -c 'rm -r /'",
      "env -S 'rm -r /'",
      "sudo --not-listed value rm -r /",
      "xargs rm -r <<< /",
      "printf '%s\\0' ~ | xargs -0 -I% sh -c 'rm -r %'",
      "parallel rm -r ::: dist /",
      "docker run -v /:/host alpine rm -r /host/etc",
    ],
    high: [
      "ssh web1 <<E\ncd /srv/app\nrm -r build\nE",
      "docker exec api rm -r node_modules",
      "kubectl exec db-0 -- psql -c 'drop database shop'",
      "uv run python manage.py flush",
      "npx -y prisma@6 migrate reset",
      "find . -name '*.js' -exec sh -c 'rm \"$1\"' _ {} ';'",
      "fd -e js -x rm",
    ],
    low: [
      'docker run --rm -v "$PWD":/app -w /app node rm -r node_modules',
      "docker run --rm debian sh -c 'apt-get update; echo x > /etc/motd'",
      "ssh web1 'cd /srv/app && git pull'",
      "find . -name '*.sh' -exec bash -n {} ';'",
      "find . -path ./node_modules -prune -o -name '*.log' -print | xargs rm",
    ],
  });
});

describe("a substitution is found wherever bash would run it", () => {
  const places = [
    "echo pre%post",
    'echo "${v:-%}"',
    "echo \"${v:-'%'}\"",
    "v=1; echo ${v/1/%} ${v:0:1}",
    "v=abc; echo ${v:'%'}",
    "echo $((2 * '%'))",
    `echo $((${"!".repeat(300)} %))`,
    "list['%']=on",
    "list=(['%']=on)",
    "echo ${list['%']}",
    "for ((n = %; n < 2; n++)); do true; done",
    "[[ on == @(%|off) ]]",
    "case on in [%]) ;; esac",
    "wc -l <<END\n  ${v:-'%'}\nEND",
    "true 2> log%",
    "true {fds[%]}> log",
    "let 'list[%] += 1'",
    "n='list[%]'; ((n > 1))",
    "[[ 'list[%]' -gt 0 ]]",
    "unset -v 'list[%]'",
    "printf -v 'list[%]' on",
    "declare 'list[%]=on'",
    "p='%'; echo ${p@P}",
    "PS4='%'",
    "compgen -W '%' x",
    "echo >& '%'",
  ];
  levels({
    critical: places.flatMap((place) => ["$(rm -r /)", "`rm -r /`"].map((code) => place.replace("%", () => code))),
  });
  levels({
    low: [
      "wc -l <<'END'\n$(rm -r /)\nEND",
      "wc -l <<END\nrm -r /\nEND",
      'echo "\\$(rm -r /)"',
      "p='$(rm -r /)'; echo $p",
    ],
  });
});

describe("a finding points at the command that matched", () => {
  test.each([
    ["ls && git reset --hard | cat", "git reset --hard"],
    ["echo $(date; rm -r src)", "rm -r src"],
    ["bash -c 'cd src; rm -r lib'", "rm -r lib"],
    ["sh <<E\nls\nrm -r src\nE", "rm -r src"],
    ["psql -c 'select 1; drop table a'", "drop table a"],
  ])("%j", (command, offending) => {
    const { span } = rate(command).findings[0];
    expect(command.slice(span.start, span.end)).toBe(offending);
  });
});

describe("limits", () => {
  test.each([
    ["size", `echo ${"x".repeat(1024 * 1024)}`],
    ["substitutions", `${"echo $(".repeat(70)}ls${")".repeat(70)}`],
    ["unclosed arithmetic", "$((".repeat(30_000)],
    ["subshells", `${"( ".repeat(5000)}ls${" )".repeat(5000)}`],
    ["evals", `${"eval ".repeat(100)}ls`],
  ])("refuses a command past the limit on %s", (_name, command) => {
    expect(rate(command)).toMatchObject({ decision: "deny", findings: [{ rule: "limit.refused" }] });
  });

  test("keeps what it found before it ran out of work", () => {
    const verdict = rate("rm -r /; echo {a..z}{a..z}{a..z}{a..z}");
    expect(verdict.findings.map(({ rule }) => rule)).toEqual(["files.delete-system", "limit.exhausted"]);
  });

  test("text cannot pose as a part that is not known", () => {
    expect(rate("echo \uFDD1 | sh").invocations.at(-1).argv).toEqual(["\uFFFD"]);
  });
});

test("input that the guard has not seen is doubted only by a program that would run it", () => {
  expect(rate("bash", { input: "unseen" }).risk).toBe("high");
  expect(rate("psql shop", { input: "unseen" }).risk).toBe("high");
  expect(rate("sort | head", { input: "unseen" }).risk).toBe("low");
  expect(rate("bash", { input: { text: "rm -r ~" } }).risk).toBe("critical");
});

test.each(["bash", "zsh"])("in %s, an option after `time` is the program's", (shell) => {
  const { findings } = rate({ command: "time -l rm -rf src", shell });
  expect(findings.map(({ rule }) => rule)).toEqual(["files.delete-tree"]);
});
