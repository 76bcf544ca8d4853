// Preloaded into a hook: the first call of STALL_IN, a function of node:fs, on a path with STALL_AT in it never ends.
const fs = require("node:fs");

const { STALL_IN, STALL_AT, STALL_ONCE_THERE } = process.env;
const real = fs[STALL_IN];
const { existsSync } = fs;
fs[STALL_IN] = (path, ...rest) => {
  const isDue = String(path).includes(STALL_AT) && (!STALL_ONCE_THERE || existsSync(STALL_ONCE_THERE));
  if (isDue) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return real(path, ...rest);
};
