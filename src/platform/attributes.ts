// Extended attributes and ACLs, for which Node has no call.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { debug } from "./debug.js";

const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;

/** Gives one file those of another, and its mode, where there is GNU cp. The content stays. */
export function copyAttributes(from: Buffer, to: Buffer): void {
  if (process.platform !== "linux") return;
  // As descriptors, since an argument must be UTF-8, and cp would follow a link.
  const files: number[] = [];
  try {
    for (const path of [from, to]) files.push(fs.openSync(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK));
    const words = ["--attributes-only", "--preserve=mode,xattr", "/proc/self/fd/3", "/proc/self/fd/4"];
    const { status } = spawnSync("/bin/cp", words, { env: {}, stdio: ["ignore", "ignore", "ignore", ...files] });
    if (status !== 0) debug("could not copy a file's attributes", { status });
  } finally {
    for (const descriptor of files) fs.closeSync(descriptor);
  }
}
