import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Listens on the window, always with the newest `handler`. */
export function useWindowEvent<E extends Event>(
  name: string,
  handler: (event: E) => void,
  options?: EventListenerOptions,
): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: Event) => latest.current(event as E);
    addEventListener(name, listener, options);
    return () => removeEventListener(name, listener, options);
  }, [name]);
}

export const isField = (target: unknown) =>
  target instanceof Element && target.matches("input:not([type=radio]), select");

/** A field can go, with its request, in the middle of a sentence. The rest of the sentence must not become commands. */
let composing = false;
addEventListener("input", ({ target }) => {
  composing = isField(target);
});
addEventListener("pointerdown", () => {
  composing = false;
});
addEventListener("keydown", ({ key, target }) => {
  if (["Enter", "Escape", "Tab"].includes(key)) composing = false;
  if (key === "Escape" && target instanceof HTMLElement) target.blur();
});

/** Single keys, except while the person is typing text. */
export function useKeys(actions: Record<string, () => void>): void {
  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (composing || isField(target) || ctrlKey || metaKey || altKey || !Object.hasOwn(actions, key)) return;
    // Among radio buttons the arrows choose, and in a command's output they scroll that.
    if (key.startsWith("Arrow") && target instanceof Element && target.matches("input, pre")) return;
    event.preventDefault();
    actions[key]?.();
  });
}

/** Letters with Ctrl, which type nothing, so that no text meant for another window holds them. A held key counts once. */
export function useChords(actions: Record<string, () => void>): void {
  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    const { key, code, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
    // AltGr, which does type, reports itself as Ctrl and Alt.
    if (!ctrlKey || metaKey || altKey || shiftKey) return;
    // A layout without Latin letters goes by the place of the key.
    const letter = (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
    if (!Object.hasOwn(actions, letter)) return;
    event.preventDefault();
    composing = false;
    if (!repeat) actions[letter]?.();
  });
}

/** Scrolls a list to its open item whenever that is another. */
export function useCurrentInSight(list: RefObject<HTMLElement | null>, id: string | undefined): void {
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [id]);
}

/** The server's time in Unix seconds, renewed every second. */
export function useNow(skew: number): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return Date.now() / 1000 + skew;
}

const SETTLE_MS = 800;

/**
 * False until `subject` has been in view for a moment in which nothing was pressed. Whatever a person began
 * before they could have seen it, and any run of clicks or keys that follows on, ends inside that moment.
 */
export function useSettled(subject: string): boolean {
  const [seen, setSeen] = useState<string>();
  const settled = seen === subject;
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const restart = () => {
    clearTimeout(timer.current);
    setSeen(undefined);
    timer.current = setTimeout(() => setSeen(document.hidden ? undefined : subject), SETTLE_MS);
  };
  useLayoutEffect(() => {
    restart();
    return () => clearTimeout(timer.current);
  }, [subject]);
  const prolong = () => settled || restart();
  useWindowEvent("keydown", prolong);
  useWindowEvent("pointerdown", prolong);
  useWindowEvent("visibilitychange", restart);
  useWindowEvent("focus", restart);
  return settled;
}
