// What happened while the person was away, most urgent first.
import { useState } from "preact/hooks";
import { counted } from "../../../platform/display.js";
import { type DigestPage, type DigestPart, type DigestRow, MAX_ROWS_SHOWN } from "../protocol.js";
import { useAnswer } from "./answer.js";
import { PeriodPicker, SessionPicker, useRefresh } from "./filters.js";
import type { Connection } from "./live.js";
import { Alert, Blank, Damaged, Level, More, Problems } from "./parts.js";
import { momentOf, PERIODS } from "./periods.js";
import type { Place, Placed } from "./place.js";
import { Scroller } from "./scroller.js";

const FIRST_ROWS = 6;

type Props = Connection & Placed;

/** The name of the button that acts on a row, and where it leads. */
function wayOn({ request, step, isStanding }: DigestRow, { queue, late }: Props): [string, Partial<Place>] | undefined {
  if (queue.cards.some(({ id }) => id === request)) return ["Answer", { view: "Queue", request }];
  if (late.some(({ id }) => id === request)) return ["Answer late", { view: "Queue", request }];
  if (step) return ["See step", { view: "History", step, stepText: undefined }];
  return isStanding ? ["See it", { view: "Standing" }] : undefined;
}

function Entry({ row, ...props }: Props & { row: DigestRow }) {
  const { at, risk, change, text, code, note, remedy } = row;
  const [name, where] = wayOn(row, props) ?? [];
  return (
    <li>
      <time dateTime={new Date(at * 1000).toISOString()}>{momentOf(at)}</time>
      {risk ? <Level risk={risk} /> : <span class={`change ${change ?? ""}`}>{change}</span>}
      <p>
        {text ? <bdi>{text}</bdi> : <code>{code}</code>} {note && <bdi class="note">{note}</bdi>}
        {remedy && <code class="note">{remedy}</code>}
      </p>
      {where && (
        <button type="button" aria-label={`${name}: ${text ?? code}`} onClick={() => props.go(where)}>
          {name}
        </button>
      )}
    </li>
  );
}

function Part({ part: { name, title, count, rows }, ...props }: Props & { part: DigestPart }) {
  const [limit, setLimit] = useState(FIRST_ROWS);
  const shown = rows.slice(0, limit);
  return (
    <section class="panel part" data-part={name} aria-label={title}>
      <h2>
        {title} <span>{count.toLocaleString("en-US")}</span>
      </h2>
      <ul>
        {shown.map((row, index) => (
          <Entry key={index} row={row} {...props} />
        ))}
      </ul>
      <More shown={shown.length} of={count} onMore={() => setLimit(limit * 5)} />
    </section>
  );
}

function Figures({ commands: { total, ...fates }, since }: DigestPage) {
  return (
    <section class="panel figures" aria-label="Commands">
      <h2>
        {counted(total, "command")} <span>since {momentOf(since)}</span>
      </h2>
      <dl>
        {Object.entries(fates).map(([fate, count]) => (
          <div key={fate}>
            <dt>{fate}</dt>
            <dd>{count.toLocaleString("en-US")}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function DigestView(props: Props) {
  const { place, go, logVersion } = props;
  const session = place.session || undefined;
  const { turn, control } = useRefresh(logVersion);
  const query = { seconds: PERIODS[place.period].seconds, session, limit: MAX_ROWS_SHOWN };
  const { answer: digest, failure, isStale } = useAnswer<DigestPage>("digest", query, turn);
  return (
    <main aria-busy={isStale}>
      <Scroller class="sheet" label="Digest">
        <div class="filters">
          <PeriodPicker place={place} go={go} />
          <SessionPicker value={session} sessions={digest?.sessions} onPick={(picked) => go({ session: picked })} />
          {control}
        </div>
        <Alert>{failure}</Alert>
        {!digest && !failure && <p class="quiet">Reading the log…</p>}
        {digest && (
          <>
            <Alert>{digest.guard}</Alert>
            <Problems problems={digest.problems} />
            <Damaged lines={digest.damagedLines} />
            <Figures {...digest} />
            {digest.parts.map((part) => (
              <Part key={part.name} part={part} {...props} />
            ))}
            {digest.parts.length === 0 && (
              <Blank title="Nothing needs you">
                <p>Nothing waits, nothing was refused or failed, and no file changed.</p>
              </Blank>
            )}
          </>
        )}
      </Scroller>
    </main>
  );
}
