// Records real changes as steps and takes them back, all in this process and inside a scratch home.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { propose, restore } from "../../src/recovery/restore/restore.js";
import { pathsFor, readHistory } from "../../src/recovery/restore/select.js";
import { project } from "../history/support.js";
import { queueSandbox } from "../support/requests.js";

/** Everything about a tree that undo must bring back, by raw name. */
export function picture(root, skip = []) {
  const rows = {};
  const visit = (name) => {
    const path = Buffer.from(`${root}/${name}`, "latin1");
    const stats = fs.lstatSync(path);
    const mode = (stats.mode & 0o7777).toString(8);
    if (stats.isSymbolicLink()) rows[name] = `-> ${fs.readlinkSync(path, "latin1")}`;
    else if (stats.isFile()) rows[name] = `${mode} ${createHash("sha1").update(fs.readFileSync(path)).digest("hex")}`;
    else {
      rows[name] = `${mode} folder`;
      for (const each of fs.readdirSync(path, "latin1")) if (!skip.includes(each)) visit(`${name}/${each}`);
    }
  };
  visit(".");
  return rows;
}

export function workspace(files, features) {
  const box = project(files, features);
  box.write("../.gitconfig", "[user]\nname = user\nemail = user@example.com\n[init]\ndefaultBranch = main\n");
  const env = { HOME: box.home, PATH: "/usr/bin:/bin" };
  const sh = (script) =>
    execFileSync("/bin/bash", ["-ec", script], { cwd: box.root, env, encoding: "utf8", stdio: "pipe" });
  const fail = (error) => {
    throw error;
  };
  const history = (withBetween) => readHistory(box.settings, fail, withBetween);
  const said = (remarks) => remarks.map(({ path, why }) => `${path.replace(`${box.root}/`, "")}: ${why}`);

  /** `what` is a step, or a selection. */
  function plan(what) {
    const { id, session, since, only } = what.changes ? { id: what.id } : what;
    return propose(box.settings, history(true), { id, session, since, only: only && pathsFor(only, box.root) });
  }
  function carryOut(proposal, overwrite = false) {
    const { keptAs, failures } = restore(box.settings, proposal, overwrite, { by: "user", cwd: box.root });
    const { doubts, problems, notes } = overwrite ? proposal.forced : proposal.careful;
    return { id: keptAs, doubts: said(doubts), notes: said(notes), failures: said([...problems, ...failures]) };
  }
  const attempt = (what, overwrite) => carryOut(plan(what), overwrite);

  return {
    ...box,
    env,
    sh,
    history,
    plan,
    carryOut,
    attempt,
    /** Runs a script as one step. */
    ran: (script, options) => box.step(() => sh(script), options),
    read: (name) => fs.readFileSync(box.at(name), "utf8"),
    exists: (name) => fs.existsSync(box.at(name)),
    picture: (skip) => picture(box.root, skip),
    /** It must go through without a question. Gives the restore's own step. */
    undo(what, overwrite = false) {
      const { id, doubts, failures } = attempt(what, overwrite);
      expect([...(overwrite ? [] : doubts), ...failures].join("\n")).toBe("");
      return { id };
    },
  };
}

/** The same history, seen through the built command. */
export function withCommand(files) {
  const box = workspace(files, { requireTerminal: false });
  const { run, terminal } = queueSandbox();
  const options = ({ env, ...rest } = {}) => ({ cwd: box.root, ...rest, env: { HOME: box.home, ...env } });
  return {
    ...box,
    cli: (args, more) => run("safe-exec", ["undo", ...args], options(more)),
    person: (args) => terminal("safe-exec", ["undo", ...args], options()),
    log: () => box.read("../.openclaw/safe-exec-audit.log").trim().split("\n").map(JSON.parse),
  };
}

/** Options for `cli`, by which it is killed just before its nth write below a folder. */
export function killedAt(write, folder) {
  const preload = JSON.stringify(fileURLToPath(new URL("./kill-at-write.cjs", import.meta.url)));
  return { env: { NODE_OPTIONS: `--require ${preload}`, KILL_AT_WRITE: String(write), KILL_BELOW: folder } };
}
