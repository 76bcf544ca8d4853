// Which view is open, and its filters. The tab's session storage keeps them over a reload, and out of the browser's history.
import { useState } from "preact/hooks";
import type { Risk } from "../../../model/risk.js";
import type { Period } from "./periods.js";

export const VIEWS = ["Queue", "Activity", "Digest", "History", "Standing"] as const;

export interface Place {
  view: (typeof VIEWS)[number];
  /** These two hold for every view that has them. The empty session stands for what has none. */
  period: Period;
  session?: string;
  /** The filters of Activity. */
  levels?: Risk[];
  status?: string;
  text?: string;
  /** The search and the open step of History. */
  stepText?: string;
  step?: string;
  /** What the queue is to open. */
  request?: string;
}

export interface Placed {
  place: Place;
  go(change: Partial<Place>): void;
}

const START: Place = { view: "Queue", period: "24 hours" };

export function usePlace(): Placed {
  const [place, setPlace] = useState<Place>(() => ({
    ...START,
    ...JSON.parse(sessionStorage.getItem("place") ?? "{}"),
  }));
  const go = (change: Partial<Place>) =>
    setPlace((before) => {
      const after = { ...before, ...change };
      sessionStorage.setItem("place", JSON.stringify(after));
      return after;
    });
  return { place, go };
}
