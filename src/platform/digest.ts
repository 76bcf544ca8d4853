import { sha256 } from "@noble/hashes/sha2";

/** SHA-256 in hex, for small inputs on the harmless path: loading node:crypto takes longer than the rating does. */
export function quickDigest(data: Uint8Array | string): string {
  return Buffer.from(sha256(typeof data === "string" ? Buffer.from(data) : data)).toString("hex");
}
