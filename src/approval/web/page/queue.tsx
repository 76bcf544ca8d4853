// The list of requests, and the one that is open.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Card, Receipt } from "../protocol.js";
import { Decide } from "./decide.js";
import { useKeys, useNow } from "./hooks.js";
import type { Connection } from "./live.js";
import { Alert, Blank, countdown, Level, Status } from "./parts.js";
import { useReading } from "./reading.js";
import { ReceiptView } from "./receipt.js";
import { RequestView } from "./request.js";

/** A receipt stays at least this long, even when a new request would take its place. */
const READING_MS = 3000;

/**
 * The id of the open request. While that one is pending, only the person changes it. A new arrival opens by itself
 * only when nothing can be decided on the screen and nothing is running there.
 */
function useSelection(cards: Card[], receipts: Receipt[]) {
  const [id, select] = useState<string>();
  const isPending = cards.some((card) => card.id === id);
  const receipt = receipts.find((each) => each.id === id);
  const firstId = cards[0]?.id;
  const wasIdle = useRef(false);
  const shownAt = useRef(0);

  useLayoutEffect(() => {
    shownAt.current = performance.now();
  }, [id, receipt?.state]);
  useLayoutEffect(() => {
    const arrived = wasIdle.current;
    wasIdle.current = !firstId;
    if (!firstId || isPending || receipt?.state === "running" || (id && !arrived)) return;
    if (!id) return select(firstId);
    const timer = setTimeout(() => select(firstId), shownAt.current + READING_MS - performance.now());
    return () => clearTimeout(timer);
  }, [id, firstId]);
  return [id, select] as const;
}

export function QueueView({ queue: { cards, problems }, receipts, link, skew }: Connection) {
  const now = useNow(skew);
  const [id, select] = useSelection(cards, receipts);
  const waiting = cards.filter((card) => !receipts.some((each) => each.id === card.id));
  const card = waiting.find((each) => each.id === id);
  const receipt = receipts.find((each) => each.id === id);
  const next = waiting.find((each) => each.id !== id);
  const reading = useReading(card?.seal);
  const list = useRef<HTMLElement>(null);

  const step = (by: number) => {
    const items = [...waiting, ...receipts];
    const target = items[Math.max(0, items.findIndex((each) => each.id === id) + by)];
    if (target) select(target.id);
  };
  useKeys({ j: () => step(1), k: () => step(-1), n: () => next && select(next.id) });
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [id]);

  const item = (each: Card | Receipt) => (
    <li key={each.id}>
      <button type="button" class="item" aria-current={each.id === id} onClick={() => select(each.id)}>
        <Level risk={each.risk} />
        {"state" in each ? (
          <Status status={each.state} exitCode={each.exitCode} />
        ) : (
          <>
            <span class="who">{each.asker}</span>
            <span class="clock">{countdown(each.expiresAt - now)}</span>
          </>
        )}
        <code>{each.headline}</code>
      </button>
    </li>
  );

  return (
    <main class="queue">
      <aside ref={list} aria-label="Requests">
        <h2>Waiting</h2>
        {waiting.length ? <ul aria-label="Waiting">{waiting.map(item)}</ul> : <p class="quiet">No requests</p>}
        {receipts.length > 0 && <h2>Decided</h2>}
        <ul aria-label="Decided">{receipts.map(item)}</ul>
        <p class="keys">
          <kbd>j</kbd> <kbd>k</kbd> move · <kbd>1</kbd> queue · <kbd>2</kbd> activity
        </p>
      </aside>
      <section class="pane" aria-label="Open request">
        {problems.map((problem) => (
          <Alert key={problem}>{problem}</Alert>
        ))}
        {card ? (
          <>
            <RequestView key={card.id} card={card} now={now} reading={reading} />
            <Decide key={`decide ${card.id}`} card={card} reading={reading} online={link === "live"} />
          </>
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
        {!card && next && (
          <footer class="bar">
            <button type="button" class="primary next" onClick={() => select(next.id)}>
              Next request <kbd>n</kbd>
            </button>
          </footer>
        )}
      </section>
    </main>
  );
}
