import type { Value } from "../../model/value.js";
import { value } from "../../model/value.js";
import type { CodeContext } from "../shared/shell.js";
import { addStatement } from "../shared/statements.js";

/** A shell escape or a comment, which take the rest of the line, or one command up to `;`, `&` or `|`. */
const FTP_COMMAND = /[-@]*!([^\n]*)|#[^\n]*|(?=[^\s(])(?:"[^"\n]*"|'[^'\n]*'|[^;&|\n])+/g;

/** The commands of sftp, lftp, ftp and smbclient. */
export function readFtp(context: CodeContext, { text: code }: Value): undefined {
  for (const { 0: command, 1: escaped, index } of code.matchAll(FTP_COMMAND)) {
    context.at(index, index + command.length);
    if (escaped) context.read("shell", value(escaped));
    else if (!command.startsWith("#")) addStatement(context, command.replace(/^[-@]+|["']/g, ""));
  }
}
