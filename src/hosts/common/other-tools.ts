// A call of a tool that is neither a shell nor a file tool, such as one of an MCP server.
import type { ToolAction } from "../../model/action.js";

/** Paths, names and short queries fit. A longer text is likely a file's content, which the log does not hold. */
const MAX_VALUE_LENGTH = 200;
const MAX_SHOWN_LENGTH = 2000;

/** The rendering may leave things out. `content` does not, and it is what a person sees and approves. */
export function otherTool(tool: string, input: Record<string, unknown>): ToolAction & { content: string } {
  const shown = JSON.stringify(input, (_key, value) =>
    typeof value === "string" && value.length > MAX_VALUE_LENGTH ? `(${value.length} characters)` : value,
  );
  const command = `${tool} ${shown.length > MAX_SHOWN_LENGTH ? `(${shown.length} characters of arguments)` : shown}`;
  return { kind: "tool", tool, arguments: input, command, content: JSON.stringify(input, null, 2) };
}
