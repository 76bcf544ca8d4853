// How much of a command and its input has been on the screen.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWindowEvent } from "./hooks.js";

/** For rounding, in pixels. */
const SLACK = 2;
/** A new page repeats so many pixels of the last, so that no line is only ever seen cut in half. */
const OVERLAP = 40;

export interface Reading {
  /** For the element that has to be seen. */
  ref: RefObject<HTMLDivElement | null>;
  isComplete: boolean;
  /** Scrolls to the first part that has not been in sight. */
  readOn(): void;
}

/** The request scrolls, or on a low screen the whole pane does. */
export function scrollerOf(element: Element): Element {
  const parent = element.parentElement;
  if (!parent) return element;
  const scrolls = getComputedStyle(parent).overflowY === "auto" && parent.scrollHeight > parent.clientHeight + SLACK;
  return scrolls ? parent : scrollerOf(parent);
}

/** Counts from the start without a gap, so a jump to the end is no reading. It starts over for a new `seal`. */
export function useReading(seal: string | undefined): Reading {
  const ref = useRef<HTMLDivElement>(null);
  /** The share of the element's height that has been shown. */
  const reached = useRef(0);
  const [read, setRead] = useState<string>();

  const note = () => {
    if (!ref.current) return;
    const { top, height } = ref.current.getBoundingClientRect();
    const sight = scrollerOf(ref.current).getBoundingClientRect();
    if (Math.max(sight.top, 0) - top > reached.current * height + SLACK) return;
    reached.current = Math.max(reached.current, (Math.min(sight.bottom, innerHeight) - top + SLACK) / height);
    if (reached.current >= 1) setRead(seal);
  };
  useLayoutEffect(() => {
    reached.current = 0;
    setRead(undefined);
  }, [seal]);
  useLayoutEffect(note);
  useWindowEvent("scroll", note, { capture: true });
  useWindowEvent("resize", note);

  const readOn = () => {
    if (!ref.current) return;
    const { top, height } = ref.current.getBoundingClientRect();
    const scroller = scrollerOf(ref.current);
    scroller.scrollBy(0, top + reached.current * height - scroller.getBoundingClientRect().top - OVERLAP);
    note();
  };
  return { ref, isComplete: seal !== undefined && read === seal, readOn };
}
