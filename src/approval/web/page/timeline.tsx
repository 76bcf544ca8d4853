// The log's rows, under a heading wherever the session or the day changes.
import type { Row } from "../protocol.js";
import { clockOf, dayOf } from "./chart.js";
import { Field, Level, Status } from "./parts.js";

export const sessionName = (session: string) => session || "No session";

function Entry({ row: { at, risk, command, status, exitCode, details } }: { row: Row }) {
  return (
    <details>
      <summary>
        <time dateTime={new Date(at * 1000).toISOString()}>{clockOf(at)}</time>
        {risk ? <Level risk={risk} /> : <span />}
        <code>{command}</code>
        <Status status={status} exitCode={exitCode} />
      </summary>
      <dl>
        {Object.entries(details).map(([label, text]) => (
          <Field key={label} label={label}>
            {text}
          </Field>
        ))}
      </dl>
    </details>
  );
}

export function Timeline({ rows }: { rows: Row[] }) {
  const heading = (row?: Row) => row && `${dayOf(row.at)} ${row.session}`;
  return (
    <ol class="timeline" aria-label="Timeline">
      {rows.map((row, index) => (
        <li key={row.key}>
          {heading(row) !== heading(rows[index - 1]) && (
            <h3>
              <bdi>{sessionName(row.session)}</bdi> <span>{dayOf(row.at)}</span>
            </h3>
          )}
          <Entry row={row} />
        </li>
      ))}
    </ol>
  );
}
