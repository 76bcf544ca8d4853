// The log's rows, under a heading wherever the session or the day changes.
import type { Row } from "../protocol.js";
import { Fields, Level, Status, sessionName } from "./parts.js";
import { clockOf, dayOf } from "./periods.js";

function Entry({ row: { at, risk, command, status, exitCode, details } }: { row: Row }) {
  return (
    <details>
      <summary>
        <time dateTime={new Date(at * 1000).toISOString()}>{clockOf(at)}</time>
        {risk ? <Level risk={risk} /> : <span />}
        <code>{command}</code>
        <Status status={status} exitCode={exitCode} />
      </summary>
      <Fields rows={details} />
    </details>
  );
}

export function Timeline({ rows }: { rows: Row[] }) {
  const heading = (row?: Row) => row && `${dayOf(row.at)} ${row.agent} ${row.session}`;
  return (
    <ol class="timeline" aria-label="Timeline">
      {rows.map((row, index) => (
        <li key={row.key}>
          {heading(row) !== heading(rows[index - 1]) && (
            <h2>
              <bdi>{[row.agent, sessionName(row.session)].filter(Boolean).join(" · ")}</bdi>{" "}
              <span>{dayOf(row.at)}</span>
            </h2>
          )}
          <Entry row={row} />
        </li>
      ))}
    </ol>
  );
}
