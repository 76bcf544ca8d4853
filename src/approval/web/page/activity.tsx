// The log: filters, the chart, the sessions and the timeline.
import { useState } from "preact/hooks";
import { RISKS, type Risk } from "../../../model/risk.js";
import { counted } from "../../../platform/display.js";
import { type Activity, STATUS_FILTERS } from "../protocol.js";
import { useAnswer } from "./answer.js";
import { Chart } from "./chart.js";
import { PeriodPicker, Search } from "./filters.js";
import { useNow } from "./hooks.js";
import type { Connection } from "./live.js";
import { Alert, ago, Blank, Damaged, More, sessionName } from "./parts.js";
import { axisOf, momentOf, PERIODS } from "./periods.js";
import type { Placed } from "./place.js";
import { Scroller } from "./scroller.js";
import { Timeline } from "./timeline.js";

const FIRST_ROWS = 100;
/** The period's start moves on so often. */
const START_SECONDS = 10;
const NO_FILTER = { levels: undefined, status: undefined, session: undefined, text: undefined };

function Totals({ totals, place, go }: Placed & { totals: Activity["levels"] }) {
  const isOn = (risk: Risk) => place.levels?.includes(risk) ?? false;
  const toggle = (risk: Risk) => {
    const levels = RISKS.filter((each) => (each === risk) !== isOn(each));
    go({ levels: levels.length ? levels : undefined });
  };
  return (
    <fieldset class="totals" aria-label="Levels">
      {RISKS.map((risk) => (
        <button key={risk} type="button" class={risk} aria-pressed={isOn(risk)} onClick={() => toggle(risk)}>
          <span>{risk.toUpperCase()}</span> <strong>{totals[risk].toLocaleString("en-US")}</strong>
        </button>
      ))}
    </fieldset>
  );
}

function Sessions({ sessions, now, place, go }: Placed & { sessions: Activity["sessions"]; now: number }) {
  return (
    <nav class="sessions" aria-label="Sessions">
      <button type="button" aria-pressed={place.session === undefined} onClick={() => go({ session: undefined })}>
        All sessions
      </button>
      {sessions.map(({ name, agent, count, held, lastAt }) => (
        <button key={name} type="button" aria-pressed={place.session === name} onClick={() => go({ session: name })}>
          <bdi title={name}>{name && agent ? `${agent} · ${name}` : sessionName(name)}</bdi>
          <small>
            {counted(count, "record")}
            {held > 0 && ` · ${held} held`} · {ago(lastAt, now)}
          </small>
        </button>
      ))}
    </nav>
  );
}

export function ActivityView({ logVersion, link, skew, place, go }: Connection & Placed) {
  const now = useNow(skew);
  const { period, levels, status, session, text } = place;
  const filter = { levels, status, session, text };
  const [limit, setLimit] = useState(FIRST_ROWS);
  const since = Math.floor(now / START_SECONDS) * START_SECONDS - PERIODS[period].seconds;
  const ask = { ...axisOf(period, now), ...filter, since, limit };
  const { answer: activity, query, failure } = useAnswer<Activity, typeof ask>("activity", ask, [logVersion, link]);
  const isFiltered = Object.values(filter).some((value) => value !== undefined);

  return (
    <main>
      <Scroller class="activity" label="Activity">
        <div class="filters">
          <PeriodPicker place={place} go={go} />
          <Search hint="Command, folder or session" value={text} onInput={(typed) => go({ text: typed })} />
          <select
            aria-label="Outcome"
            value={status ?? ""}
            onChange={(event) => go({ status: event.currentTarget.value || undefined })}
          >
            <option value="">any outcome</option>
            {STATUS_FILTERS.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </div>
        <Alert>{link === "live" && failure}</Alert>
        {!activity && !failure && <p class="quiet">Reading the log…</p>}
        {activity && query && (
          <>
            <div class="panel overview">
              <Totals totals={activity.levels} place={place} go={go} />
              <Chart bars={activity.bars} axis={query} />
              {activity.readSince && (
                <p class="notice">
                  The log is large, so this covers only the time since {momentOf(activity.readSince)}.{" "}
                  <code>safe-exec audit</code> reads all of it.
                </p>
              )}
              <Damaged lines={activity.damagedLines} />
            </div>
            <Sessions sessions={activity.sessions} now={now} place={place} go={go} />
            <div class="panel rows">
              {activity.matches > 0 ? (
                <Timeline rows={activity.rows} />
              ) : isFiltered ? (
                <Blank title="Nothing matches">
                  <button type="button" onClick={() => go(NO_FILTER)}>
                    Clear the filters
                  </button>
                </Blank>
              ) : (
                <Blank title="Nothing was logged in this period">
                  <p>Every command that passes through safe-exec appears here.</p>
                </Blank>
              )}
              <More shown={activity.rows.length} of={activity.matches} onMore={setLimit} />
            </div>
          </>
        )}
      </Scroller>
    </main>
  );
}
