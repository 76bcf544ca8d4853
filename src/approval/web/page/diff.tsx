// One path of a step. A long diff is laid out only as far as the person asks.
import { useState } from "preact/hooks";
import { counted } from "../../../platform/display.js";
import type { FileDiff } from "../protocol.js";

const LINES_AT_ONCE = 200;
const CHARACTERS_AT_ONCE = 20_000;

const KINDS: Record<string, string> = { "+": "added", "-": "removed", "@": "hunk", "\\": "hunk" };

/** The first lines, within `share` times both limits. The last of them may be cut short. */
function startOf(lines: string[][], share: number): { shown: string[]; isWhole: boolean } {
  const text = lines
    .slice(0, share * LINES_AT_ONCE)
    .map((parts) => parts.join("\t"))
    .join("\n");
  const most = share * CHARACTERS_AT_ONCE;
  const shown = (text.length > most ? `${text.slice(0, most)}…` : text).split("\n");
  return { shown, isWhole: text.length <= most && shown.length >= lines.length };
}

export function Diff({ file: { path, words, lines } }: { file: FileDiff }) {
  const [share, setShare] = useState(1);
  const { shown, isWhole } = startOf(lines, share);
  return (
    <div class="diff">
      <h3>
        <code>{path}</code> <bdi>{words}</bdi>
      </h3>
      {lines.length > 0 && (
        <pre>
          {shown.map((line, index) => (
            <span key={index} class={KINDS[line.charAt(0)]}>
              {line}
              {"\n"}
            </span>
          ))}
        </pre>
      )}
      {!isWhole && (
        <p class="more">
          The start of {counted(lines.length, "line")}
          <button type="button" onClick={() => setShare(share * 4)}>
            Show more lines
          </button>
        </p>
      )}
    </div>
  );
}
