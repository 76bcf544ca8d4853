// `safe-exec review`: joins the queue, the keyboard and the screen until the person leaves.
import { constants } from "node:os";
import { announceReviewer } from "../../core/requests/host-wait.js";
import { escapeText } from "../../platform/display.js";
import { suspend } from "../../platform/processes.js";
import { type Front, inWords, type Reply, sentencesOf, type Yes } from "../service/desk.js";
import type { Facts } from "../service/facts.js";
import { type News, Watch } from "../service/watch.js";
import type { Look } from "./card.js";
import { Controls, type Intent } from "./controls.js";
import { Frame, isTooSmall } from "./frame.js";
import { isQuit, Keyboard, type Press } from "./keyboard.js";
import { Screen } from "./screen.js";
import { clip } from "./text.js";
import { Transcript } from "./transcript.js";

const TICK_MS = 250;
const FROM_KEYBOARD: NodeJS.Signals[] = ["SIGINT", "SIGQUIT"];
const SIGNALS: NodeJS.Signals[] = [...FROM_KEYBOARD, "SIGTERM", "SIGHUP"];

/** While a command is `running` it has the terminal, and its output stays up for `reading` afterwards. */
type Phase = "watching" | "approving" | "running" | "reading";

export class TerminalReview {
  private readonly screen = new Screen(process.stdin, process.stdout);
  private readonly transcript = new Transcript((text) => this.screen.write(text));
  private readonly keyboard = new Keyboard(process.stdin, this.guarded(this.onPress), this.guarded(this.draw));
  private readonly watch: Watch;
  private readonly frame: Frame;
  private readonly controls: Controls;
  private phase: Phase = "watching";
  private retract?: () => void;
  private finish?: { resolve(status: number): void; reject(error: unknown): void };
  /** The status to leave with once the approval in hand is through. */
  private leaving?: number;

  constructor(front: Front, look: Look) {
    this.watch = new Watch(front);
    this.frame = new Frame(look);
    this.controls = new Controls(this.keyboard, this.frame);
  }

  /** Resolves with the exit status. */
  async run(): Promise<number> {
    const finished = new Promise<number>((resolve, reject) => {
      this.finish = { resolve, reject };
    });
    const release = () => this.release();
    const onSignal = (signal: NodeJS.Signals) => this.onSignal(signal);
    // An uncaught failure is printed, and ends the process, before any `finally` could run.
    process.on("uncaughtExceptionMonitor", release);
    for (const signal of SIGNALS) process.on(signal, onSignal);
    for (const event of ["end", "error"]) process.stdin.on(event, () => onSignal("SIGHUP"));
    process.stdout.on("resize", this.guarded(this.redraw));
    const ticking = setInterval(this.guarded(this.draw), TICK_MS);
    let stopWatching: (() => void) | undefined;
    try {
      stopWatching = this.watch.start(this.guarded(this.onNews));
      this.occupy();
      return await finished;
    } finally {
      clearInterval(ticking);
      stopWatching?.();
      release();
      for (const signal of SIGNALS) process.off(signal, onSignal);
    }
  }

  /** A handler whose failure ends the review in good order. */
  private guarded<Arguments extends unknown[]>(handler: (this: this, ...args: Arguments) => unknown) {
    return async (...args: Arguments) => {
      try {
        await handler.apply(this, args);
      } catch (error) {
        this.finish?.reject(error);
      }
    };
  }

  private occupy(): void {
    this.retract ??= announceReviewer(this.watch.desk().settings);
    this.phase = "watching";
    this.screen.take();
    this.redraw();
  }

  private release(): void {
    this.screen.giveBack();
    this.retract?.();
    this.retract = undefined;
  }

  private redraw(): void {
    this.keyboard.unsettle();
    this.screen.invalidate();
    this.draw();
  }

  private draw(): void {
    if (this.phase === "watching") this.screen.draw(this.frame.render(this.controls.view, this.screen.size));
  }

  private leave(status: number): void {
    this.leaving = status;
    if (this.phase === "watching" || this.phase === "reading") this.finish?.resolve(status);
  }

  private onSignal(signal: NodeJS.Signals): void {
    // While a command runs, Ctrl-C is for the command.
    if (!(this.phase === "running" && FROM_KEYBOARD.includes(signal))) this.leave(128 + constants.signals[signal]);
  }

  private onNews(news: News): void {
    this.controls.update(this.watch.pending, this.watch.problems, news);
    if (news.arrived.length > 0) this.screen.ring();
    if (this.phase === "running" || this.phase === "reading") {
      for (const { id, risk } of news.arrived)
        this.transcript.remark(`safe-exec: ${id} (${risk.toUpperCase()}) is waiting.`);
    }
    this.draw();
  }

  private async onPress(press: Press): Promise<void> {
    if (this.phase !== "watching" || isTooSmall(this.screen.size)) {
      if (press.name === "ctrl-c" || isQuit(press)) this.leave(0);
      else if (this.phase === "reading" && press.alone && ["return", "escape"].includes(press.name)) this.occupy();
      return;
    }
    if (press.name === "ctrl-z" && press.alone) return this.suspend();
    if (press.name === "ctrl-l") return this.redraw();
    const intent = this.controls.press(press);
    if (intent) await this.carryOut(intent);
    if (this.leaving !== undefined) this.leave(this.leaving);
    this.draw();
  }

  private suspend(): void {
    this.release();
    suspend();
    this.occupy();
  }

  private async carryOut(intent: Intent): Promise<void> {
    if (intent.kind === "quit") return this.leave(0);
    const { about } = intent;
    if (intent.kind === "reveal") return this.controls.reveal(this.watch.disclosure(about.id).revealed);
    let report: string[];
    try {
      report = sentencesOf(
        intent.kind === "reject"
          ? this.watch.desk().reject(about.id, intent.reason)
          : await this.approve(about, intent),
      );
    } catch (error) {
      report = [inWords(error)];
    }
    if (this.phase === "running") {
      for (const line of report) this.transcript.remark(`safe-exec: ${escapeText(line)}`);
      if (this.leaving === undefined) this.transcript.remark("Press Enter to go back to the review.");
      this.phase = "reading";
      this.screen.listen();
    } else {
      this.phase = "watching";
    }
    // Take in the decision now, so that the news of it does not replace the fuller report.
    this.watch.look();
    this.keyboard.unsettle();
    this.controls.say(...report);
  }

  private approve({ id, seal, command }: Facts, { word, always }: Yes): Promise<Reply> {
    this.controls.say("Approving…");
    this.draw();
    this.phase = "approving";
    const onStart = () => {
      this.phase = "running";
      this.screen.giveBack();
      this.transcript.remark(`\nsafe-exec: Running ${id}. Ctrl-C stops only the command.`);
      this.transcript.remark(clip(`$ ${escapeText(command)}`, this.screen.size.width));
    };
    const onOutput = this.transcript.add.bind(this.transcript);
    const revealed = this.controls.view.current?.secrets === "shown";
    return this.watch.approve(id, seal, {
      word,
      always,
      revealed,
      audience: { lendsTerminal: true, onStart, onOutput },
    });
  }
}
