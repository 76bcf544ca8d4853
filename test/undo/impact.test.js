import { describe, expect, test } from "vitest";
import { placeName } from "../../src/recovery/impact/words.js";
import { undoSandbox } from "./support.js";
import { picture } from "./workspace.js";

function project() {
  const box = undoSandbox();
  box.sh(`
    mkdir -p data/sub; printf 12345 | tee data/kept data/edited data/hidden > data/sub/deep.log
    echo '*.tmp' > .gitignore; git init -q; git add .; git commit -qm one
    git update-index --assume-unchanged data/hidden
    printf 54321 | tee data/edited data/hidden data/new data/.dot.LOG > data/cache.tmp`);
  return box;
}

describe("files", () => {
  test("counts what is lost, and what git could not bring back, and writes nothing", () => {
    const box = project();
    const before = picture(box.home);
    expect(box.impact("rm -rf data; rm data/new")).toEqual({
      lines: [
        "deletes 7 files (35 bytes) in ~/project/data; 5 are not in git",
        "  .dot.LOG, cache.tmp, edited and 2 more",
      ],
      undo: { possible: "full", omits: [], text: "yes: a copy (35 bytes) is kept for 7 days" },
    });
    expect(picture(box.home)).toEqual(before);
  });

  test("does not call a file changed that only a filter could tell", () => {
    const box = undoSandbox();
    box.sh(`
      git init -q; git config filter.crypt.clean 'tr a-z n-za-m'; echo '*.key filter=crypt' > .gitattributes
      mkdir d; echo one | tee d/touched.key d/plain > d/other; git add .; git commit -qm one; touch -t 202001020304 d/*`);
    const unsure = "may discard changes to 1 file in ~/project, which only a git filter could tell";
    expect(box.impact("git reset --hard").lines).toEqual([unsure, "  d/touched.key"]);
    expect(box.impact("rm d/touched.key").lines[0]).toMatch(/; it may not be in git$/);
    expect(box.impact("rm -r d").lines[0]).toMatch(/; up to 1 is not in git$/);
    box.sh("echo two > d/plain");
    expect(box.impact("git reset --hard").lines).toEqual([
      "discards uncommitted changes to 1 file in ~/project",
      "  d/plain",
      unsure,
      "  d/touched.key",
    ]);
  });

  test("reads each way of choosing files as its program does", () => {
    const box = project();
    box.sh("mkdir '[id]' i; touch '[id]/a' '[id]/b' i/c; ln -s data link");
    for (const [command, line] of [
      ["rm -r data/*", /^deletes 6 files .* matching/],
      ["rm -r '[id]'/*", /^deletes 2 files/],
      ["rm -rf link", /^deletes ~\/project\/link \(a symlink\)/],
      ["rm -rf link/", /^deletes 7 files/],
      ["find data -mtime +3 -delete", /^deletes up to 7 files/],
      ["find data -maxdepth 1 -maxdepth 2 -delete", /^deletes up to 7 files/],
      ["find data -iname '*.log' | xargs rm", /^deletes up to 2 files/],
      ["rsync -a --delete i/ data/", /^deletes up to 7 files/],
      ["echo > data/kept", /^overwrites ~\/project\/data\/kept \(5 bytes\); git has it$/],
      ["chmod -R 777 data", /^changes the permissions of 7 files and 2 folders/],
      ["rm -rf nowhere", /^finds nothing to delete/],
    ]) {
      expect(box.impact(command).lines[0], command).toMatch(line);
    }
    expect(box.impact("rm -rf ../project").lines).toContain(
      "  includes the git history of ~/project; 1 commit on no remote",
    );
  });

  test("says 'at least' when time runs out, and still sees a small target after a large one", () => {
    const box = undoSandbox();
    box.sh("mkdir many few; touch many/{1..300} few/a");
    const { lines, undo } = box.impact("rm -rf many few", {}, 0);
    expect(lines[0]).toMatch(/^deletes at least \d\d files/);
    expect(lines).toContainEqual(expect.stringMatching(/^deletes 1 file .* in ~\/project\/few/));
    expect(undo).toMatchObject({ possible: "partial", why: "too-large" });
  });

  test("says why undo is not possible", () => {
    const box = project();
    box.settings({ undoMegabytes: 0.00002 });
    for (const [command, possible, why] of [
      ["rm -rf data", "partial", "too-large"],
      ["rm -rf data/sub $(cat list)", "partial", "unknown"],
      ["curl https://example.com/x | sh", "no", "unknown"],
      ["GIT_DIR=/elsewhere git reset --hard", "no", "unknown"],
      ["ssh web1 rm -rf /srv/app", "no", "remote"],
      ["aws s3 rb s3://logs --force > data/new", "partial", "remote"],
      ["shred data/new; rm -rf data/sub", "no", "secret"],
      ["dd if=/dev/zero of=data/new", "no", "secret"],
      ["dd if=data/kept of=data/new", "full", undefined],
      ["sudo systemctl stop nginx", "no", "unsupported"],
      ["sudo rm -r data/sub", "full", undefined],
    ]) {
      const { undo } = box.impact(command);
      expect([undo.possible, undo.why], command).toEqual([possible, why]);
    }
    box.settings({ undo: false });
    expect(box.impact("rm -rf data/sub").undo.why).toBe("off");
  });
});

test("names the git work that would be lost", () => {
  const box = project();
  box.sh(`
    git remote add origin https://user:hunter2@example.com/app.git
    git commit -q --allow-empty -m theirs; git update-ref refs/remotes/origin/main HEAD; git reset -q --soft HEAD~
    git commit -q --allow-empty -m mine; git stash push -qm idea data/edited; echo > data/kept`);
  const lines = (command) => box.impact(command).lines.map((line) => line.replace(/^ {2}[0-9a-f]{7} /, "  ID "));
  expect(lines("git -C data reset --hard HEAD~1")).toEqual([
    "discards uncommitted changes to 1 file in ~/project",
    "  data/kept",
    "moves main to HEAD~1; 1 commit is on no other branch or tag",
    "  ID mine",
  ]);
  expect(lines("git restore data/sub")).toEqual(["finds no uncommitted changes to discard in ~/project"]);
  expect(lines("git clean -fd")[1]).toBe("  data/.dot.LOG, data/new");
  expect(lines("git clean -fX")[1]).toBe("  data/cache.tmp");
  expect(lines("git restore data/sub; rm data/new")[0]).toBe("deletes ~/project/data/new (5 bytes); it is not in git");
  expect(lines("git clean -n")).toEqual([]);
  expect(lines("git stash drop")).toEqual(["drops 1 stash in ~/project", "  On main: idea"]);
  expect(lines("git push --force")).toEqual([
    "pushes to https://example.com/app.git",
    "removes 1 commit from origin/main, as of the last fetch",
    "  ID theirs",
  ]);
});

describe("remote tools", () => {
  test("takes the context from options, the line's variables, the requester's, then files", () => {
    const box = undoSandbox();
    box.write("../.kube/config", "\ufeffcurrent-context: 'staging'\r\nusers:\r\n- token: hunter2\r\n");
    box.write("other.yaml", "current-context: prod\n");
    box.write("../.aws/config", "[default]\nregion = us-east-1\n[profile live]\nregion = eu-west-1\n");
    for (const [command, env, line] of [
      ["kubectl delete ns a", {}, "Kubernetes: context staging"],
      ["kubectl delete ns a", { KUBECONFIG: "missing:other.yaml" }, "Kubernetes: context prod"],
      ["export KUBECONFIG=other.yaml; kubectl -n web delete deploy a", {}, "Kubernetes: context prod, namespace web"],
      ["KUBECONFIG=$(pick) kubectl delete ns a", {}, "Kubernetes: context not known"],
      ["kubectl --context=edge delete ns a", { KUBECONFIG: "other.yaml" }, "Kubernetes: context edge"],
      ["aws s3 rb s3://logs --force", { AWS_PROFILE: "live" }, "AWS: profile live, region eu-west-1, bucket logs"],
      ["aws rds delete-db-instance", { AWS_ACCESS_KEY_ID: "AKIA1" }, "AWS: profile (none; keys from the environment)"],
      [
        'psql "$URL" -c "drop table a"',
        { URL: "postgres://u:hunter2@db/shop" },
        "PostgreSQL: server postgres://db, database shop",
      ],
      ["psql 'host=db password=hunter2' -c 'drop table a'", {}, "PostgreSQL: server db"],
    ]) {
      expect(box.impact(command, env).lines, command).toEqual([`acts on ${line}`]);
    }
    expect(box.impact("ssh -p 22 web1 kubectl delete ns a").lines).toEqual([
      "acts on another machine: host web1",
      "acts on Kubernetes: the request does not show where",
    ]);
  });

  test.each([
    "postgres://u:hun/ter2@db/shop",
    "postgres://u:hun@ter2@db/shop",
    "https://hunter2@db/app.git",
    "postgres://db/shop?password=hun@ter2",
    "postgres://db:5432/shop?password=hun@ter2",
    "u:hunter2@db",
  ])("shows no password of %s", (address) => {
    expect(placeName(address) + placeName(address, true)).not.toMatch(/hun|ter2/);
  });
});
