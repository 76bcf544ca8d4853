/** A settings file as text and as a syntax tree, which knows where each value stands. */
import { closeSync, constants, existsSync, fstatSync, lstatSync, openSync, readFileSync, readlinkSync } from "node:fs";
import { dirname } from "node:path";
import { findNodeAtLocation, type Node, type ParseError, parseTree, stripComments } from "jsonc-parser";
import { causeOf, EXIT, errorCode, GuardError, isGuardError } from "../../platform/errors.js";

const MAX_BYTES = 1024 * 1024;

export interface SettingsDocument {
  file: string;
  text: string;
  /** As much as could be parsed. A file that is missing, empty or only comments has none. */
  root: Node | undefined;
  syntaxErrors: ParseError[];
}

function unreadable(file: string, cause: string, remedy: string): GuardError {
  return new GuardError(EXIT.badSettings, `Cannot read the settings in ${file}: ${cause}.`, remedy);
}

/** A link to nothing, be it the file or a folder above, means that there are settings and that they are out of reach. */
function isPresent(path: string, file: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) isPresent(dirname(path), file);
  else if (stats.isSymbolicLink() && !existsSync(path)) {
    const cause = `${path === file ? "it" : path} is a link to ${readlinkSync(path)}, which cannot be reached`;
    throw unreadable(file, cause, "Mend the link, or remove it to use the defaults.");
  }
  return stats !== undefined;
}

function readBytes(file: string): Uint8Array | undefined {
  // Most users have no file, and asking is cheaper than building the error of a failed open.
  if (!isPresent(file, file)) return undefined;
  // Without O_NONBLOCK, opening a FIFO waits for a writer.
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw unreadable(file, "it is not a regular file", "Replace it with one, or move it away.");
    if (stats.size > MAX_BYTES) throw unreadable(file, "it is larger than 1 MiB", "Shorten it, or move it away.");
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function readText(file: string): string {
  try {
    const bytes = readBytes(file);
    return bytes ? new TextDecoder("utf-8", { fatal: true }).decode(bytes) : "";
  } catch (error) {
    if (isGuardError(error)) throw error;
    if (errorCode(error) === "ENOTDIR") return "";
    if (errorCode(error) === "ERR_ENCODING_INVALID_ENCODED_DATA") {
      throw unreadable(file, "it is not UTF-8 text", "Save it again with the encoding UTF-8.");
    }
    throw unreadable(file, causeOf(error), "Make it readable, or move it away to use the defaults.");
  }
}

export function readDocument(file: string): SettingsDocument {
  const text = readText(file);
  const syntaxErrors: ParseError[] = [];
  try {
    const root = text
      ? parseTree(text, syntaxErrors, { allowTrailingComma: true, allowEmptyContent: true })
      : undefined;
    return { file, text, root, syntaxErrors };
  } catch {
    // The parser collects its errors; all that it throws is a stack overflow.
    throw unreadable(file, "it is nested too deeply", "Mend it, or move it away to use the defaults.");
  }
}

/** The value of a key, as far as the parser could recover it. */
export function topLevel({ root }: SettingsDocument, key: string): Node | undefined {
  return root && findNodeAtLocation(root, [key]);
}

export function hasSyntaxError({ syntaxErrors }: SettingsDocument): boolean {
  return syntaxErrors.length > 0;
}

/** The first file with the key decides. A typing error elsewhere in a locked file must not unlock it. */
export function isLocked(documents: SettingsDocument[]): boolean {
  for (const document of documents) {
    const node = topLevel(document, "locked");
    if (node) return node.value !== false;
    // A bracket or quote that is left open swallows the keys after it.
    if (hasSyntaxError(document) && /"locked"\s*:\s*true/.test(stripComments(document.text))) return true;
  }
  return false;
}
