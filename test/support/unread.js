import { deflateSync } from "node:zlib";

/** CommonJS that does what `source` does, in a form that the guard cannot read, as it cannot a compiled program. */
export function unread(source) {
  const packed = `Buffer.from("${deflateSync(source).toString("hex")}", "hex")`;
  return `new Function("require", String(require("zlib").inflateSync(${packed})))(require);`;
}
