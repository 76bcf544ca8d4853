// Gets a person's attention when the page is not in front.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Card } from "../protocol.js";
import { useWindowEvent } from "./hooks.js";

const permission = () => ("Notification" in window ? Notification.permission : "denied");

/** `attentive`: the page is in view, or may raise notifications. `ask` is there while it may ask for that. */
export function useAttention(): { attentive: boolean; ask?: () => void } {
  const [, refresh] = useState({});
  useWindowEvent("visibilitychange", () => refresh({}));
  const ask = () => Notification.requestPermission().then(() => refresh({}));
  return {
    attentive: !document.hidden || permission() === "granted",
    ask: permission() === "default" ? ask : undefined,
  };
}

/** Keeps the title and icon current, and notifies of each new request. */
export function useAlerts(cards: Card[], offline: boolean): void {
  const raised = useRef(new Map<string, Notification | undefined>());
  useEffect(() => {
    const waiting = !offline && cards.length > 0;
    document.title = `${offline ? "Disconnected · " : waiting ? `(${cards.length}) ` : ""}safe-exec review`;
    document.querySelector("link[rel=icon]")?.setAttribute("href", waiting ? "/icon-alert.svg" : "/icon.svg");

    for (const [id, notification] of raised.current) {
      if (cards.some((card) => card.id === id)) continue;
      notification?.close();
      raised.current.delete(id);
    }
    for (const card of cards) if (!raised.current.has(card.id)) raised.current.set(card.id, notify(card));
  }, [cards, offline]);
}

/** It leaves out the command: desktops keep notifications, and show them on a locked screen. */
function notify({ id, risk, asker, findings }: Card): Notification | undefined {
  if (document.hasFocus() || permission() !== "granted") return undefined;
  const title = `${risk.toUpperCase()} request${asker ? ` from ${asker}` : ""}`;
  const notification = new Notification(title, { tag: id, body: findings[0]?.reason, icon: "/icon-alert.svg" });
  notification.onclick = () => focus();
  return notification;
}
