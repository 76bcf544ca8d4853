// The terminal's modes, and drawing on it.

const CSI = "\x1b[";
/** The second screen, no wrapping, and marked pastes. */
const TAKE = `${CSI}?1049h${CSI}?7l${CSI}?2004h`;
const GIVE_BACK = `${CSI}?2004l${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;

export interface Size {
  width: number;
  height: number;
}

export class Screen {
  private taken = false;
  private drawn: string[] = [];

  constructor(
    private readonly input: NodeJS.ReadStream,
    private readonly output: NodeJS.WriteStream,
  ) {}

  /** A serial line or a container's terminal may report no size. */
  get size(): Size {
    return { width: this.output.columns || 80, height: this.output.rows || 24 };
  }

  /** Keys arrive one by one, without echo. */
  listen(): void {
    this.input.setRawMode(true).resume();
  }

  take(): void {
    this.listen();
    this.output.write(TAKE);
    this.taken = true;
    this.invalidate();
  }

  /** Leaves the terminal, and its input, as another program expects to find them. */
  giveBack(): void {
    if (this.taken) this.output.write(GIVE_BACK);
    this.taken = false;
    this.input.setRawMode(false).pause();
  }

  /** The next `draw` assumes nothing about what is on the screen. */
  invalidate(): void {
    this.drawn = [];
  }

  /** Rewrites only the lines that differ, so that a selection made with the mouse outlasts the countdown. */
  draw(lines: string[]): void {
    if (!this.taken) return;
    const changes = lines.map((line, row) => (line === this.drawn[row] ? "" : `${CSI}${row + 1};1H${CSI}2K${line}`));
    this.drawn = lines;
    if (changes.some(Boolean)) this.output.write(`${CSI}?25l${changes.join("")}`);
  }

  write(text: string): void {
    this.output.write(text);
  }

  ring(): void {
    this.output.write("\x07");
  }
}
