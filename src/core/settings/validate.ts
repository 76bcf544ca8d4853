import { getNodeValue } from "jsonc-parser";
import * as v from "valibot";
import { asSettings } from "../../model/original.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import type { SettingsDocument } from "./document.js";
import { repeatedKeys, schemaProblems, settingsError, syntaxProblem } from "./problems.js";
import { TimeoutSchema } from "./schema.js";

/** The file's content, or an error that names each fault and its place. */
export function validate<T extends v.GenericSchema>(document: SettingsDocument, schema: T): Partial<v.InferOutput<T>> {
  const { root, syntaxErrors } = document;
  // Syntax errors after the first are mostly its echoes.
  if (syntaxErrors[0]) throw settingsError(document, [syntaxProblem(document, syntaxErrors[0])]);
  if (!root) return {};

  const content: unknown = getNodeValue(root);
  const result = v.safeParse(schema, asSettings(content));
  const problems = [...repeatedKeys(root), ...schemaProblems(root, schema, result.issues ?? [])];
  if (problems.length) throw settingsError(document, problems);
  return result.output as Partial<v.InferOutput<T>>;
}

export function timeoutFrom(value: string): number {
  const { issues, output } = v.safeParse(TimeoutSchema, Number(value));
  if (!issues) return output;
  throw new GuardError(
    EXIT.badSettings,
    `SAFE_EXEC_TIMEOUT ${issues[0].message}, not ${JSON.stringify(value)}.`,
    "Correct it or unset it.",
  );
}
