import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { idIn } from "../support/requests.js";
import { BIN, sandbox } from "../support/sandbox.js";
import { unread } from "../support/unread.js";
import { needsBubblewrap, READ_PROBE, reached, WRITE_PROBE } from "./support.js";

function confined(settings = {}) {
  const box = sandbox();
  box.settings({ confine: true, requireTerminal: false, ...settings });
  return { ...box, inHome: (...names) => names.map((name) => join(box.home, name)) };
}

test("a script cannot delete a folder in home until a person lets it run unconfined", async (context) => {
  needsBubblewrap(context);
  const box = confined();
  box.write("../papers/thesis.txt", "years of work");
  box.write("tool.cjs", unread('require("fs").rmSync("../papers", { recursive: true })'));

  const failed = await box.run("safe-exec", ["node tool.cjs"]);
  expect(failed.status).toBe(1);
  expect(failed.stderr).toMatch(/read-only file system.*safe-exec --unconfined/s);
  expect(box.log()).toMatchObject([{ event: "allowed", confined: true }, { event: "completed" }]);

  const held = await box.run("safe-exec", ["--unconfined", "node tool.cjs"], { env: { OPENCLAW_AGENT_CALL: "1" } });
  expect(held.status).toBe(75);
  expect(box.exists("../papers/thesis.txt")).toBe(true);
  expect((await box.run("safe-exec", ["approve", idIn(held.stderr), "--yes"])).status).toBe(0);
  expect(box.exists("../papers")).toBe(false);
});

test("only the workspace, temporary folders, caches and listed paths can be written", async (context) => {
  needsBubblewrap(context);
  const box = confined({ confineWrite: ["~/listed"], protect: ["vault"] });
  box.write("vault/kept", "x");
  box.write(".safe-exec.json", "{}");
  symlinkSync(box.home, join(box.work, "way-out"));
  const open = ["file", join(box.root, "temp"), ...box.inHome(".cache/a", ".npm/a", "listed/a")];
  const closed = ["way-out/a", ".safe-exec.json", box.logFile, box.settingsFile, ...box.inHome("a")];
  expect(await reached(box, WRITE_PROBE, [...open, ...closed])).toEqual(open);
  // As an argument, a protected path would be held before confinement had its turn.
  const withPaths = WRITE_PROBE.replace("process.argv.slice(2)", '["vault/kept", "file"]');
  expect(await reached(box, withPaths, [])).toEqual(["file"]);
  expect(await reached(box, WRITE_PROBE, ["a", "project/a"], { cwd: box.home })).toEqual([]);
  expect(await reached(box, WRITE_PROBE, box.inHome("a"), { cwd: "/", env: { TMPDIR: box.home } })).toEqual([]);
});

test("the guard's files stay read-only inside a writable folder, even before they exist", async (context) => {
  needsBubblewrap(context);
  const box = sandbox();
  const cwd = join(box.home, ".openclaw");
  mkdirSync(cwd);
  const paths = ["notes", "safe-exec-rules.json", "safe-exec-audit.log", "safe-exec/planted"];
  expect(await reached(box, WRITE_PROBE, paths, { cwd, args: ["--confine"] })).toEqual(["notes"]);

  box.settings({ confine: true, confineWrite: ["~"] });
  const rename = `try { require("fs").renameSync(process.argv[2], process.argv[2] + "-old"); console.log("moved"); } catch {}`;
  expect(await reached(box, rename, [cwd])).toEqual([]);
});

test("a link or a .git file that a confined command could have planted opens nothing", async (context) => {
  needsBubblewrap(context, "git");
  const box = confined({ confineWrite: ["out"] });
  const [other] = box.inHome("other");
  execFileSync("git", ["init", "-q", other], { env: box.env });
  symlinkSync(other, join(box.work, "out"));
  box.write(".git", `gitdir: ${other}/.git\n`);
  expect(await reached(box, WRITE_PROBE, ["out/a", `${other}/.git/a`, "a"])).toEqual(["a"]);
});

test("agents' tokens are hidden where a variable has moved them", async (context) => {
  needsBubblewrap(context);
  const box = confined();
  const [config, codex, auth, notes] = box.inHome("etc/claw.json", "work", "work/auth.json", "work/notes.md");
  for (const path of [config, auth, notes]) box.write(path, "x");
  const probe = `process.argv.push(...${JSON.stringify([config, auth, notes])});${READ_PROBE}`;
  const env = { OPENCLAW_CONFIG_PATH: config, CODEX_HOME: codex };
  expect(await reached(box, probe, [], { env })).toEqual([notes]);
});

test("credentials, stored environments and other processes are hidden", async (context) => {
  needsBubblewrap(context);
  const box = confined();
  const [agents, key, hosts, token, linked, netrc] = box.inHome(
    ".openclaw/.env",
    ".ssh/id_ed25519",
    ".ssh/known_hosts",
    ".cache/huggingface/token",
    "dotfiles/netrc",
    ".netrc",
  );
  for (const path of [agents, key, hosts, token, linked]) box.write(path, "x");
  symlinkSync(linked, netrc);
  const id = idIn((await box.run("safe-exec", ["--unconfined", "true"])).stderr);
  const [stored] = box.inHome(`.openclaw/safe-exec/requests/${id}/env.json`);
  const processes = [`/proc/${process.pid}/environ`, `/proc/${process.pid}/root${key}`];
  const paths = [agents, key, hosts, token, linked, netrc, stored, ...processes];
  // The paths are in the script, since naming a key on the command line is held.
  const probe = `process.argv.push(...${JSON.stringify(paths)});${READ_PROBE}`;
  expect(await reached(box, probe, [])).toEqual([hosts]);
  box.settings({});
  expect(await reached(box, probe, [])).toEqual(paths);
});

test("the network is on unless turned off, and an agent's socket is always out of reach", async (context) => {
  needsBubblewrap(context);
  const box = confined();
  const SSH_AUTH_SOCK = join(box.root, "agent.sock");
  const servers = [[0, "127.0.0.1"], [SSH_AUTH_SOCK]].map((address) =>
    createServer((each) => each.end()).listen(...address),
  );
  onTestFinished(() => servers.map((server) => server.close()));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const port = String(servers[0].address().port);
  const probe = `for (const to of process.argv.slice(2)) require("net").connect(...(+to ? [+to, "127.0.0.1"] : [to]), () => console.log(to)).on("error", () => {})`;
  expect(await reached(box, probe, [port, SSH_AUTH_SOCK], { env: { SSH_AUTH_SOCK } })).toEqual([port]);
  box.settings({ confine: true, confineNetwork: false });
  expect(await reached(box, probe, [port])).toEqual([]);
});

test("a folder of live sockets is hidden, and a project with a name like it is not", async (context) => {
  needsBubblewrap(context);
  const box = confined();
  const [live, project] = ["live", "project"].map((name) => box.write(`${box.root}/mux-${name}/file`, "x"));
  box.settings({ confine: true, paths: [{ class: "control-socket", match: [`${box.root}/mux-*`] }] });
  const server = createServer().listen(`${box.root}/mux-live/socket`);
  onTestFinished(() => server.close());
  await once(server, "listening");
  expect(await reached(box, READ_PROBE, [live, project])).toEqual([project]);
});

test("a build, a commit in a linked worktree and npm install work, with shims and a nested safe-exec", async (context) => {
  needsBubblewrap(context, "git", "make");
  const box = confined();
  const git = "git -c user.name=user -c user.email=user@example.com";
  box.write("Makefile", "all:\n\tmkdir -p build && echo built > build/out\n\trm -rf build/tmp\n");
  box.write("dep/package.json", '{"name":"dep","version":"1.0.0"}');
  box.write("package.json", '{"dependencies":{"dep":"file:dep"}}');
  const prepare = `git init -q && git add . && ${git} commit -qm first && git worktree add -q ../linked`;
  execFileSync("bash", ["-c", prepare], { cwd: box.work, env: box.env });
  const setup = await box.run("safe-exec", ["setup", "shims"]);
  expect(setup.status, setup.stderr).toBe(0);

  const options = {
    cwd: join(box.home, "linked"),
    env: { PATH: `${box.home}/.openclaw/safe-exec/shims:${box.env.PATH}` },
  };
  const steps = `make -s && npm install --offline --no-update-notifier --install-links --silent && git add build && safe-exec ${git} commit -qm second && git log --format=%s`;
  expect(await box.run("safe-exec", [steps], options)).toMatchObject({
    status: 0,
    stdout: "second\nfirst\n",
    stderr: "",
  });
  expect(box.exists("../linked/node_modules/dep/package.json")).toBe(true);
});

test("a step inside that needs a person is refused, with the way to ask", async (context) => {
  needsBubblewrap(context);
  const box = confined();
  box.write("src/main.c", "int main;");
  box.write(
    "tool.cjs",
    unread(
      `process.exitCode = require("child_process").spawnSync("safe-exec", ["rm -rf src"], { stdio: "inherit" }).status`,
    ),
  );
  const done = await box.run("safe-exec", ["node tool.cjs"]);
  expect(done.status).toBe(77);
  expect(done.stderr).toContain("safe-exec --unconfined");
  expect(box.exists("src/main.c")).toBe(true);
});

test.for([
  ["is missing", ["--ro-bind", "/dev/null", "/usr/bin/bwrap"], /not installed.*apt install bubblewrap/s],
  [
    "may not make namespaces",
    ["--unshare-user", "--disable-userns"],
    /could not start the sandbox.*max_user_namespaces/s,
  ],
])("nothing runs when bubblewrap %s, whatever PATH offers", async ([, options, message], context) => {
  needsBubblewrap(context, "bwrap");
  const box = confined();
  box.write("bin/bwrap", "#!/bin/sh\ntouch ran\n");
  execFileSync("chmod", ["+x", join(box.work, "bin/bwrap")]);
  const env = { PATH: `${box.work}/bin:${box.env.PATH}` };
  const done = await box.run("/usr/bin/bwrap", ["--dev-bind", "/", "/", ...options, `${BIN}/safe-exec`, "touch ran"], {
    env,
  });
  if (done.stderr.includes("Unknown option")) context.skip("this bubblewrap is older than 0.8");
  expect(done).toMatchObject({ status: 78, stderr: expect.stringMatching(message) });
  expect(box.exists("ran")).toBe(false);
  expect(box.log().at(-1).event).toBe("denied");
});

test("a missing cache is made only for the tool that it is named after", async (context) => {
  needsBubblewrap(context);
  const box = sandbox();
  await box.run("safe-exec", ["--confine", "git --version; install --version; pnpm --version"]);
  const made = ["../.cargo", "../.bun", "../.local/share/pnpm/store"].map((path) => box.exists(path));
  expect(made).toEqual([false, false, true]);
});
