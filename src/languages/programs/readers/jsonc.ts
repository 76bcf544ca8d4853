import { type ParseError, parse } from "jsonc-parser";

/** JSON with comments and trailing commas. Of a damaged text it gives what can be made out. */
export function parseJsonc(text: string): { content: unknown; isWhole: boolean } {
  const errors: ParseError[] = [];
  const content = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  return { content, isWhole: errors.length === 0 };
}
