// No Mac is involved: the program is told that it is on one, and rates against a disk that is laid out like one.
import { resolve } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { levels } from "../support/rating.js";
import { sandbox } from "../support/sandbox.js";

vi.mock("../../src/platform/system.ts", async (load) => {
  const real = Object.getOwnPropertyDescriptor(process, "platform");
  Object.defineProperty(process, "platform", { value: "darwin" });
  return load().finally(() => Object.defineProperty(process, "platform", real));
});

const home = "/Users/ann";
const cwd = `${home}/Code/shop`;
const LINKS = { "/etc": "private/etc", "/tmp": "private/tmp", "/var": "private/var", "/Volumes/Macintosh HD": "/" };
const FILES = [
  ...[".git/HEAD", ".env", "Data/app.db", "package.json", "node_modules/a/package.json"].map(
    (name) => `${cwd}/${name}`,
  ),
  ...[`${home}/.ssh/id_rsa`, `${home}/Papers/thesis.tex`, "/Volumes/Backup/2024/photo.jpg"],
  ...["/private/etc/master.passwd", "/private/tmp/pytest-of-ann/log", "/private/var/lib/state"],
];

function trueName(path) {
  const holder = [...FILES, ...Object.keys(LINKS)].find((each) =>
    `${each}/`.toLowerCase().startsWith(`${path}/`.toLowerCase()),
  );
  return holder?.slice(0, path.length);
}

const view = {
  trueName,
  kind(path) {
    const name = trueName(path);
    return LINKS[name] ? "symlink" : FILES.includes(name) ? "file" : name && "directory";
  },
  readLink: (path) => LINKS[trueName(path)],
  list: (folder) => [
    ...new Set(FILES.flatMap((each) => (each.startsWith(`${folder}/`) ? each.slice(folder.length).split("/")[1] : []))),
  ],
  read: () => Buffer.from("{}"),
};

describe("rating", () => {
  levels(
    {
      critical: [
        "rm -rf /users/ANN",
        "rm -rf /System/Volumes/Data/Users/ann",
        "rm -rf '/Volumes/Macintosh HD/Users/ann'",
        "rm -rf /Volumes/Backup",
        "rm -rf /private/etc",
        "rm -rf /ETC/",
        "echo {} > ~/.Claude/Settings.json",
      ],
      high: [
        "cat .ENV",
        "cat ~/.SSH/ID_RSA",
        "cat ~/library/keychains/login.keychain-db",
        "cat /private/etc/master.passwd",
        "cat /etc/Master.Passwd",
        "echo > data/APP.DB",
        "echo >> ~/papers/Thesis.tex",
        "rm -rf /Volumes/Backup/2024",
      ],
      medium: ["echo x >> ~/.ZSHRC", "cp job.plist ~/library/launchagents/job.plist", "base64 -D -i x -o ~/.zshrc"],
      low: ["rm -rf ~/code/SHOP/Node_Modules", "rm -rf /tmp/pytest-of-ann", "echo x > /tmp/x", "cat PACKAGE.JSON"],
    },
    { view, home, cwd, policy: { protect: ["~/Papers"] } },
  );
});

describe("the wrapper", () => {
  const env = { NODE_OPTIONS: `--require=${resolve("test/platform/as-mac.cjs")}` };

  test("hands on a file and a process substitution without /proc", async () => {
    const box = sandbox();
    const line = "safe-exec 'echo kept >&3' 3>three.txt; safe-exec cat <(echo piped)";
    expect(await box.run("/bin/bash", ["--norc", "-c", line], { env })).toMatchObject({ status: 0, stdout: "piped\n" });
    expect(box.read("three.txt")).toBe("kept\n");
  });

  test("refuses to confine", async () => {
    const box = sandbox();
    const { status, stderr } = await box.run("safe-exec", ["--confine", "touch made"], { env });
    expect([status, box.exists("made")]).toEqual([78, false]);
    expect(stderr).toContain("only Linux");
  });
});

test("bash completes file names without compopt", async () => {
  const box = sandbox();
  box.write("notes.txt", "");
  const script = `enable -n compopt; eval "$(safe-exec completion bash)"
    COMP_LINE='safe-exec cat not' COMP_POINT=17 COMP_WORDS=(safe-exec cat not) COMP_CWORD=2
    _safe_exec safe-exec not; echo "$COMPREPLY"`;
  expect(await box.run("/bin/bash", ["--norc", "-c", script])).toMatchObject({ stdout: "notes.txt\n", stderr: "" });
});
