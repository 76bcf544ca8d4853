/** Where a block of code ends, going by how it is indented. */

/** `start` is the start of its first line. It takes the deeper lines after that, and the one that closes them. */
export function blockEnd(text: string, start: number): number {
  const lines = /^([ \t]*)(\S.*)/gm;
  lines.lastIndex = start;
  const depth = lines.exec(text)?.[1]?.length ?? 0;
  for (let line = lines.exec(text); line; line = lines.exec(text)) {
    const [, indentation = "", rest = ""] = line;
    if (indentation.length > depth || /^([#{)]|rescue\b|ensure\b)/.test(rest)) continue;
    return indentation.length === depth && /^(end\b|\})/.test(rest) ? lines.lastIndex : line.index;
  }
  return text.length;
}
