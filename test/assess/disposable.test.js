// The made-up project has a package.json, and a repository that tracks and ignores nothing.
import { expect, test } from "vitest";
import { exampleContext } from "../../src/rating/examples.ts";
import { rate } from "../support/rating.js";

/** Each entry is a path, or a path and its text. */
const filesOf = (entries) => Object.fromEntries(entries.map((entry) => (Array.isArray(entry) ? entry : [entry, ""])));
const ignoring = (name, directory = ".") => [`${directory}/.gitignore`, `${name}\n`];
const OTHER = ["~/other/.git/", "~/other/package.json"];
const many = (name) => Array.from({ length: 2100 }, (_, i) => name.replace("#", i));

test.each([
  ["rm -rf out", ["out/model.ckpt"]],
  ["rm -rf out", ["out/run-1/last.safetensors", ignoring("out")]],
  ["rm -rf out/*", ["out/run-1/model.pt"]],
  ["rm out/*.ckpt", ["out/a.ckpt"]],
  ["rm -rf out", ["out/results.csv"]],
  ["rm -rf out", ["out/model.ckpt", ...many("out/#.js")]],
  ["rm -rf */out", ["a/out/a.js", "b/out/model.ckpt"]],
  ["find out -type f -delete", ["out/a/model.ckpt"]],
  ["find . -name out | xargs rm -rf", ["a/b/out/model.ckpt"]],
  ["mv out dist; rm -rf dist", ["out/model.ckpt"]],
  ["npm run clean", ["out/model.ckpt", ["package.json", '{"scripts":{"clean":"rm -rf out"}}']]],
  ["rm -rf output", ["output/shop.sqlite", ignoring("output")]],
  [": > out/shop.db", ["out/shop.db"]],
  ["rm -rf dist", ["dist/.env"]],
  ["rm -rf build", ["build/main.c", "Makefile"]],
  ["rm -rf build", ["build/release.py", "setup.py"]],
  ["rm -rf build", ["build/src/app.ts"]],
  ["rm -rf target", ["target/CACHEDIR.TAG", "target/model.ckpt"]],
  ["rm -rf venv", ["venv/pyvenv.cfg", "venv/train.py"]],
  ["rm -rf vendor", ["vendor/lib/.git/HEAD", ignoring("vendor")]],
  ["rm -rf vendor/lib", ["vendor/lib/.git/HEAD"]],
  ["rm -rf vendor/lib/.git", ["vendor/lib/.git/HEAD"]],
  ["rm -rf node_modules", ["node_modules/fork/.git/HEAD"]],
  ["rm -rf node_modules/fork", ["node_modules/fork/.git/HEAD"]],
  ["rm -rf ~/other/out", [...OTHER, "~/other/out/a.js"]],
  ["rm -rf ~/other/out", ["~/other/.git/", "~/other/out/a.txt", ignoring("out", "~/other")]],
  ["echo x > ~/notes/out/a.txt", ["~/notes/out/a.txt"]],
  ["rm -rf old.bak/src", ["old.bak/src/a.js"]],
  ["rm old.bak/*", ["old.bak/a.js"]],
  ["rm -rf libs/core/.git.bak", ["libs/core/.git.bak/HEAD"]],
  ["rm -rf store.bak", ["store.bak/shop.db", ignoring("*.bak")]],
  ["rm -rf *.bak", ["a.bak", "src.bak/a.js"]],
  ["rm -rf /tmp/work.tmp", ["/tmp/work.tmp/a.c"]],
])("%s is held: case %#", (command, entries) => {
  expect(rate(command, { files: filesOf(entries) }).risk).toBe("high");
});

test.each([
  ["rm -rf out build vendor old.bak", []],
  ["rm -rf out", ["out/"]],
  ["rm -rf dist", ["dist/index.js", "dist/index.d.ts", "dist/logo.png", "dist/backup/index.js", "dist/README.md"]],
  ["rm -rf dist", many("dist/#/a.js")],
  ["rm -rf dist/js out/*.js", ["dist/js/a.js", "dist/shop.db", "out/a.js", "out/model.ckpt"]],
  ["rm -rf build", ["build/parser.c", ignoring("/build/")]],
  ["rm -rf build", ["build/lib/shop/api.py", "setup.py"]],
  ["rm -rf build", ["build/CMakeCache.txt", "build/_deps/zlib-src/.git/HEAD", "build/_deps/zlib-src/a.c"]],
  ["rm -rf target/debug", ["target/CACHEDIR.TAG", "target/debug/build/a/out/bindings.rs"]],
  ["rm -rf deps", ["deps/icons/.git/HEAD", "deps/icons/a.ex", "mix.exs"]],
  ["rm -rf vendor", ["vendor/autoload.php", "vendor/acme/log/a.php"]],
  ["rm -rf node_modules node_modules/a", ["node_modules/a/test.db", "node_modules/a/src/a.c"]],
  ["rm -rf .venv", [".venv/pyvenv.cfg", ".venv/lib/site-packages/a.pth"]],
  ["rm -rf .terraform", [".terraform/terraform.tfstate", ".terraform/modules/vpc/.git/HEAD"]],
  ["find . -name __pycache__ | xargs rm -rf", ["src/__pycache__/a.pyc"]],
  ["rm -rf ~/other/node_modules", [...OTHER, "~/other/node_modules/a/a.js"]],
  ["rm -rf ~/other/dist", [...OTHER, "~/other/dist/a.js", ignoring("dist", "~/other")]],
  ["rm -rf run.tmp a.bak app.dSYM", ["run.tmp/a.log", "a.bak", "app.dSYM/Contents/Info.plist"]],
  ["rm *.bak", ["a.bak", "src.bak/a.js"]],
  ["cp -r src src.bak && rm -rf src.bak", []],
])("%s runs: case %#", (command, entries) => {
  expect(rate(command, { files: filesOf(entries) }).findings).toEqual([]);
});

test("without a manifest or an ignore line, only compiled files bear the name out", () => {
  const risk = (...entries) => rate("rm -rf out", { cwd: "/srv/job", files: filesOf(entries) }).risk;
  expect(risk("/srv/job/out/a.o", "/srv/job/out/a.js")).toBe("low");
  expect(risk("/srv/job/out/survey.dat")).toBe("high");
  expect(risk(...many("/srv/job/out/#/a.js"))).toBe("high");
});

test("a folder that cannot be listed is not taken for an empty one", () => {
  const { files } = exampleContext({ "out/a/b.js": "" });
  const list = (path) => (path.endsWith("/out/a") ? undefined : files.list(path));
  expect(rate("rm -rf out", { view: { ...files, list } }).risk).toBe("high");
});
