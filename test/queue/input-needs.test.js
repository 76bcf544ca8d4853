import { expect, test } from "vitest";
import { lacksInput } from "../../src/core/requests/input-needs.ts";
import { needsRetry } from "../../src/core/requests/route.ts";
import { rate } from "../support/rating.js";

const files = { "load.sh": "cat > table.csv", "vars.sh": "read name" };
const lacks = (command, kind) => lacksInput({ command, input: { kind } }, rate(command, { files, input: "unseen" }));

test.each([
  "rm -rf data",
  "cd reports && /bin/rm -r 2024 && echo done > note",
  "sudo -u postgres dropdb app",
  "git reset --hard && git clean -fdx 2>&1 | tail -5",
  "git push --force origin main",
  "find . -name '*.log' | xargs rm",
  'for f in a b; do [ -d "$f" ] && rm -r "$f"; done',
  "bash -c 'rm -rf data'",
  "docker compose down -v",
  "kubectl -n prod delete pod web",
  "terraform destroy -auto-approve",
  "echo 'DROP TABLE users' | psql",
  "rm -r data; cat notes.txt",
])("behind a silent pipe, %j needs nothing from it", (command) => {
  expect(lacks(command, "idle")).toBe(false);
});

test.each([
  "sort > ~/.bashrc",
  "rm -r data; cat > copy",
  "rm -r data; cat - notes.txt > copy",
  "rm -r data; cat $UNSET > copy",
  "ls | sort; sort > copy",
  "false || sort > copy",
  "cat | tee /etc/hosts",
  "sudo tee /etc/hosts",
  "sudo -S rm -r data",
  "sudo dd of=/dev/sda",
  "cp /dev/stdin copy",
  "mv -i a b; rm a",
  'read name; rm -rf "data/$name"',
  'echo "$(</dev/stdin)" > copy',
  'echo "$(cat)" > copy',
  ". ./vars.sh; rm -rf data/$name",
  "bash -c 'cat > copy'",
  "bash",
  "./load.sh",
  "xargs rm -r",
  "crontab -",
  "psql app",
  "kubectl delete -f -",
  "git checkout --pathspec-from-file=-",
  "git apply",
  "gh secret set TOKEN",
  "python3 -c 'print(input())' > copy",
  "acmectl import",
])("%j may read it", (command) => {
  expect([lacks(command, "idle"), lacks(command, "none")]).toEqual([true, false]);
});

test.each(["sort /dev/fd/63 > copy", "sort <&3 > copy"])("%j lacks a descriptor whatever its input is", (command) => {
  expect(lacks(command, "none")).toBe(true);
});

test("a stored request that does not say what it reads is not run on a silent pipe", () => {
  expect([needsRetry({ input: "idle" }), needsRetry({ input: "none" })]).toEqual([true, false]);
});
