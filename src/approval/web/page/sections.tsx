// The parts of a restore's plan or outcome.
import type { ShownSection } from "../protocol.js";

export const isConflict = ({ kind }: ShownSection) => kind === "doubts" || kind === "problems";

export function Sections({ sections }: { sections: ShownSection[] }) {
  return sections.map(({ kind, text, lines, more }) => (
    <div key={text} class={`section ${kind}`}>
      {lines.length === 0 ? (
        <p>{text}</p>
      ) : (
        <>
          <h3>{text}</h3>
          <ul>
            {lines.map((line, index) => (
              <li key={index}>
                {line.action && <span>{line.action}</span>} <code>{line.text}</code>
              </li>
            ))}
            {more > 0 && <li>and {more.toLocaleString("en-US")} more</li>}
          </ul>
        </>
      )}
    </div>
  ));
}
