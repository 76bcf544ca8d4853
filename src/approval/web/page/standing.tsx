// The standing approvals, each of which can be revoked.
import { useState } from "preact/hooks";
import { duration } from "../../../platform/time.js";
import type { StandingList } from "../protocol.js";
import { useAnswer } from "./answer.js";
import { post } from "./api.js";
import { DecidingButton } from "./deciding.js";
import { useChords, useNow, useSettled } from "./hooks.js";
import type { Connection } from "./live.js";
import { Alert, Blank, Fields, Problems } from "./parts.js";
import { Scroller } from "./scroller.js";

export function StandingView({ logVersion, link, skew }: Connection) {
  const now = useNow(skew);
  const [last, setLast] = useState<{ turn: number; report?: string; refusal?: string }>({ turn: 0 });
  const [busy, setBusy] = useState(false);
  const { answer: list, failure } = useAnswer<StandingList>("standing", {}, [logVersion, link, last.turn]);
  const entries = list?.entries ?? [];
  // A second click must not reach the entry that has moved up under the pointer.
  const ready = useSettled(`${entries.map(({ id }) => id)} ${last.turn} ${link}`) && link === "live" && !busy;

  const revoke = async (id?: string) => {
    if (!ready || !id) return;
    setBusy(true);
    const news = await post<{ report: string[] }>("revoke", { id }).then(
      ({ report }) => ({ report: report.join(" ") }),
      ({ message }: Error) => ({ refusal: message }),
    );
    setLast({ ...news, turn: last.turn + 1 });
    setBusy(false);
  };
  useChords({ g: () => revoke(document.activeElement?.closest<HTMLElement>("[data-id]")?.dataset.id) });

  return (
    <main>
      <Scroller class="sheet" label="Standing approvals">
        <div class="intro">
          <h2>Standing approvals</h2>
          <p class="quiet" role="status">
            {last.report ?? "These run unasked until they end. Revoke one to be asked again."}
          </p>
        </div>
        <Alert>{last.refusal ?? (link === "live" && failure)}</Alert>
        <Problems problems={list?.problems} />
        {entries.map(({ id, title, expiresAt, rows }) => (
          <div key={id} class="panel standing" data-id={id}>
            <h3 id={id}>
              {title} <span>{duration(expiresAt - now)} left</span>
            </h3>
            <Fields rows={{ ...rows, Id: id }} />
            <DecidingButton chord="G" aria-describedby={id} disabled={!ready} onClick={() => revoke(id)}>
              Revoke
            </DecidingButton>
          </div>
        ))}
        {list && entries.length === 0 && (
          <Blank title="No standing approvals">
            <p>Approving with “Always this command” or “Always this rule” makes one.</p>
          </Blank>
        )}
      </Scroller>
    </main>
  );
}
