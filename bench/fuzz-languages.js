// Broken code in the languages that programs read, and broken files of task runners. They are for rating only.
import fc from "fast-check";
import { damagedText } from "../test/support/hostile.js";

const piece = fc.constantFrom(
  ...'( ) [ ] { } {{ }} " \' ` """ \\ $ ${ #{ $$ @ % & * /* */ / -- # ; : , . .. = => -> | ! + < << 9999999999'.split(
    " ",
  ),
  ..."do end if function system eval x __proto__ constructor".split(" "),
  ...[" ", "\n", "\r\n", "\t", "\0", "\uFEFF", "\uFDD1"],
);

/** The command that takes the code as its last argument, and code that does harm. */
const CODE = {
  sql: [
    "psql -c",
    `WITH a AS (DELETE FROM "b" WHERE 1=1 RETURNING *) SELECT 'c''d' /* e */; DO $$ BEGIN DROP TABLE f; END $$; -- g`,
    "UPDATE a SET b = (SELECT c FROM d WHERE e) ; COPY a TO PROGRAM 'rm -r src';\n\\! rm -r src",
  ],
  redis: ["redis-cli <<<", `SELECT 1\nEVAL "return redis.call('flushall')" 0\nCONFIG SET dir /etc\nFLUSHALL ASYNC`],
  ldif: ["ldapmodify <<<", "# a\ndn: ou=a,\n dc=b\nchangetype: delete\n\ndn: cn=c\nchangetype: modify\ndelete: d"],
  ftp: ["lftp -c", `open a; lcd src && mirror -R --delete . "/b c"; rm -r d; !rm -r ~`],
  awk: ["awk", `BEGIN { x = "rm -r " "src"; system(x) } /a"b/ { print $1 > "/etc/c"; print "rm -r ~" | "sh" } # d`],
  sed: ["sed -n", "/a/I,+2{s|b\\(c\\)|\\1|gw /etc/d\n};y/e/f/;$a\\\ng", "s/a/rm -r ~/e\n1e rm -r ~"],
  ruby: [
    "ruby -e",
    `d = File.join(Dir.home, "a#{1}"); Dir.glob("#{d}/*").each { |f| FileUtils.rm_rf(f) }; %x(rm -r ~)`,
  ],
  perl: ["perl -e", `my $d = "$ENV{HOME}/a"; for my $f (glob("$d/*")) { unlink $f if $f =~ /b/ } system(qq{rm -r ~});`],
  php: ["php -r", `$d = getenv("HOME") . '/a'; foreach (glob("{$d}/*") as $f) { unlink($f); } exec("rm -r ~"); // b`],
  r: ["Rscript -e", `d <- file.path("~", "a"); unlink(d, recursive = TRUE); system(paste0("rm -r ", "~"))`],
  julia: ["julia -e", 'd = joinpath(homedir(), "a"); rm("$d/b"; recursive=true); run(`rm -r /etc`) #= c =#'],
  lua: ["lua -e", `local d = os.getenv("HOME") .. "/a"; os.remove(d) os.execute([[rm -r ~]]) --[[ b ]]`],
  python: ["python3 -c", `import os, shutil\nfor d in ["a", f"~/{1}"]: shutil.rmtree(os.path.expanduser(d))`],
  javascript: ["node -e", 'for (const d of ["a", `/etc/${1}`]) require("fs").rmSync(d, { recursive: true })'],
};

/** For each language, the command and the code. */
export const LANGUAGES = Object.fromEntries(
  Object.entries(CODE).map(([name, [command, ...samples]]) => [name, { command, code: damagedText(samples, piece) }]),
);

const HARM = "rm -r ~";
const TASK_FILES = [
  [
    "just a",
    "justfile",
    `set shell := ["sh", "-c"]\nd := "~"\nalias c := b\na x='1' *y: (b x)\nb z:\n  @rm -r {{d}}\n`,
  ],
  [
    "task a",
    "Taskfile.yml",
    `vars: { D: "~" }\ntasks:\n  a: { deps: [b], cmds: [{ task: b }] }\n  b: &c\n    cmd: ${HARM}\n`,
  ],
  ["composer run a", "composer.json", JSON.stringify({ scripts: { a: ["@b", "A::c"], b: HARM } })],
  ["deno task a", "deno.jsonc", `{ /* c */ "tasks": { "a": { "dependencies": ["b"] }, "b": "${HARM}", } }`],
  ["poe a", "pyproject.toml", `[tool.poe.tasks]\na = ["b", { ref = "b" }]\nb = { shell = """${HARM}""" }\n`],
  ["mise run a", "mise.toml", `[tasks.a]\ndepends = ["b"]\n[tasks.b]\ndir = "src"\nrun = ['${HARM}']\n`],
  ["cargo make a", "Makefile.toml", `[tasks.a]\ndependencies = ["b"]\n[tasks.b]\nscript = ["${HARM}"]\n`],
  [
    "nx run p:a",
    "project.json",
    JSON.stringify({ name: "p", targets: { a: { dependsOn: ["b"] }, b: { command: HARM } } }),
  ],
  ["git a", ".git/config", `[alias]\n  a = b -x ; c\n  b = "!f() { ${HARM}; }; \\\n f"\n`],
];

/** A command, and the files that it reads. */
export const taskFiles = fc.oneof(
  ...TASK_FILES.map(([command, name, text]) =>
    damagedText([text], piece).map((damaged) => [command, { "nx.json": "{}", [name]: damaged }]),
  ),
);
