// An agent's night in a small project, really run through the guard.
import { until } from "../support/sandbox.js";
import { RULES } from "./serve.js";

export const SESSION = "7f3a91be-52c1-4d0e-9b77-0c4e1a6d2f83";
export const AGENT = { CLAUDECODE: "1", SAFE_EXEC_SESSION: SESSION };
export const SECRET = "correct-horse-battery";
export const CART = `export function total(items) {
\tlet sum = 0;
\tfor (const item of items) sum += item.price;
\treturn sum;
}
`;

/** Resolves with the id of a request that has expired, and may be approved late. */
export async function expire({ box, hold }, command, options = { env: AGENT }) {
  box.settings({ rules: RULES, timeout: 1 });
  const id = await hold(command, options);
  await until(() => box.log().some(({ event, requestId }) => event === "expired" && requestId === id));
  box.settings({ rules: RULES });
  return id;
}

export async function night(review) {
  const { box, hold } = review;
  const run = (command, env = AGENT) => box.run("safe-exec", [command], { env });
  const answer = (...args) => box.terminal("safe-exec", args).done;
  box.write("src/cart.js", CART);
  box.write("NOTES.md", "# Notes\n\nShip on Friday.\n");
  box.write("deploy.sh", `export DB_PASSWORD=${SECRET}\n./push staging\n`);
  for (const month of ["jan", "feb", "mar"]) box.write(`data/${month}.csv`, "id,total\n1,19.90\n");

  await run("sed -i 's/item.price/item.price * item.count/' src/cart.js");
  await run("echo 'Totals count quantities.' >> NOTES.md; sed -i s/staging/production/ deploy.sh");
  await run("grep -r 'free shipping' src");
  await answer("approve", await hold("rm -r data", { env: AGENT }), "--yes");
  await answer("reject", await hold("mkfifo pipe", { env: AGENT }), "--reason", "Use a file.");
  await answer("approve", await hold("touch .stamp", { env: AGENT }), "--yes", "--always");
  await run("echo '{}' > report.json", { CODEX_THREAD_ID: "0199c2d4" });
  return { expired: await expire(review, "touch release.lock") };
}
