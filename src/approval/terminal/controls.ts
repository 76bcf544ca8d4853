// What is on the screen, and what each key makes of it. It touches neither the terminal nor the queue.
import { standing } from "../../core/requests/notice.js";
import type { Facts } from "../service/facts.js";
import { needsWord } from "../service/sheet.js";
import type { News } from "../service/watch.js";
import { type Answer, APPROVE, askForYes, askReason, askScope, type Dialog, overtaken, REJECT } from "./dialog.js";
import type { Frame, View } from "./frame.js";
import { isQuit, type Keyboard, type Press } from "./keyboard.js";

export type Intent =
  { kind: "quit" } | { kind: "reveal"; about: Facts } | (Exclude<Answer, { kind: "cancel" }> & { about: Facts });

const NOTICE_MS = 20_000;
/** Like the keys that decide, it types nothing. */
const REVEAL = "ctrl-r";
const STEPS: Record<string, number> = { right: 1, tab: 1, left: -1 };

export class Controls {
  private pending: Facts[] = [];
  private problems: string[] = [];
  private current?: Facts;
  /** The current request with its secrets, while the person wants to see them. */
  private revealed?: Facts;
  private scroll?: number;
  private dialog?: Dialog;
  private notice?: { text: string[]; until: number };

  constructor(
    private readonly keyboard: Keyboard,
    private readonly frame: Frame,
  ) {}

  get view(): View {
    const { pending, problems, revealed, scroll, dialog } = this;
    const current = this.current && revealed ? revealed : this.current;
    const notice = this.notice && performance.now() < this.notice.until ? this.notice.text : undefined;
    return { pending, problems, current, scroll, dialog, notice, settled: this.keyboard.settled };
  }

  private get mustReveal(): boolean {
    return Boolean(this.view.current?.mustReveal);
  }

  say(...text: string[]): void {
    this.notice = { text, until: performance.now() + NOTICE_MS };
  }

  /** The secrets stay in sight until the key is pressed again or another request comes to the front. */
  reveal(facts: Facts | undefined): void {
    this.revealed = facts?.seal === this.current?.seal ? facts : undefined;
  }

  /** A request stays in front until it ends: a newcomer only joins the line. */
  update(pending: Facts[], problems: string[], { ended }: News): void {
    const before = this.current;
    const place = before ? this.pending.indexOf(before) : 0;
    const same = pending.find(({ id }) => id === before?.id);
    this.pending = pending;
    this.problems = problems;
    this.show(same ?? pending[place] ?? pending[0]);

    const end = ended.find(({ request }) => request.id === before?.id) ?? ended.at(-1);
    const changed = same && same.seal !== before?.seal && "The request has changed: read it again.";
    const news = changed || (end && standing(end));
    if (news) this.say(news);
    if (this.dialog?.about && this.dialog.about.seal !== this.current?.seal) {
      this.dialog = overtaken(changed ? "The request has changed." : "The request is gone.");
    }
  }

  press(press: Press): Intent | undefined {
    if (this.dialog) return this.reply(this.dialog, press);
    if (press.name === "ctrl-c" || isQuit(press)) return { kind: "quit" };
    if (!press.pasted && this.move(press)) return undefined;
    if (press.alone && press.name === REVEAL && this.current?.secrets) {
      if (!this.revealed) return { kind: "reveal", about: this.current };
      this.revealed = undefined;
      return undefined;
    }
    if (press.alone && press.name === APPROVE && this.readOn()) return undefined;
    const intent = press.deliberate && this.current ? this.decide(press.name, this.current) : undefined;
    // Whoever is typing something else, or holding a key down, must stop before a key counts.
    this.keyboard.unsettle();
    return intent;
  }

  private show(facts: Facts | undefined): void {
    if (facts?.seal !== this.current?.seal) {
      this.keyboard.unsettle();
      this.scroll = undefined;
      this.revealed = undefined;
    }
    if (facts && this.revealed && facts.expiresAt !== this.revealed.expiresAt) {
      this.revealed = { ...this.revealed, expiresAt: facts.expiresAt };
    }
    this.current = facts;
  }

  /** False if the key is not one for looking around. */
  private move({ name }: Press): boolean {
    const { current, pending, scroll, frame } = this;
    if (!current) return false;
    const step = STEPS[name];
    const { page, lastScroll } = frame;
    const by = { up: -1, down: 1, pageup: -page, pagedown: page, space: page, home: -Infinity, end: Infinity }[name];
    if (step) this.show(pending.at((pending.indexOf(current) + step) % pending.length));
    else if (name === "d") this.scroll = scroll === undefined ? 0 : undefined;
    else if (name === "escape") this.scroll = undefined;
    else if (by && scroll !== undefined)
      this.scroll = Math.max(0, Math.min(lastScroll, Math.min(lastScroll, scroll) + by));
    else return false;
    // A letter or a space may be part of other typing.
    if (name === "d" || name === "space") this.keyboard.unsettle();
    return true;
  }

  /** Shows the next part of the command. False if there is none that has not been in sight. */
  private readOn(): boolean {
    const { current, frame } = this;
    if (!current || current.obstacle || this.mustReveal || frame.reading.isComplete(current)) return false;
    this.scroll = frame.unread(this.revealed ?? current);
    // The key that turned the last page must not go on to approve.
    this.keyboard.unsettle();
    return true;
  }

  private decide(key: string, about: Facts): Intent | undefined {
    if (key === REJECT) this.dialog = askReason(about);
    if (key !== APPROVE && key !== "a") return undefined;
    if (about.obstacle) this.say(`It cannot be approved. ${about.obstacle}`);
    else if (this.mustReveal) this.say("Approving needs its secrets to be shown. Ctrl-R shows them.");
    else if (!this.frame.reading.isComplete(about)) this.say("Not all of it has been shown. Ctrl-Y reads on.");
    else if (key === "a" && about.always.length === 0) this.say(about.neverAlways ?? "");
    else if (key === "a") this.dialog = askScope(about);
    else if (needsWord(about)) this.dialog = askForYes(about);
    else return { kind: "approve", about };
    return undefined;
  }

  private reply(dialog: Dialog, press: Press): Intent | undefined {
    const answer = dialog.answer(press);
    if (!answer) return undefined;
    this.dialog = undefined;
    this.keyboard.unsettle();
    if (answer.kind !== "cancel") return dialog.about && { ...answer, about: dialog.about };
    if (answer.notice) this.say(answer.notice);
    return undefined;
  }
}
