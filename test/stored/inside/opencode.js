// Puts the tool call on stdin to the installed plugin as OpenCode does, and prints a refusal.
import { readFileSync } from "node:fs";

const source = readFileSync(`${process.env.HOME}/.config/opencode/plugins/safe-exec.js`, "base64");
const { SafeExec } = await import(`data:text/javascript;base64,${source}`);
const { tool, args } = JSON.parse(readFileSync(0, "utf8"));
const hooks = await SafeExec({ directory: process.cwd() });
await hooks["tool.execute.before"]({ tool, sessionID: "opencode" }, { args }).catch(({ message }) => {
  console.log(JSON.stringify({ thrown: message }));
});
