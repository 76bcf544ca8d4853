// A call of a tool that is neither a shell nor a file tool is logged and listed as its name and its arguments in JSON.
import type { ToolAction } from "../../model/action.js";

/** Paths, names and short queries fit. A longer text is likely a file's content, which the log does not hold. */
const MAX_VALUE_LENGTH = 200;
const MAX_SHOWN_LENGTH = 2000;

/** The rendering may leave things out. What is rated, shown to a person and approved is `arguments`. */
export function toolAction(tool: string, given: Record<string, unknown>): ToolAction {
  const shown = JSON.stringify(given, (_key, value) =>
    typeof value === "string" && value.length > MAX_VALUE_LENGTH ? `(${value.length} characters)` : value,
  );
  const command = `${tool} ${shown.length > MAX_SHOWN_LENGTH ? `(${shown.length} characters of arguments)` : shown}`;
  return { kind: "tool", tool, arguments: given, command };
}

/** The arguments as a person is shown them. */
export function argumentsText(action: Pick<ToolAction, "arguments">): string {
  return JSON.stringify(action.arguments, null, 2);
}

/** For masking, which often has only the text of a record. `whole` is the `argumentsText`, if that is at hand. */
export function toolActionIn(rendering: string, whole?: string): ToolAction | undefined {
  const [, tool, shown = ""] = /^([\w.:-]+) (\{".*\}|\(\d+ characters of arguments\))$/s.exec(rendering) ?? [];
  try {
    return tool ? toolActionFrom({ tool, arguments: JSON.parse(whole ?? shown) }) : undefined;
  } catch {
    return undefined;
  }
}

/** For what comes from outside. Throws unless it has a tool's name, and an object or nothing as its arguments. */
export function toolActionFrom({ tool, arguments: given = {} }: { tool?: unknown; arguments?: unknown }): ToolAction {
  if (typeof tool !== "string" || tool.trim() === "") throw new TypeError("The tool has no name.");
  if (typeof given !== "object" || given === null || Array.isArray(given))
    throw new TypeError("The tool's arguments are not a JSON object.");
  return toolAction(tool, { ...given });
}
