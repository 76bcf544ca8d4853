import type { Command } from "commander";
import { prune, sweep } from "../../core/requests/sweep.js";
import { counted } from "../../platform/display.js";
import { pruneHistory } from "../../recovery/history/index.js";
import { migrateCopies } from "../../recovery/restore/old-copies/migrate.js";
import { print, warn } from "../io/output.js";
import { mayPruneCopies, openQueueAnyway } from "../io/session.js";

export function cleanup(command: Command): void {
  command.description("end expired requests, and delete old requests and undo copies").action(() => {
    const queue = openQueueAnyway();
    const { expired, problems } = sweep(queue);
    print(`Expired ${counted(expired, "request")} and deleted ${counted(prune(queue), "old one")}.`);
    if (mayPruneCopies()) migrateCopies(queue.settings, warn);
    const copies = mayPruneCopies() ? pruneHistory(queue.settings) : 0;
    if (copies > 0) print(`Deleted the undo copies of ${counted(copies, "command")}.`);
    problems.forEach(warn);
  });
}
