// The log: filters, the chart, the sessions and the timeline.
import { useEffect, useRef, useState } from "preact/hooks";
import { RISKS, type Risk } from "../../../model/risk.js";
import { counted } from "../../../platform/display.js";
import { type Activity, MAX_ROWS_SHOWN, STATUS_FILTERS } from "../protocol.js";
import { post } from "./api.js";
import { type Axis, axisOf, Chart, clockOf, dayOf, PERIODS } from "./chart.js";
import { useKeys, useNow } from "./hooks.js";
import type { Connection } from "./live.js";
import { Alert, ago, Blank } from "./parts.js";
import { sessionName, Timeline } from "./timeline.js";

const PAGE = 100;
const TYPING_MS = 80;

interface Filter {
  levels?: Risk[];
  status?: string;
  session?: string;
  text?: string;
}

/** Asks again whenever the query or `version` changes. A late answer to an earlier question is dropped. */
function useActivity(axis: Axis, query: object, version: string) {
  const [state, setState] = useState<{ activity?: Activity & { axis: Axis }; failure?: string }>({});
  const asked = useRef(0);
  const answered = useRef(0);
  useEffect(() => {
    const timer = setTimeout(async () => {
      const turn = ++asked.current;
      const answer = await post<Activity>("activity", { ...axis, ...query }).then(
        (activity) => ({ activity: { ...activity, axis }, failure: undefined }),
        (error: Error) => ({ failure: error.message }),
      );
      if (turn < answered.current) return;
      answered.current = turn;
      setState((before) => ({ ...before, ...answer }));
    }, TYPING_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify([axis, query]), version]);
  return state;
}

export function ActivityView({ logVersion, link, skew }: Connection) {
  const now = useNow(skew);
  const [period, setPeriod] = useState(PERIODS["24 hours"]);
  const [filter, setFilter] = useState<Filter>({});
  const [limit, setLimit] = useState(PAGE);
  const { activity, failure } = useActivity(axisOf(period, now), { ...filter, limit }, `${logVersion} ${link}`);
  const search = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => search.current?.focus() });

  const narrow = (change: Filter) => {
    setFilter({ ...filter, ...change });
    setLimit(PAGE);
  };
  const toggle = (risk: Risk) => {
    const levels = RISKS.filter((each) => (each === risk) !== (filter.levels?.includes(each) ?? false));
    narrow({ levels: levels.length ? levels : undefined });
  };
  const isFiltered = Object.values(filter).some((value) => value !== undefined);

  return (
    <main class="activity">
      <div class="filters">
        <fieldset class="segments" aria-label="Period">
          {Object.entries(PERIODS).map(([name, each]) => (
            <button key={name} type="button" aria-pressed={each === period} onClick={() => setPeriod(each)}>
              {name}
            </button>
          ))}
        </fieldset>
        <input
          ref={search}
          type="search"
          aria-label="Search"
          placeholder="Search the log"
          maxLength={200}
          value={filter.text ?? ""}
          onInput={(event) => narrow({ text: event.currentTarget.value || undefined })}
        />
        <select
          aria-label="Outcome"
          value={filter.status ?? ""}
          onChange={(event) => narrow({ status: event.currentTarget.value || undefined })}
        >
          <option value="">any outcome</option>
          {STATUS_FILTERS.map((status) => (
            <option key={status}>{status}</option>
          ))}
        </select>
      </div>
      <Alert>{link === "live" && failure}</Alert>
      {!activity && !failure && <p class="quiet">Reading the log…</p>}
      {activity && (
        <>
          <section class="panel overview">
            <fieldset class="totals" aria-label="Levels">
              {RISKS.map((risk) => (
                <button
                  key={risk}
                  type="button"
                  class={risk}
                  aria-pressed={filter.levels?.includes(risk) ?? false}
                  onClick={() => toggle(risk)}
                >
                  <span>{risk.toUpperCase()}</span> <strong>{activity.levels[risk].toLocaleString("en-US")}</strong>
                </button>
              ))}
            </fieldset>
            <Chart bars={activity.bars} axis={activity.axis} />
            {activity.readSince && (
              <p class="notice">
                The log is large, so this covers only the time since {dayOf(activity.readSince)},{" "}
                {clockOf(activity.readSince)}. <code>safe-exec audit</code> reads all of it.
              </p>
            )}
            {activity.damagedLines > 0 && (
              <p class="notice">
                This leaves out {counted(activity.damagedLines, "damaged line")} of the log.{" "}
                <code>safe-exec audit verify</code> says where.
              </p>
            )}
          </section>
          <nav class="sessions" aria-label="Sessions">
            <button
              type="button"
              aria-pressed={filter.session === undefined}
              onClick={() => narrow({ session: undefined })}
            >
              All sessions
            </button>
            {activity.sessions.map(({ name, count, held, lastAt }) => (
              <button
                key={name}
                type="button"
                aria-pressed={filter.session === name}
                onClick={() => narrow({ session: name })}
              >
                <bdi title={name}>{sessionName(name)}</bdi>
                <small>
                  {counted(count, "record")}
                  {held > 0 && ` · ${held} held`} · {ago(lastAt, now)}
                </small>
              </button>
            ))}
          </nav>
          <section class="panel rows">
            {activity.matches === 0 ? (
              <Blank title={isFiltered ? "Nothing matches" : "Nothing was logged in this period"}>
                {isFiltered ? (
                  <button type="button" onClick={() => setFilter({})}>
                    Clear the filters
                  </button>
                ) : (
                  <p>Every command that passes through safe-exec appears here.</p>
                )}
              </Blank>
            ) : (
              <Timeline rows={activity.rows} />
            )}
            {activity.matches > activity.rows.length && (
              <p class="more">
                The newest {activity.rows.length} of {counted(activity.matches, "record")}
                {limit < MAX_ROWS_SHOWN && (
                  <button type="button" onClick={() => setLimit(Math.min(MAX_ROWS_SHOWN, limit * 2))}>
                    Show more
                  </button>
                )}
              </p>
            )}
          </section>
        </>
      )}
    </main>
  );
}
