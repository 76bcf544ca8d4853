// The list of steps, and the step or the plan that is open.
import { useRef, useState } from "preact/hooks";
import type { StepList, StepRow, Target } from "../protocol.js";
import { useAnswer } from "./answer.js";
import { Search, SessionPicker, useRefresh } from "./filters.js";
import { useCurrentInSight, useKeys, useNow } from "./hooks.js";
import type { Connection } from "./live.js";
import { Alert, ago, Blank, More, Problems } from "./parts.js";
import type { Placed } from "./place.js";
import { StepView } from "./step.js";
import { UndoView } from "./undo.js";

const FIRST_ROWS = 50;

function Item({ row, isOpen, now, onOpen }: { row: StepRow; isOpen: boolean; now: number; onOpen(): void }) {
  return (
    <li>
      <button type="button" class="item" aria-current={isOpen} onClick={onOpen}>
        <span class="clock">{ago(row.at, now)}</span>
        <bdi class="who">{row.session}</bdi>
        {row.undone && <span class="status">undone</span>}
        <code>{row.headline}</code>
        <bdi class="summary">{row.summary}</bdi>
      </button>
    </li>
  );
}

export function HistoryView({ place: { session, stepText, step }, go, logVersion, link, skew }: Connection & Placed) {
  const now = useNow(skew);
  const [limit, setLimit] = useState(FIRST_ROWS);
  const [target, setTarget] = useState<Target>();
  const { turn, refresh, control } = useRefresh(logVersion);
  const { answer: list, failure, isStale } = useAnswer<StepList>("steps", { session, text: stepText, limit }, turn);
  const rows = list?.rows ?? [];
  const aside = useRef<HTMLElement>(null);

  const open = (id?: string) => {
    setTarget(undefined);
    go({ step: id });
  };
  const move = (by: number) => {
    const next = rows[Math.max(0, rows.findIndex(({ id }) => id === step) + by)];
    if (next) open(next.id);
  };
  const pick = (picked?: string) => {
    setTarget(undefined);
    go({ session: picked, step: undefined });
  };
  useKeys({ j: () => move(1), k: () => move(-1) });
  useCurrentInSight(aside, step);

  return (
    <main class={step || target ? "split history opened" : "split history"} aria-busy={isStale}>
      <aside ref={aside} aria-label="Steps">
        <div class="filters">
          <Search hint="Command, path or session" value={stepText} onInput={(text) => go({ stepText: text })} />
          <SessionPicker value={session} sessions={list?.sessions} onPick={pick} />
          {control}
          {session && list?.sessions.includes(session) && (
            <button type="button" class="wide" onClick={() => setTarget({ session })}>
              Undo this session…
            </button>
          )}
        </div>
        <Alert>{failure}</Alert>
        <Problems problems={list?.problems} />
        {!list && !failure && <p class="quiet">Reading the history…</p>}
        {list?.matches === 0 && (
          <p class="quiet">{session !== undefined || stepText ? "No step matches." : "There is nothing to undo."}</p>
        )}
        <ul aria-label="Steps">
          {rows.map((row) => (
            <Item key={row.id} row={row} isOpen={row.id === step} now={now} onOpen={() => open(row.id)} />
          ))}
        </ul>
        <More shown={rows.length} of={list?.matches ?? 0} onMore={setLimit} />
      </aside>
      <div class="pane">
        {target ? (
          <UndoView
            key={JSON.stringify(target)}
            target={target}
            online={link === "live"}
            onRestored={refresh}
            onLeave={(id = step) => open(id)}
          />
        ) : step ? (
          <StepView
            key={step}
            id={step}
            isUndone={rows.some(({ id, undone }) => id === step && undone)}
            onUndo={() => setTarget({ id: step })}
            onLeave={() => open()}
          />
        ) : (
          <Blank title="What changed, and the way back">
            <p>Open a step to see its diff and to undo it. To undo a whole session, choose it first.</p>
          </Blank>
        )}
      </div>
    </main>
  );
}
