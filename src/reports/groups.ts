/** Records that say the same thing, counted as one entry. */
import { RISKS, type Risk } from "../model/risk.js";
import { type StoredRecord, withoutSecrets } from "./read.js";

const MAX_COMMAND_LENGTH = 2000;

/** All but `count` is of the newest record. Text is masked, and not escaped. */
export interface Group {
  count: number;
  /** Unix milliseconds. */
  at: number;
  command?: string;
  cwd?: string;
  risk?: Risk;
  reason?: string;
  requestId?: string;
  step?: string;
  exitCode?: number;
}

export const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

export const textsOf = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);

export function groupOf(stored: StoredRecord, count = 1): Group {
  const { timestamp, command, cwd, risk, reason, requestId, step, exitCode } = withoutSecrets(stored);
  return {
    count,
    at: Date.parse(timestamp),
    command: textOf(command)?.slice(0, MAX_COMMAND_LENGTH),
    cwd: textOf(cwd),
    risk: RISKS.find((each) => each === risk),
    reason: textOf(reason),
    requestId: textOf(requestId),
    step: textOf(step),
    exitCode: typeof exitCode === "number" ? exitCode : undefined,
  };
}

const rank = ({ risk }: Group): number => (risk ? RISKS.indexOf(risk) : -1);

export const mostUrgentFirst = (a: Group, b: Group): number => rank(b) - rank(a) || b.at - a.at;

/** The same command in the same place. */
export const commandKey = ({ command, cwd }: StoredRecord): string => `${textOf(cwd)}\0${textOf(command)}`;

/** `Extra` is what an entry says beyond its record. */
export class Groups<Extra extends object> {
  private readonly found = new Map<string, { record: StoredRecord; extra: Extra; count: number }>();

  add(key: string, record: StoredRecord, extra: Extra): void {
    this.found.set(key, { record, extra, count: (this.found.get(key)?.count ?? 0) + 1 });
  }

  drop(key: string): void {
    this.found.delete(key);
  }

  list(): (Group & Extra)[] {
    const entries = [...this.found.values()].map(({ record, extra, count }) => ({
      ...groupOf(record, count),
      ...extra,
    }));
    return entries.sort(mostUrgentFirst);
  }
}
