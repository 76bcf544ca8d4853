// What a route takes in and gives back, in the server and in its workers.

import * as v from "valibot";
import { EXIT, GuardError, isGuardError } from "../../platform/errors.js";
import { inWords } from "../service/desk.js";
import { presentable } from "./cards.js";

export interface Answer {
  status: 200 | 400 | 409 | 413 | 500;
  json: string;
}

export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export function checked<Schema extends v.GenericSchema>(schema: Schema, body: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, body);
  if (success) return output;
  throw new GuardError(EXIT.usage, `Bad ${v.getDotPath(issues[0]) ?? "JSON"}: ${issues[0].message}.`);
}

export const answerWith = (value: unknown, status: Answer["status"] = 200): Answer => ({
  status,
  json: presentable(value),
});

export function failure(error: unknown): Answer {
  const status = !isGuardError(error) ? 500 : error.status === EXIT.usage ? 400 : 409;
  return answerWith({ message: inWords(error) }, status);
}
