// Reads a tool call's parameters, which a model wrote, as OpenClaw's own tools do.
import { EXIT, GuardError } from "../../platform/errors.js";
import { isFields } from "../hook/payload.js";
import type { Params } from "./api.js";

/** A call whose parameters cannot be read. It is the model's to mend, unlike a fault. */
export function malformed(message: string): GuardError {
  return new GuardError(EXIT.usage, message);
}

/** The first of `names` that is given, in camel or snake case, exactly as given. */
export function text(params: Params, ...names: string[]): string | undefined {
  for (const name of names) {
    const value = params[name] ?? params[name.replace(/[A-Z]/g, "_$&").toLowerCase()];
    if (typeof value === "string") return value;
    if (value !== undefined && value !== null) throw malformed(`"${name}" must be a string.`);
  }
  return undefined;
}

/** The same for a name or a path: trimmed, and nothing if it is blank. */
export function word(params: Params, ...names: string[]): string | undefined {
  return names.map((name) => text(params, name)?.trim()).find(Boolean);
}

export function list(params: Params, name: string): string[] {
  const value = params[name] ?? [];
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value;
  throw malformed(`"${name}" must be a list of strings.`);
}

/** Every object at any depth, the outermost first. */
export function* objectsIn(value: unknown): Generator<Params> {
  if (isFields(value)) yield value;
  if (typeof value === "object" && value !== null) for (const inner of Object.values(value)) yield* objectsIn(inner);
}
