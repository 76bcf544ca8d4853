// Starts `safe-exec review --web` as a person would, in a sandbox.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { sandbox } from "../support/sandbox.js";

/** These make harmless commands HIGH and CRITICAL, so that the tests may approve them. */
export const RULES = [
  { id: "test.high", risk: "high", reason: "Is held for the test.", program: "touch" },
  { id: "test.critical", risk: "critical", reason: "Is critical for the test.", program: "mkfifo" },
];

export async function startReview(box, args = []) {
  const terminal = box.terminal("safe-exec", ["review", "--web", ...args]);
  await terminal.shows("Ctrl-C");
  const [link, origin, inLink] = /(http:\S+)\/#token=(\S+)/.exec(terminal.output());
  const [, token] = /paste the token: (\S+)/.exec(terminal.output());
  return { terminal, link, origin, inLink, token };
}

export async function serve(settings = {}) {
  const box = sandbox();
  box.settings({ rules: RULES, ...settings });
  return {
    box,
    ...(await startReview(box)),
    /** Resolves with the id of the request. */
    async hold(command, { args = [], ...options } = {}) {
      const { status, stdout, stderr } = await box.run("safe-exec", ["--json", ...args, "--", command], options);
      if (status !== 75) throw new Error(`${command} was not held: ${stdout}${stderr}`);
      return JSON.parse(stdout).requestId;
    },
    /** What a command of the guard prints with `--json`. */
    json: async (...args) => JSON.parse((await box.run("safe-exec", [...args, "--json"])).stdout),
    isAnnounced() {
      const folder = join(box.home, ".openclaw/safe-exec/reviewers");
      return box.exists(folder) && readdirSync(folder).length > 0;
    },
  };
}
