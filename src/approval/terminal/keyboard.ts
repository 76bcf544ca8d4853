// Tells a key that someone pressed in answer to the screen from one that merely arrived.
import { emitKeypressEvents, type Key } from "node:readline";

/** Longer than a held key takes to start repeating, and than a person takes to notice a new screen. */
const SETTLE_MS = 1000;
/** No finger presses two keys within this time. */
const BURST_MS = 15;

export interface Press {
  /** Such as `y`, `return`, `left` or `ctrl-c`. */
  name: string;
  /** What it types, if anything. */
  text: string;
  /** The terminal marked it as pasted. */
  pasted: boolean;
  /** It came with no other key just before or after. */
  alone: boolean;
  /** It came alone, and after screen and keyboard had both been still for a while. Only such a key may decide. */
  deliberate: boolean;
  /** It came soon after a key that types something. */
  midText: boolean;
}

/** A `q` inside a word must not end the review, or the rest of the line would go to the shell. */
export function isQuit({ name, alone, midText }: Press): boolean {
  return alone && !midText && (name === "q" || name === "ctrl-d");
}

export class Keyboard {
  /** Whether a key pressed now would be deliberate. */
  settled = false;
  private generation = 0;
  private settling?: NodeJS.Timeout;
  private pasting = false;
  private typedAt = -Infinity;
  private burst: (Omit<Press, "alone" | "deliberate"> & { settledAt?: number })[] = [];
  private bursting?: NodeJS.Timeout;

  constructor(
    input: NodeJS.ReadStream,
    private readonly onPress: (press: Press) => void,
    private readonly onSettled: () => void,
  ) {
    emitKeypressEvents(input);
    input.on("keypress", (text: string | undefined, key: Key) => this.receive(text, key));
  }

  /** Call it when what a key would mean has changed, or when keys come that mean nothing. */
  unsettle(): void {
    const generation = ++this.generation;
    this.settled = false;
    clearTimeout(this.settling);
    // If the process was busy, keys from that time are still unread. The event loop reads them before an immediate.
    this.settling = setTimeout(() => setImmediate(() => this.settle(generation)), SETTLE_MS).unref();
  }

  private settle(generation: number): void {
    if (generation !== this.generation) return;
    this.settled = true;
    // A paste whose end was lost must not disable the keyboard.
    this.pasting = false;
    this.onSettled();
  }

  private receive(text: string | undefined, { name = text ?? "", ctrl, meta }: Key): void {
    if (name === "paste-start" || name === "paste-end") {
      this.pasting = name === "paste-start";
      this.unsettle();
      return;
    }
    const typed = text && !/\p{Cc}/u.test(text) ? text : "";
    const midText = performance.now() < this.typedAt + SETTLE_MS;
    if (typed) this.typedAt = performance.now();
    this.burst.push({
      name: ctrl ? `ctrl-${name}` : meta && name !== "escape" ? `alt-${name}` : name,
      text: typed,
      midText,
      pasted: this.pasting,
      settledAt: this.settled ? this.generation : undefined,
    });
    this.bursting ??= setTimeout(() => setImmediate(() => this.deliver()), BURST_MS);
  }

  private deliver(): void {
    const keys = this.burst;
    this.burst = [];
    this.bursting = undefined;
    for (const { settledAt, ...key } of keys) {
      const alone = keys.length === 1 && !key.pasted;
      this.onPress({ ...key, alone, deliberate: alone && settledAt === this.generation });
    }
  }
}
