// What a host writes to a hook's stdin.
import { read } from "node:fs";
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

/** On a thread of Node's pool, so that timers still fire. `process.stdin` would load more code than rating does. */
function readChunk(into: Buffer): Promise<number> {
  return new Promise((resolve, reject) =>
    read(0, into, 0, into.length, null, (error, length) => {
      if (errorCode(error) === "EAGAIN") setTimeout(() => resolve(readChunk(into)), 1);
      else if (error) reject(error);
      else resolve(length);
    }),
  );
}

async function readStdin(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let size = 0; size <= MAX_BYTES; ) {
    const length = await readChunk(chunk);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(chunk.subarray(0, length)));
    size += length;
  }
  throw badInput("is larger than 16 MiB");
}

/** While this waits, `process.exit` would wait too. */
export async function readPayload(): Promise<Fields> {
  const text = (await readStdin()).toString().trim();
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

/** For a tool's result, which has any shape. */
export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function numberOf(value: unknown): number | undefined {
  return typeof value === "number" ? value : undefined;
}

/** For a result that a host passes on as JSON text. */
export function jsonFields(text: unknown): Fields {
  try {
    return fieldsOf(JSON.parse(String(text)));
  } catch {
    return {};
  }
}
