// Preloaded into a real safe-exec process, to kill it just before its Nth write below a folder.
const fs = require("node:fs");

let left = Number(process.env.KILL_AT_WRITE);

for (const call of ["renameSync", "unlinkSync", "rmSync", "rmdirSync", "mkdirSync", "chmodSync"]) {
  const original = fs[call];
  fs[call] = (...args) => {
    if (String(args[0]).startsWith(process.env.KILL_BELOW) && --left === 0) process.kill(process.pid, "SIGKILL");
    return original(...args);
  };
}
