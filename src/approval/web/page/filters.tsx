// The controls that narrow a view.
import { useRef, useState } from "preact/hooks";
import { useKeys } from "./hooks.js";
import { sessionName } from "./parts.js";
import { PERIODS, type Period } from "./periods.js";
import type { Placed } from "./place.js";

export function PeriodPicker({ place, go }: Placed) {
  return (
    <fieldset class="segments" aria-label="Period">
      {(Object.keys(PERIODS) as Period[]).map((period) => (
        <button key={period} type="button" aria-pressed={period === place.period} onClick={() => go({ period })}>
          {period}
        </button>
      ))}
    </fieldset>
  );
}

/** It goes on offering a session that a narrower answer no longer names. */
export function SessionPicker(props: { value?: string; sessions?: string[]; onPick(session?: string): void }) {
  const { value, sessions = [], onPick } = props;
  const known = useRef(new Set<string>()).current;
  for (const each of value === undefined ? sessions : [...sessions, value]) known.add(each);
  const names = [undefined, ...known];
  return (
    <select
      aria-label="Session"
      value={names.indexOf(value)}
      onChange={(event) => onPick(names[event.currentTarget.selectedIndex])}
    >
      {names.map((name, index) => (
        <option key={index} value={index}>
          {name === undefined ? "All sessions" : sessionName(name)}
        </option>
      ))}
    </select>
  );
}

export function Search(props: { hint: string; value?: string; onInput(text?: string): void }) {
  const field = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => field.current?.focus() });
  return (
    <input
      ref={field}
      type="search"
      aria-label="Search"
      placeholder={props.hint}
      maxLength={200}
      value={props.value ?? ""}
      onInput={(event) => props.onInput(event.currentTarget.value || undefined)}
    />
  );
}

/**
 * For a view that reads the history. That closes the steps whose end no host will report, so it must not happen at
 * each record of the log: the step of a command that has only just started would end empty.
 */
export function useRefresh(logVersion: string) {
  const [{ turn, seen }, set] = useState({ turn: 0, seen: logVersion });
  const refresh = () => set((before) => ({ turn: before.turn + 1, seen: logVersion }));
  useKeys({ r: refresh });
  const control = (
    <button type="button" class="refresh" onClick={refresh}>
      Refresh
      {seen !== logVersion && (
        <span class="news" role="img" aria-label="There is newer activity" title="There is newer activity" />
      )}
    </button>
  );
  return { turn, refresh, control };
}
