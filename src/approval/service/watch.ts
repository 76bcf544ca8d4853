// The live queue behind a review, in the terminal or in a browser.

import { type Entry, findEntry } from "../../core/requests/state.js";
import { sweep } from "../../core/requests/sweep.js";
import { causeOf, EXIT, GuardError, isGuardError } from "../../platform/errors.js";
import { blocked, changed } from "./approve.js";
import { Desk, type Front, type Reply, type Shown, type Yes } from "./desk.js";
import { type Disclosure, type Facts, storedFacts } from "./facts.js";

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

interface Card {
  facts: Disclosure;
  /** Missing if the request cannot be rated afresh. */
  shown?: Shown;
  /** When the rating is due again, and when the impact is. */
  until: number;
  impactUntil: number;
}

export class Watch {
  /** Why a request is missing from `pending`, or why none can be approved. */
  problems: string[] = [];
  private cards = new Map<string, Card>();
  /** The expired requests that a person has opened, as they were last shown. */
  private readonly late = new Map<string, Shown>();
  private onChange?: (news: News) => void;
  private told?: string;

  constructor(private readonly front: Front) {}

  /** With the settings as they are now. */
  desk(): Desk {
    return new Desk(this.front);
  }

  /** In the order of their arrival, with their secrets masked. */
  get pending(): Facts[] {
    return [...this.cards.values()].map(({ facts }) => facts.masked);
  }

  /** Rates an expired request afresh, so that `approve` takes it. Throws unless it may be approved late. */
  showLate(id: string): Facts {
    const shown = this.desk().showLate(id);
    this.late.set(id, shown);
    return shown.masked;
  }

  /** Throws unless the request is pending, or has been shown late. */
  disclosure(id: string): Disclosure {
    const facts = this.cards.get(id)?.facts ?? this.late.get(id);
    if (facts) return facts;
    throw new GuardError(EXIT.refused, `Request ${id} is no longer pending.`);
  }

  /** Calls `onChange` at once, and again whenever `pending` or `problems` change. Returns the way to stop. */
  start(onChange: (news: News) => void): () => void {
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
  async approve(id: string, seal: string, yes: Yes): Promise<Reply> {
    const { masked } = this.disclosure(id);
    const shown = this.cards.get(id)?.shown ?? this.late.get(id);
    if (masked.seal !== seal) throw changed(id);
    if (!shown) throw blocked(id, masked.obstacle ?? "");
    try {
      return await this.desk().approve(shown, yes);
    } finally {
      // If it is still pending, it has changed, or the screen promised a copy that can no longer be made.
      const card = this.cards.get(id);
      if (card) card.until = card.impactUntil = 0;
      this.late.delete(id);
    }
  }

  /** Gives nothing if the request was decided a moment ago. */
  private cardFor(desk: Desk, entry: Entry): Card | undefined {
    const known = this.cards.get(entry.request.id);
    const start = performance.now();
    try {
      const shown = desk.show(entry.request.id, known && start < known.impactUntil ? known.shown : undefined);
      const end = performance.now();
      const until = end + Math.max(STALE_MS, (end - start) * KEEP_FACTOR);
      if (shown.impact === known?.shown?.impact) return { ...known, facts: shown, shown, until };
      return { facts: shown, shown, until: end + STALE_MS, impactUntil: until };
    } catch (error) {
      if (isGuardError(error) && error.status === EXIT.refused) return undefined;
      return { facts: storedFacts(entry, causeOf(error)), until: performance.now() + STALE_MS, impactUntil: 0 };
    }
  }

  /** Renews the cards that are due, new requests first, for as long as one look may take. */
  private cardsFor(desk: Desk, pending: Entry[]): Map<string, Card> {
    const dueAt = ({ request, expiresAt }: Entry) => {
      const card = this.cards.get(request.id);
      return card?.facts.masked.expiresAt === expiresAt ? card.until : 0;
    };
    const start = performance.now();
    const latest = new Map<string, Card | undefined>(this.cards);
    for (const entry of pending.toSorted((a, b) => dueAt(a) - dueAt(b))) {
      if (dueAt(entry) > start || performance.now() > start + LOOK_MS) break;
      latest.set(entry.request.id, this.cardFor(desk, entry));
    }
    // Those that are already in line keep their places.
    const ids = new Set(pending.map(({ request }) => request.id));
    return new Map([...latest].filter((pair): pair is [string, Card] => ids.has(pair[0]) && pair[1] !== undefined));
  }

  /** One bad request, or bad settings, must neither end the review nor hide another request. */
  private refresh(): News {
    const desk = this.desk();
    const { queue, problem } = desk;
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
    this.cards = this.cardsFor(desk, survey?.pending ?? []);
    const gone = [...before.keys()].filter((id) => !this.cards.has(id));
    const ended = gone.flatMap((id) => attempt(() => findEntry(queue, id)) ?? []);
    this.problems = [...new Set([...problems, ...(survey?.problems ?? [])].map(causeOf))];
    return {
      arrived: this.pending.filter(({ id }) => !before.has(id)),
      ended: ended.filter(({ state }) => state !== "pending"),
    };
  }
}
