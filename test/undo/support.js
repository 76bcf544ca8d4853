// Takes commands through the real gate and approval in this process. They run for real, inside the sandbox only.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { expect } from "vitest";
import { approve } from "../../src/approval/service/approve.js";
import { carryOut } from "../../src/approval/service/carry-out.js";
import { review } from "../../src/approval/service/review.js";
import { rate } from "../../src/core/judge/rate.js";
import { loadSettings } from "../../src/core/settings/load.js";
import { guard } from "../../src/hosts/common/guard.js";
import { impactOf } from "../../src/recovery/impact/index.js";
import { planRestoration, restore } from "../../src/recovery/undo/restore.js";
import { queueSandbox } from "../support/requests.js";

/** Far more than any of these trees needs, so that a busy machine changes no answer. */
const UNHURRIED_MS = 60_000;

/** Everything about a tree that undo must bring back, by raw name. */
export function picture(root, skip = []) {
  const rows = {};
  const visit = (name) => {
    const path = Buffer.from(`${root}/${name}`, "latin1");
    const stats = fs.lstatSync(path);
    const mode = (stats.mode & 0o7777).toString(8);
    if (stats.isSymbolicLink()) rows[name] = `-> ${fs.readlinkSync(path, "latin1")}`;
    else if (stats.isFile()) {
      rows[name] =
        `${mode} ${Math.round(stats.mtimeMs / 1000)} ${createHash("sha1").update(fs.readFileSync(path)).digest("hex")}`;
    } else {
      rows[name] = `${mode} folder`;
      for (const each of fs.readdirSync(path, "latin1")) if (!skip.includes(each)) visit(`${name}/${each}`);
    }
  };
  visit(".");
  return rows;
}

export function undoSandbox() {
  const box = queueSandbox();
  box.write(`${box.home}/.gitconfig`, "[user]\nname = user\nemail = user@example.com\n[init]\ndefaultBranch = main\n");
  const { env, work: cwd } = box;
  const place = { cwd, env };
  const settings = () => loadSettings(env, cwd);
  const sh = (script) => execFileSync("/bin/bash", ["-ec", script], { cwd, env, encoding: "utf8", stdio: "pipe" });
  const ask = (command, runBy = "requester", more = {}) =>
    guard({
      command,
      cwd,
      env,
      hostEnv: env,
      requester: { via: runBy === "host" ? "hook" : "wrapper" },
      runBy,
      ...more,
    });

  /** Holds a command and says yes to what the screen would show. `meanwhile` runs between the two. */
  async function approved(command, { runBy, meanwhile } = {}) {
    const { kind, queue, entry } = await ask(command, runBy);
    expect(kind).toBe("request");
    const { id } = entry.request;
    const shown = review(queue, id, place);
    const { undo } = impactOf(shown, settings(), UNHURRIED_MS);
    meanwhile?.();
    const answer = await approve(queue, shown, place, { by: "user", undo });
    if (answer.kind === "yours") {
      const { exitCode } = await carryOut(queue, answer.request, shown.subject, { by: "user", onOutput() {} });
      expect(exitCode).toBe(0);
    }
    return id;
  }

  return {
    ...box,
    sh,
    ask,
    approved,
    /** As under a hook: the host runs the command, and does not report its end. */
    async hosted(command) {
      const id = await approved(command, { runBy: "host" });
      expect((await ask(command, "host")).kind).toBe("run");
      sh(command);
      return id;
    },
    current: settings,
    /** Runs nothing. */
    impact(command, more = {}, milliseconds = UNHURRIED_MS) {
      const subject = { command, cwd, env: { ...env, ...more }, input: { kind: "none" } };
      return impactOf({ subject, verdict: rate(subject, settings()) }, settings(), milliseconds);
    },
    /** Returns the names of what was newer. */
    async undo(id, overwrite = false) {
      const plan = planRestoration(settings(), id);
      expect([...plan.problems, ...(await restore(settings(), plan, "user", overwrite)).failures]).toEqual([]);
      const newer = [...plan.files, ...plan.git].filter((step) => step.newer);
      return newer.map(({ entry, what }) => what ?? entry.path.slice(cwd.length + 1));
    },
  };
}
