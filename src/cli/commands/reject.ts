import type { Command } from "commander";
import { openDeskAnyway, printReply } from "../io/session.js";

export function reject(command: Command): void {
  command
    .description("refuse a request, even an expired one, or take back its unused grant")
    .argument("<id>", "a request id, or a unique start or end of one")
    .option("--reason <text>", "what the requester is told")
    .action((text: string, { reason }: { reason?: string }) => {
      const desk = openDeskAnyway();
      printReply(desk.reject(desk.queue.resolve(text), reason));
    });
}
