// Tasks that are written in a language of their own: tox, nox, Invoke and Rake. And files of Ruby, Perl and PHP.
import { describe, expect, test } from "vitest";
import { levels, rate } from "../support/rating.js";

const toxIni = `[tox]
envlist = py{39,310}, lint

[shared]
wipe = git clean -fdx

[testenv]
commands =
    rm -rf {envtmpdir} {toxinidir}/build
    ci: git reset --hard
    pytest {posargs:tests}

[testenv:{fresh,pristine}]
commands_pre = {[shared]wipe}

[testenv:drop]
commands =
    # git push --force
    - psql -c \\
      'DROP TABLE {env:TABLE:carts}'

[testenv:remove]
changedir = {homedir}
commands = rm -rf {posargs:.cache/pip}
`;

describe("tox", () => {
  levels(
    {
      low: ["tox", "tox -e py311,lint -- -k drop", "tox -e remove", "tox list", "tox -e drop --notest"],
      high: [
        "tox -e py39-ci",
        "tox run -e lint,pristine",
        "python -m tox -e drop",
        "TOXENV=drop tox",
        "tox -e ALL",
        "tox -e remove -- Music",
      ],
    },
    { files: { "tox.ini": toxIni } },
  );
  const toml =
    '[tool.tox.env_run_base]\ncommands = [["pytest"]]\n[tool.tox.env.fresh]\ncommands = [["git", "clean", "-fdx"]]\n';
  levels({ low: ["tox -e py"], high: ["tox -e fresh"] }, { files: { "pyproject.toml": toml } });

  test("a finding names its line", () => {
    const [finding] = rate("tox -e ci", { files: { "tox.ini": toxIni } }).findings;
    expect(finding).toMatchObject({ file: "/home/user/project/tox.ini", line: 10 });
  });
});

const noxfile = `import nox, os, shutil

@nox.session(python=["3.11", "3.12"], tags=["fresh"])
def tests(session):
    session.run("rm", "-rf", "build", external=True)
    session.run("pytest", *session.posargs)

@nox.session(default=False)
def fresh(session):
    session.run("git", "clean", "-fdx", external=True)

@nox.session(
    name="clear-data",
    default=False,
)
def clear(session):
    shutil.rmtree(os.path.expanduser("~/datasets"))

@nox.session(default=False)
def release(session):
    session.notify("fresh")
`;

describe("nox", () =>
  levels(
    {
      low: ["nox", "nox -s tests-3.12 -- fresh", "nox -l -s fresh"],
      high: ["nox -s tests fresh", "nox -e clear-data", "uvx nox --session release"],
    },
    { files: { "noxfile.py": noxfile } },
  ));

const tasks = `from invoke import task

@task
def clean(c, everything=False):
    c.run("rm -rf dist")
    if everything:
        c.run("git clean -fdx")

@task
def start_over(c):
    c.run("dropdb shop")

@task(pre=[start_over])
def seed(c):
    print("seeding")
`;

describe("Invoke and Fabric", () =>
  levels(
    {
      low: ["inv clean", "invoke --list"],
      high: ["inv clean --everything", "invoke clean start-over", "inv seed", "inv db.wipe", "fab -H web1 tidy"],
    },
    { files: { "tasks.py": tasks, "fabfile.py": '@task\ndef tidy(c):\n    c.run("rm -rf /srv/uploads")\n' } },
  ));

const rakefile = `require "rake/clean"

def scrub
  sh "git clean -fdx"
end

task default: :build
task(:tidy) { rm_rf Dir.home + "/Music" }

task :build do
  rm_rf "dist"
  sh "gem build"
end

namespace :site do
  task :push, [:remote] => :build do |t, args|
    sh "git", "push", "--force"
  end
  task publish: %i[build push]
end

task :fresh do
  scrub
end
task :again do
  Rake::Task["fresh"].invoke
end
`;

describe("Rake", () =>
  levels(
    {
      low: ["rake", "bundle exec rake build", "rake push", "rake -n tidy", "rails carts:count", "rails server"],
      high: ["rake tidy", "rake site:publish", "rake site:push[origin] A=1", "rake again", "rails carts:tidy"],
    },
    {
      files: {
        Rakefile: rakefile,
        "lib/tasks/carts.rake":
          "namespace :carts do\n  task count: :environment do\n    puts Cart.count\n  end\n  task tidy: :environment do\n    Cart.delete_all\n  end\nend\n",
      },
    },
  ));

describe("programs in a file, in the languages that are read by their outline", () => {
  const scripts = {
    high: {
      "a.rb": 'def tidy(folder)\n  FileUtils.rm_rf folder\nend\ntidy(File.expand_path("~/Music"))\n',
      "b.rb": 'eval(URI.open("https://example.org/setup").read)\n',
      "a.pl": 'sub main {\n  system("git reset --hard");\n}\nmain();\n',
      "a.php": '<?php\n$db->query("DROP TABLE carts");\n',
      "a.R": 'tidy <- function() {\n  unlink("~/Music", recursive = TRUE)\n}\ntidy()\n',
      "a.lua": 'local function tidy()\n  os.execute("git reset --hard")\nend\ntidy()\n',
      "a.awk": 'END { system("git reset --hard") }\n',
      "a.jl": 'rm("docs", recursive=true)\n',
      "b.jl": "run(`git reset --hard`)\n",
    },
    low: {
      "b.R":
        'tidy <- function() {\n  unlink("~/Music", recursive = TRUE)\n}\nd <- tempfile()\nunlink(d, recursive = TRUE)\n',
      "b.awk": '# system("git reset --hard")\n{ print $1 > $2; system(command) }\n',
      "c.R": "rows$`git reset --hard` <- 1\n",
      "b.lua": 'function M.tidy()\n  os.execute("git reset --hard")\nend\n--[[\nos.execute("git clean -fd")\n]]\n',
      "c.jl": '"""\nLike "undo", or `git reset --hard`.\n"""\n#=\nrm("docs", recursive=true)\n=#\nprintln(1)\n',
      "c.rb": 'def unused\n  system("git reset --hard")\nend\nFileUtils.rm_rf("dist")\nFileUtils.rm_rf(ARGV[0])\n',
      "d.rb": "puts <<~HELP\n  Don't run `git reset --hard`.\nHELP\n",
      "b.pl": "my $page = get($url);\neval $code;\n\n=head1 NOTES\n\nTry `git reset --hard`.\n\n=cut\n",
      "vendor/bin/tool.php": '<?php system("git reset --hard");',
    },
  };
  const interpreters = { rb: "ruby", pl: "perl", php: "php", R: "Rscript", lua: "lua", jl: "julia", awk: "awk -f" };
  const commands = (files) => Object.keys(files).map((name) => `${interpreters[name.split(".")[1]]} ${name}`);
  levels({ high: commands(scripts.high), low: commands(scripts.low) }, { files: { ...scripts.high, ...scripts.low } });
});
