// What a host writes to a hook's stdin.
import { readSync } from "node:fs";
import { EXIT, errorCode, GuardError } from "../../platform/errors.js";

const MAX_BYTES = 16 * 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

export type Fields = Record<string, unknown>;

export function badInput(cause: string): GuardError {
  return new GuardError(EXIT.usage, `The hook's input ${cause}.`);
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function fieldsAt(fields: Fields, name: string): Fields {
  const value = fields[name];
  if (isFields(value)) return value;
  throw badInput(`has no object "${name}"`);
}

/** Hosts write an absent value as null, or as an empty string. */
export function optional(fields: Fields, name: string): string | undefined {
  return fields[name] == null ? undefined : required(fields, name) || undefined;
}

export function required(fields: Fields, name: string): string {
  const value = fields[name];
  if (typeof value === "string") return value;
  throw badInput(`has no text "${name}"`);
}

/**
 * A read that blocks cannot be given up, not even by exiting. Opening `process.stdin` makes the descriptor
 * non-blocking, but loads Node's streams, which costs more than rating does. The binding behind it costs nothing.
 */
function unblockStdin(): void {
  try {
    const legacy = process as unknown as { binding(name: string): { Pipe: new (type: 0) => { open(fd: 0): void } } };
    new (legacy.binding("pipe_wrap").Pipe)(0).open(0);
  } catch {
    process.stdin.pause();
  }
}

function readStdin(seconds: number): Buffer {
  unblockStdin();
  const chunks: Buffer[] = [];
  let size = 0;
  let chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const end = process.uptime() + seconds;
  for (;;) {
    try {
      const length = readSync(0, chunk);
      if (length === 0) return Buffer.concat(chunks);
      size += length;
      if (size > MAX_BYTES) throw badInput("is larger than 16 MiB");
      chunks.push(chunk.subarray(0, length));
      chunk = length < chunk.length ? chunk.subarray(length) : Buffer.allocUnsafe(CHUNK_BYTES);
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      if (process.uptime() > end) throw badInput(`did not end within ${seconds} seconds`);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function readPayload(seconds: number): Fields {
  const text = readStdin(seconds).toString().trim();
  if (text === "") throw badInput("is empty");
  let payload: unknown;
  try {
    payload = JSON.parse(text);
  } catch {
    // The parser's own message quotes the input, which may hold a secret.
    throw badInput("is not JSON");
  }
  if (isFields(payload)) return payload;
  throw badInput("is not a JSON object");
}
