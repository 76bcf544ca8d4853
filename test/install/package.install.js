import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { sandbox } from "../support/sandbox.js";

const scratch = mkdtempSync(join(tmpdir(), "safe-exec-install-"));
const repository = join(scratch, "repository");
let tarball;

// `npm run` exports this checkout's own locations, which a user's shell does not have.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_|global_)?prefix)/.test(name)),
);

async function run(cwd, program, ...args) {
  const { stdout, stderr } = await promisify(execFile)(program, args, { cwd, env });
  expect(stderr).not.toMatch(/npm warn/);
  return stdout;
}

// The working tree is committed to a repository of its own, so that uncommitted changes are tested too.
beforeAll(async () => {
  const files = await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter(existsSync)) cpSync(file, join(repository, file));
  await run(repository, "git", "init", "-q");
  await run(repository, "git", "add", "-A");
  await run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Test");
  await run(repository, "npm", "ci", "--no-audit", "--no-fund");
  await run(repository, "npm", "pack", "--pack-destination", scratch);
  tarball = join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith(".tgz")),
  );
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("packing leaves the checkout as it was", async () => {
  expect(await run(repository, "git", "status", "--porcelain")).toBe("");
});

test.each([
  ["a tarball", () => [tarball]],
  // Only `prepare` can build a git dependency, and npm remarks on each that it was not told to allow.
  ["a git URL", () => [`--allow-scripts=git+file://${repository}`, `git+file://${repository}`]],
])("a global install from %s holds, lists, approves and logs", async (_, source) => {
  const box = sandbox();
  const prefix = join(box.root, "prefix");
  mkdirSync(join(prefix, "lib"), { recursive: true });
  await run(box.root, "npm", "install", "--global", "--prefix", prefix, "--no-audit", "--no-fund", ...source());
  const bin = (name) => join(prefix, "bin", name);
  const options = { env: { PATH: `${prefix}/bin:${dirname(process.execPath)}:/usr/bin:/bin` } };
  const target = dirname(box.write(join(box.root, "test/data.txt"), "data\n"));
  box.write("visible.txt", "");

  const harmless = await box.run(bin("safe-exec"), ["ls -la"], options);
  expect(harmless).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("visible.txt") });

  const held = await box.run(bin("safe-exec"), [`rm -rf '${target}'`], options);
  expect(held.status).toBe(75);
  expect(existsSync(target)).toBe(true);
  const [id] = /req_\d+_\d+/.exec(held.stderr);
  for (const name of ["safe-exec-list", "safe-exec-list.sh"]) {
    expect((await box.run(bin(name), [], options)).stdout).toContain(id);
  }

  const approval = box.terminal(bin("safe-exec-approve"), [id], options);
  await approval.shows("y/N");
  approval.type("y\r");
  expect((await approval.done).status).toBe(0);
  expect(existsSync(target)).toBe(false);
  expect(box.log()).toContainEqual(expect.objectContaining({ requestId: id, mode: "user_approved" }));
});

describe("as a dependency", () => {
  const project = join(scratch, "consumer");
  const installed = join(project, "node_modules/safe-exec");

  beforeAll(async () => {
    cpSync("test/install/consumer", project, { recursive: true });
    await run(project, "npm", "install", "--no-audit", "--no-fund", tarball);
  });

  test("it is typed and works through both import and require", async () => {
    await run(project, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "esm.mts", "cjs.cts");
    expect(await run(project, process.execPath, "esm.mjs")).toBe("hold run deny\n");
    expect(await run(project, process.execPath, "cjs.cjs")).toBe("critical\n");
  });

  test("it ships the schemas and the licences of what it bundles", () => {
    const read = (name) => readFileSync(join(installed, "dist", name), "utf8");
    expect(JSON.parse(read("settings.schema.json")).properties).toHaveProperty("scratch");
    expect(JSON.parse(read("project.schema.json")).properties).not.toHaveProperty("scratch");
    for (const name of ["unbash", "valibot", "commander", "pino"]) {
      expect(read("THIRD-PARTY-NOTICES.txt")).toMatch(new RegExp(`^${name} \\d`, "m"));
    }
  });
});
