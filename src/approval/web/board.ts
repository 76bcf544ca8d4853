// What every open page shows: the queue, and what became of the requests that have left it.

import { EventEmitter } from "node:events";
import { statSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { stripVTControlCharacters } from "node:util";
import { standing } from "../../core/requests/notice.js";
import { type Entry, findEntry, type State } from "../../core/requests/state.js";
import { masked } from "../../core/secrets/index.js";
import { debug } from "../../platform/debug.js";
import { causeOf, EXIT, GuardError } from "../../platform/errors.js";
import { inWords, sentencesOf, type Yes } from "../service/desk.js";
import { askedOf, type Facts } from "../service/facts.js";
import type { Watch } from "../service/watch.js";
import { cardOf, shortened } from "./cards.js";
import type { Card, Late, Live, Receipt } from "./protocol.js";

const MAX_RECEIPTS = 20;
const MAX_OUTPUT = 16_000;
const POLL_MS = 1000;

const SHOWN_AS: Record<State, Receipt["state"]> = {
  pending: "approved",
  approved: "approved",
  granted: "approved",
  released: "approved",
  running: "running",
  finished: "finished",
  interrupted: "failed",
  rejected: "rejected",
  expired: "expired",
};

type News = Omit<Receipt, "id" | "risk" | "headline">;

function newsOf(entry: Entry): News {
  return { state: SHOWN_AS[entry.state], report: [standing(entry)], exitCode: entry.result?.exitCode };
}

function lateOf({ request, expiresAt }: Entry): Late {
  const { id, risk, command, asker } = masked(askedOf(request));
  return { id, risk, headline: shortened(command), asker, expiresAt };
}

function versionOf(file: string): string {
  try {
    const { ino, size } = statSync(file);
    return `${ino}:${size}`;
  } catch (error) {
    return causeOf(error);
  }
}

/** Emits `change` with the name of the part of `live` that has changed, and `arrived` with new requests. */
export class Board extends EventEmitter<{ change: [keyof Live]; arrived: [Facts[]] }> {
  readonly live: Live = { queue: { cards: [], problems: [] }, receipts: [], late: [], logVersion: "" };
  /** Approvals that this process is still acting on. */
  readonly underWay = new Map<string, Promise<unknown>>();

  constructor(
    private readonly watch: Watch,
    private readonly log: string,
  ) {
    super();
    this.setMaxListeners(0);
  }

  /** Returns the way to stop. */
  start(): () => void {
    const stopWatching = this.watch.start(({ arrived, ended }) => {
      for (const entry of ended) this.noteEnded(entry);
      this.set("queue", { cards: this.watch.pending.map(cardOf), problems: this.watch.problems });
      if (arrived.length) this.emit("arrived", arrived);
    });
    this.followLog();
    const timer = setInterval(() => {
      this.followLog();
      this.followReceipts();
    }, POLL_MS);
    return () => {
      stopWatching();
      clearInterval(timer);
    };
  }

  /** Resolves once the approval stands. A command that this process runs goes on, and reports through `receipts`. */
  async approve(id: string, seal: string, yes: Yes): Promise<void> {
    if (this.underWay.has(id)) throw new GuardError(EXIT.refused, `Request ${id} is no longer pending.`);
    await new Promise<void>((started, refused) => {
      const work = this.carryThrough(id, seal, yes, started).then(started, refused);
      this.underWay.set(id, work);
      work.finally(() => this.underWay.delete(id));
    });
  }

  showLate(id: string): Card {
    return cardOf(this.watch.showLate(id));
  }

  /** The one way by which a request's secret reaches a page. */
  reveal(id: string): Card {
    return cardOf(this.watch.disclosure(id).revealed);
  }

  reject(id: string, reason: string | undefined): void {
    const desk = this.watch.desk();
    const { warnings } = desk.reject(id, reason);
    const facts = this.watch.pending.find((each) => each.id === id);
    const entry = findEntry(desk.queue, id);
    if (entry)
      this.note(facts ?? entry.request, { state: "rejected", report: [standing(entry), ...warnings.map(inWords)] });
  }

  private async carryThrough(id: string, seal: string, yes: Yes, started: () => void): Promise<void> {
    const { masked: facts, secrets } = this.watch.disclosure(id);
    const decoders = { stdout: new StringDecoder(), stderr: new StringDecoder() };
    let text = "";
    let cut = false;
    let ran = false;
    const output = () => {
      const shown = secrets.text(stripVTControlCharacters(text)).slice(-MAX_OUTPUT).trimEnd();
      return ran ? { lines: shown ? shown.split(/\r?\n/) : [], cut } : undefined;
    };
    const progress = () => {
      const report = ["If it asks for a password, it does so in the terminal where the review was started."];
      this.note(facts, { state: "running", report, output: output() });
    };

    const onStart = () => {
      ran = true;
      progress();
      started();
    };
    const onOutput = (stream: keyof typeof decoders, chunk: Buffer) => {
      text += decoders[stream].write(chunk);
      cut ||= text.length > MAX_OUTPUT;
      // More is kept than is shown, so that a secret at the edge is still recognised.
      text = text.slice(-2 * MAX_OUTPUT);
      progress();
    };

    try {
      const reply = await this.watch.approve(id, seal, { ...yes, audience: { onStart, onOutput } });
      const { ending, wasted } = reply;
      this.note(facts, {
        state: ending ? "finished" : wasted ? "failed" : "approved",
        report: sentencesOf(reply),
        output: output(),
        exitCode: ending?.exitCode,
      });
    } catch (error) {
      // The approval may already be on the page, even though nothing came of it.
      if ((ran || !facts.late) && this.hasReceipt(facts.id))
        this.note(facts, { state: "failed", report: [inWords(error)] });
      if (!ran) throw error;
    }
  }

  private hasReceipt(id: string): boolean {
    return this.live.receipts.some((each) => each.id === id);
  }

  private noteEnded(entry: Entry): void {
    if (!this.hasReceipt(entry.request.id)) this.note(entry.request, newsOf(entry));
  }

  /** Whatever makes a request late, or ends that, is logged. */
  private followLog(): void {
    const version = versionOf(this.log);
    if (version === this.live.logVersion) return;
    this.set("logVersion", version);
    try {
      const late = this.watch.desk().lateRequests().late.map(lateOf).reverse();
      if (JSON.stringify(late) !== JSON.stringify(this.live.late)) this.set("late", late);
    } catch (error) {
      debug("could not list the expired requests", { error });
    }
  }

  /** Keeps up with what other processes run or answer late. The first sentence of a report says where it stands. */
  private followReceipts(): void {
    for (const { id, risk, state, report } of this.live.receipts) {
      if (this.underWay.has(id) || !["approved", "running", "expired"].includes(state)) continue;
      try {
        const entry = findEntry(this.watch.desk().queue, id);
        if (!entry) continue;
        const news = newsOf(entry);
        if (news.state === state && news.report[0] === report[0]) continue;
        const advice = news.state === "expired" ? [] : report.slice(1);
        this.note({ ...entry.request, risk }, { ...news, report: [...news.report, ...advice] });
      } catch (error) {
        debug("could not follow a request", { id, error });
      }
    }
  }

  private note(about: Pick<Facts, "id" | "risk" | "command">, news: News): void {
    const { id, risk } = about;
    const { command, report } = masked({ command: about.command, report: news.report });
    const receipt = { id, risk, headline: shortened(command), ...news, report };
    const { receipts } = this.live;
    const index = receipts.findIndex((each) => each.id === id);
    this.set("receipts", index < 0 ? [receipt, ...receipts].slice(0, MAX_RECEIPTS) : receipts.with(index, receipt));
  }

  private set<Part extends keyof Live>(part: Part, value: Live[Part]): void {
    if (this.live[part] === value) return;
    this.live[part] = value;
    this.emit("change", part);
  }
}
