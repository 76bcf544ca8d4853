// `safe-exec review --web`. The caller has made sure that a person started it.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { fstatSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { announceReviewer } from "../../core/requests/host-wait.js";
import type { Settings } from "../../core/settings/load.js";
import { debug } from "../../platform/debug.js";
import { counted, escapeText } from "../../platform/display.js";
import { causeOf, EXIT, errorCode, GuardError } from "../../platform/errors.js";
import { nativePath } from "../../platform/system.js";
import type { Front } from "../service/desk.js";
import type { Facts } from "../service/facts.js";
import { Watch } from "../service/watch.js";
import { LOOPBACK } from "./access.js";
import { Timeline } from "./activity.js";
import { createApp } from "./app.js";
import { Board } from "./board.js";
import { shortened } from "./cards.js";
import { Errands } from "./errands.js";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const newSecret = () => randomBytes(24).toString("base64url");

/** Where the token may be printed: a terminal or, in a scripted set-up, a pipe. Never a file. */
function privateStream({ requireTerminal }: Settings): NodeJS.WriteStream {
  const terminal = [process.stdout, process.stderr].find(({ isTTY }) => isTTY);
  if (terminal) return terminal;
  if (!requireTerminal && !fstatSync(process.stdout.fd).isFile()) return process.stdout;
  throw new GuardError(EXIT.refused, "The review prints its token only to a terminal.", "Do not redirect its output.");
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const cause = errorCode(error) === "EADDRINUSE" ? "it is in use" : causeOf(error);
    throw new GuardError(EXIT.usage, `Cannot listen on port ${port}: ${cause}.`, "Without --port, a free one is used.");
  }
}

/** Announces a reviewer for as long as at least one page attends. */
function attendance(settings: Settings): () => () => void {
  let pages = 0;
  let leave: (() => void) | undefined;
  return () => {
    try {
      if (pages++ === 0) leave = announceReviewer(settings);
    } catch (error) {
      // Hosts then refuse at once instead of waiting, and their requests still arrive.
      debug("could not announce the review", { error });
    }
    return () => {
      if (--pages === 0) leave?.();
    };
  };
}

function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = () => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
}

function arrival({ risk, id, command }: Facts): string {
  return `${risk.toUpperCase().padEnd(8)}  ${id}  ${escapeText(shortened(command, 40))}`;
}

/** Serves until Ctrl-C, and resolves once any command or restore that it started has ended. */
export async function serveReview(front: Front, port = 0): Promise<void> {
  const watch = new Watch(front);
  const { settings } = watch.desk();
  // A terminal that has gone must not keep a running command's result from being recorded.
  const out = privateStream(settings).on("error", () => {});
  const say = (text: string) => out.write(`${text}\n`);
  const [token, inLink] = [newSecret(), newSecret()];
  const board = new Board(watch, settings.locations.log);
  const timeline = new Timeline(settings.locations.log);
  const errands = new Errands(nativePath(join(__dirname, "review-worker.cjs")), front);
  const [page, attend] = [join(__dirname, "page"), attendance(settings)];
  const app = createApp({ token, inLink, board, timeline, errands, desk: () => watch.desk(), page, attend });
  const server = createServer(getRequestListener(app.fetch));
  const address = `http://${LOOPBACK}:${await listen(server, port)}/`;
  const stopped = stopSignal();

  board.on("arrived", (requests) => say(`${out.isTTY ? "\x07" : ""}${requests.map(arrival).join("\n")}`));
  say(`The review is open, on this machine only:\n\n  ${address}#token=${inLink}\n`);
  say(`The link opens one browser of this account. In any other, paste the token: ${token}\n`);
  say("Whoever has either can approve commands and restore files. Ctrl-C stops the review.\n");
  const stopBoard = board.start();

  await stopped;
  stopBoard();
  server.close().closeAllConnections();
  timeline.close();
  if (board.underWay.size) say(`Waiting for ${counted(board.underWay.size, "approved command")} to end.`);
  if (errands.restoring) say("Waiting for a restore to end.");
  await Promise.all([...board.underWay.values(), errands.restoring]);
}
