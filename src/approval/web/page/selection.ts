// Which request is open.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Card, Receipt } from "../protocol.js";

/** A receipt stays at least this long, even when a new request would take its place. */
const READING_MS = 3000;

/** `isLate`: the person has opened it to answer it late. A request that expires on the screen is never that. */
export interface Selection {
  id?: string;
  isLate?: boolean;
}

/**
 * While the open request can be answered, only the person changes it. A new arrival opens by itself only when nothing
 * can be decided on the screen and nothing is running there.
 */
export function useSelection(cards: Card[], receipts: Receipt[], first: Selection) {
  const [selection, select] = useState(first);
  const { id, isLate } = selection;
  const receipt = receipts.find((each) => each.id === id);
  const isAnswerable = cards.some((card) => card.id === id) || (isLate && (!receipt || receipt.state === "expired"));
  const firstId = cards[0]?.id;
  const wasIdle = useRef(false);
  const shownAt = useRef(0);

  useLayoutEffect(() => {
    shownAt.current = performance.now();
  }, [id, receipt?.state]);
  useLayoutEffect(() => {
    const arrived = wasIdle.current;
    wasIdle.current = !firstId;
    if (!firstId || isAnswerable || receipt?.state === "running" || (id && !arrived)) return;
    if (!id) return select({ id: firstId });
    const timer = setTimeout(() => select({ id: firstId }), shownAt.current + READING_MS - performance.now());
    return () => clearTimeout(timer);
  }, [id, isLate, firstId]);
  return [selection, select] as const;
}

/** Gives the id after or before `id`. From a request that has just left the line, it goes by where that one stood. */
export function useNeighbour(id: string | undefined, waiting: string[], others: string[]) {
  const stood = useRef<{ id?: string; index: number }>({ index: -1 });
  const index = waiting.indexOf(id ?? "");
  if (index >= 0 || stood.current.id !== id) stood.current = { id, index };
  return (by: 1 | -1): string | undefined => {
    const gap = stood.current.index;
    if (index < 0 && gap >= 0 && waiting.length > 0) {
      return by > 0 ? (waiting[gap] ?? waiting.at(-1)) : (waiting[gap - 1] ?? waiting[0]);
    }
    const all = [...waiting, ...others];
    return all[Math.max(0, all.indexOf(id ?? "") + by)];
  };
}
