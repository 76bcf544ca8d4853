import type { Command } from "commander";
import { deciderName } from "../../approval/service/person.js";
import { reject as rejectRequest } from "../../approval/service/reject.js";
import { print, warn } from "../io/output.js";
import { openQueueAnyway } from "../io/session.js";

export function reject(command: Command): void {
  command
    .description("refuse a request, or take back its unused grant")
    .argument("<id>", "a request id, or a unique start or end of one")
    .option("--reason <text>", "what the requester is told")
    .action((text: string, { reason }: { reason?: string }) => {
      const queue = openQueueAnyway();
      const id = queue.resolve(text);
      warn(rejectRequest(queue, id, deciderName(process.env), reason || undefined));
      print(`Rejected ${id}.`);
    });
}
