import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useKeys } from "./hooks.js";
import { scrollerOf } from "./reading.js";

const LINE_PIXELS = 48;

/** The part of a view that the arrows and the page keys scroll, wherever the focus is. A view has one. */
export function Scroller(props: { class: string; label: string; children: ComponentChildren }) {
  const ref = useRef<HTMLElement>(null);
  const scroll = (lines: number, pages: number) => () => {
    const content = ref.current?.firstElementChild;
    const scroller = content && scrollerOf(content);
    scroller?.scrollBy(0, lines * LINE_PIXELS + pages * (scroller.clientHeight - LINE_PIXELS));
  };
  useKeys({ ArrowUp: scroll(-1, 0), ArrowDown: scroll(1, 0), PageUp: scroll(0, -1), PageDown: scroll(0, 1) });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a screen reader reaches what scrolls by the focus
    <section ref={ref} class={props.class} aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}
