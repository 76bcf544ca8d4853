// The live queue behind a review, in the terminal or in a browser.

import { type Entry, findEntry } from "../../core/requests/state.js";
import { Queue } from "../../core/requests/store.js";
import { sweep } from "../../core/requests/sweep.js";
import { loadOwnSettings, readSettings } from "../../core/settings/load.js";
import { fingerprint } from "../../model/sameness.js";
import { causeOf, EXIT, GuardError, isGuardError } from "../../platform/errors.js";
import { type Impact, impactOf } from "../../recovery/impact/index.js";
import { type Aftermath, actOnYes, type Consent } from "./consent.js";
import { type Disclosure, type Facts, factsOf, storedFacts } from "./facts.js";
import { deciderName } from "./person.js";
import { reject } from "./reject.js";
import { type Place, review } from "./review.js";

const POLL_MS = 250;
/** How old a rating on the screen may get. An approval always rates once more. */
const STALE_MS = 2000;
/** What takes long to work out is kept this many times as long, so that an open review stays light. */
const KEEP_FACTOR = 30;
/** After this long, the remaining requests wait for the next look, and keys get their turn. */
const LOOK_MS = 200;

export interface News {
  /** Requests that were not there before, including those found at the start. */
  arrived: Facts[];
  /** Requests that were decided, here or elsewhere, or have expired. */
  ended: Entry[];
}

interface Kept<T> {
  value: T;
  until: number;
}

interface Card {
  facts: Kept<Disclosure>;
  impact?: Kept<Impact>;
  /** What the impact was worked out for. */
  fingerprint?: string;
}

/** Gives `known` while it is fresh. */
function keep<T>(known: Kept<T> | undefined, work: () => T): Kept<T> {
  const start = performance.now();
  if (known && start < known.until) return known;
  const value = work();
  const end = performance.now();
  return { value, until: end + Math.max(STALE_MS, (end - start) * KEEP_FACTOR) };
}

/** The caller has made sure that a person is there. */
export class Desk {
  /** Why a request is missing from `pending`, or why none can be approved. */
  problems: string[] = [];
  private cards = new Map<string, Card>();
  private onChange?: (news: News) => void;
  private told?: string;

  constructor(private readonly place: Place) {}

  /** In the order of their arrival, with their secrets masked. */
  get pending(): Facts[] {
    return [...this.cards.values()].map(({ facts }) => facts.value.masked);
  }

  /** Nothing, unless the request is pending. */
  disclosure(id: string): Disclosure | undefined {
    return this.cards.get(id)?.facts.value;
  }

  /** Calls `onChange` at once, and again whenever `pending` or `problems` change. Returns the way to stop. */
  watch(onChange: (news: News) => void): () => void {
    this.onChange = onChange;
    this.told = undefined;
    const timer = setInterval(() => this.look(), POLL_MS);
    this.look();
    return () => {
      clearInterval(timer);
      this.onChange = undefined;
    };
  }

  /** Reads the queue now, without waiting for the next turn. */
  look(): void {
    const news = this.refresh();
    const state = JSON.stringify([this.pending, this.problems]);
    if (state === this.told) return;
    this.told = state;
    this.onChange?.(news);
  }

  /** Throws, and nothing runs, unless the request still is what `seal` stood for. */
  async approve(id: string, seal: string, consent: Consent): Promise<Aftermath> {
    const queue = new Queue(loadOwnSettings(this.place.env, this.place.cwd));
    const shown = review(queue, id, this.place);
    const impact = this.cards.get(id)?.impact?.value;
    if (!impact || factsOf(queue, shown, impact).masked.seal !== seal) {
      this.outdate(id);
      throw new GuardError(EXIT.refused, `Request ${id} changed while it was on the screen.`, "Nothing ran.");
    }
    try {
      return await actOnYes(queue, shown, impact, this.place, consent);
    } finally {
      // If it is still pending, the screen may have promised a copy that can no longer be made.
      this.outdate(id);
    }
  }

  /** Throws unless the request is pending. Returns the failure if the rejection could not be logged. */
  reject(id: string, reason?: string): Error | undefined {
    const { settings } = readSettings(this.place.env, this.place.cwd);
    return reject(new Queue(settings), id, deciderName(this.place.env), reason?.trim() || undefined);
  }

  /** Where a request stands, pending or not. Throws if its files are damaged. */
  entry(id: string): Entry | undefined {
    return findEntry(new Queue(readSettings(this.place.env, this.place.cwd).settings), id);
  }

  private outdate(id: string): void {
    const card = this.cards.get(id);
    if (card) this.cards.set(id, { ...card, facts: { ...card.facts, until: 0 }, fingerprint: undefined });
  }

  /** Gives nothing if the request was decided a moment ago. */
  private cardFor(queue: Queue, entry: Entry): Card | undefined {
    const { id } = entry.request;
    const known = this.cards.get(id);
    try {
      const { value: shown, until } = keep(undefined, () => review(queue, id, this.place));
      const print = fingerprint(shown.subject, shown.verdict);
      const impact = keep(known?.fingerprint === print ? known.impact : undefined, () =>
        impactOf(shown, queue.settings),
      );
      return { facts: { value: factsOf(queue, shown, impact.value), until }, impact, fingerprint: print };
    } catch (error) {
      if (isGuardError(error) && error.status === EXIT.refused) return undefined;
      return { facts: keep(undefined, () => storedFacts(entry, this.place, causeOf(error))) };
    }
  }

  /** Renews the cards that are due, new requests first, for as long as one look may take. */
  private cardsFor(queue: Queue, pending: Entry[]): Map<string, Card> {
    const dueAt = ({ request, expiresAt }: Entry) => {
      const facts = this.cards.get(request.id)?.facts;
      return facts?.value.masked.expiresAt === expiresAt ? facts.until : 0;
    };
    const start = performance.now();
    const latest = new Map<string, Card | undefined>(this.cards);
    for (const entry of pending.toSorted((a, b) => dueAt(a) - dueAt(b))) {
      if (dueAt(entry) > start || performance.now() > start + LOOK_MS) break;
      latest.set(entry.request.id, this.cardFor(queue, entry));
    }
    // Those that are already in line keep their places.
    const ids = new Set(pending.map(({ request }) => request.id));
    return new Map([...latest].filter((pair): pair is [string, Card] => ids.has(pair[0]) && pair[1] !== undefined));
  }

  /** One bad request, or bad settings, must neither end the review nor hide another request. */
  private refresh(): News {
    const { settings, problem } = readSettings(this.place.env, this.place.cwd);
    const queue = new Queue(settings);
    const problems: unknown[] = problem ? [problem] : [];
    const attempt = <T>(step: () => T): T | undefined => {
      try {
        return step();
      } catch (error) {
        problems.push(error);
        return undefined;
      }
    };

    const survey = attempt(() => sweep(queue));
    const before = this.cards;
    this.cards = this.cardsFor(queue, survey?.pending ?? []);
    const gone = [...before.keys()].filter((id) => !this.cards.has(id));
    const ended = gone.flatMap((id) => attempt(() => findEntry(queue, id)) ?? []);
    this.problems = [...new Set([...problems, ...(survey?.problems ?? [])].map(causeOf))];
    return {
      arrived: this.pending.filter(({ id }) => !before.has(id)),
      ended: ended.filter(({ state }) => state !== "pending"),
    };
  }
}
