// The list of requests, and the one that is open.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card, Late, Receipt } from "../protocol.js";
import { useCurrentInSight, useKeys, useNow } from "./hooks.js";
import type { Connection } from "./live.js";
import { LateRequest, OpenRequest } from "./open-request.js";
import { ago, Blank, countdown, Level, Problems, Status } from "./parts.js";
import type { Placed } from "./place.js";
import { ReceiptView } from "./receipt.js";
import { useNeighbour, useSelection } from "./selection.js";

const idsOf = (items: { id: string }[]) => items.map(({ id }) => id);

function State({ item, now }: { item: Card | Late | Receipt; now: number }) {
  if ("state" in item) return <Status status={item.state} exitCode={item.exitCode} />;
  return (
    <>
      <span class="who">{item.asker}</span>
      <span class="clock">
        {"seal" in item ? countdown(item.expiresAt - now) : `expired ${ago(item.expiresAt, now)}`}
      </span>
    </>
  );
}

export function QueueView({
  queue: { cards, problems },
  receipts,
  link,
  skew,
  place,
  go,
  ...live
}: Connection & Placed) {
  const now = useNow(skew);
  const waiting = cards.filter((card) => !receipts.some((each) => each.id === card.id));
  const late = live.late.filter(({ id }) => !receipts.some((each) => each.id === id && each.state !== "expired"));
  const mayBeLate = (id?: string) => late.some((each) => each.id === id);
  const decided = receipts.filter((each) => !mayBeLate(each.id));

  const chosen = (id?: string) => ({ id, isLate: mayBeLate(id) });
  const [{ id, isLate }, select] = useSelection(cards, receipts, chosen(place.request));
  const open = (other?: string) => other && select(chosen(other));
  const neighbour = useNeighbour(id, idsOf(waiting), idsOf([...late, ...decided]));
  const card = waiting.find((each) => each.id === id);
  const lateId = isLate && mayBeLate(id) ? id : undefined;
  const receipt = receipts.find((each) => each.id === id);
  const next = waiting.find((each) => each.id !== id);
  const list = useRef<HTMLElement>(null);

  useKeys({ j: () => open(neighbour(1)), k: () => open(neighbour(-1)), n: () => open(next?.id) });
  useLayoutEffect(() => go({ request: undefined }), []);
  useCurrentInSight(list, id);

  const item = (each: Card | Late | Receipt) => (
    <li key={each.id}>
      <button type="button" class="item" aria-current={each.id === id} onClick={() => open(each.id)}>
        <Level risk={each.risk} />
        <State item={each} now={now} />
        <code>{each.headline}</code>
      </button>
    </li>
  );

  return (
    <main class="split queue">
      <aside ref={list} aria-label="Requests">
        <h2>Waiting</h2>
        {waiting.length ? <ul aria-label="Waiting">{waiting.map(item)}</ul> : <p class="quiet">None waiting</p>}
        {late.length > 0 && <h2>Expired, and open to a late answer</h2>}
        <ul aria-label="Expired">{late.map(item)}</ul>
        {decided.length > 0 && <h2>Decided</h2>}
        <ul aria-label="Decided">{decided.map(item)}</ul>
        <p class="keys">
          <kbd>j</kbd> <kbd>k</kbd> move · <kbd>1</kbd> to <kbd>5</kbd> views
        </p>
      </aside>
      <div class="pane">
        <Problems problems={problems} />
        {card ? (
          <OpenRequest key={card.id} card={card} now={now} online={link === "live"} />
        ) : lateId ? (
          <LateRequest key={lateId} id={lateId} now={now} online={link === "live"} />
        ) : receipt ? (
          <ReceiptView receipt={receipt} />
        ) : next ? (
          <Blank title="That request has left the queue">
            <p>Activity shows what became of it.</p>
          </Blank>
        ) : (
          <Blank title={link === "live" ? "Nothing is waiting for you" : "The queue is out of reach"}>
            <p>When an agent wants to run something risky, it appears here with what it would destroy.</p>
          </Blank>
        )}
        {!card && !lateId && (next || mayBeLate(id)) && (
          <footer class="bar choices">
            {next && (
              <button type="button" class="primary next" onClick={() => open(next.id)}>
                Next request <kbd>n</kbd>
              </button>
            )}
            {mayBeLate(id) && (
              <button type="button" onClick={() => open(id)}>
                Answer late
              </button>
            )}
          </footer>
        )}
      </div>
    </main>
  );
}
