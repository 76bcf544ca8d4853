// A call of a host's file tool is shown and logged as the command that would do the same. Stored requests and standing
// approvals are found by these words, so they may not change.
import type { FileAction, FileOperation } from "../../model/action.js";
import { quoteAsStored } from "../../platform/quote.js";

const VERBS = { read: "cat", search: "grep", write: "tee", edit: "patch", delete: "rm", move: "mv" };
export const SEPARATOR = "; ";

export function wordsOf(operation: FileOperation): [string, ...string[]] {
  const verb = VERBS[operation.action];
  if (operation.action === "move") return [verb, operation.path, operation.to];
  return operation.action === "search" ? [verb, "PATTERN", operation.path] : [verb, operation.path];
}

export function render(operation: FileOperation): string {
  const text = quoteAsStored(wordsOf(operation));
  return operation.action === "search" && operation.glob ? `${text}/${operation.glob}` : text;
}

export function fileAction(tool: string, operations: FileOperation[]): FileAction {
  return { kind: "file", tool, operations, command: operations.map(render).join(SEPARATOR) };
}
