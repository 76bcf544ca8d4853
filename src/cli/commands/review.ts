import { type Command, InvalidArgumentError } from "commander";
import { TerminalReview } from "../../approval/terminal/review.js";
import { serveReview } from "../../approval/web/server.js";
import { colorsFor } from "../../platform/colors.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { usageError } from "../io/arguments.js";
import { caller } from "../io/here.js";
import { stream } from "../io/output.js";
import { front, openDesk } from "../io/session.js";

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a whole number up to 65535.");
}

async function action({ web, port }: { web?: true; port?: number }): Promise<void> {
  if (port !== undefined && !web) throw usageError("--port goes with --web.");
  const desk = openDesk();
  desk.requirePerson("review requests", "safe-exec review");
  if (web) return serveReview(front(), port);

  if (!caller().stdinIsTerminal || !stream("stdout").isTTY || process.env.TERM === "dumb") {
    throw new GuardError(
      EXIT.usage,
      "The review needs a terminal that it can read keys from and draw on.",
      "Without one, use safe-exec list, approve and reject, or safe-exec review --web.",
    );
  }
  const look = { colors: colorsFor("stdout"), home: desk.settings.locations.home };
  process.exitCode = await new TerminalReview(front(), look).run();
}

export function review(command: Command): void {
  command
    .description("stay open, and decide requests as they arrive")
    .option("--web", "serve the review as a page on this machine")
    .option("--port <number>", "the port for --web; any free one by default", portNumber)
    .action(action);
}
