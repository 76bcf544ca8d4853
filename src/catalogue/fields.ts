/** The pieces that the schemas of rules and of settings share. */
import * as v from "valibot";
import { RISKS } from "../model/risk.js";

export function field<T extends v.GenericSchema>(schema: T, description: string) {
  return v.optional(v.pipe(schema, v.description(description)));
}

export const LevelSchema = v.pipe(v.string(), v.toLowerCase(), v.picklist([...RISKS, "deny"]));
