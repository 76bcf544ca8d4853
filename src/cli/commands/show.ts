import type { Command } from "commander";
import { currentEntry } from "../../core/requests/claims.js";
import { requestJson, revealedJson } from "../../core/requests/notice.js";
import { colorsFor } from "../../platform/colors.js";
import { escapeText, toJson } from "../../platform/display.js";
import { hasCopy } from "../../recovery/history/index.js";
import { print } from "../io/output.js";
import { openDesk } from "../io/session.js";
import { fitted } from "../screens/fit.js";
import { historyScreen, reviewScreen } from "../screens/request.js";

export function show(command: Command): void {
  command
    .description("show one request in full")
    .argument("<id>", "a request id, or a unique start or end of one")
    .option("--json", "print it as JSON")
    .option("--reveal", "show its secrets")
    .action((text: string, { json, reveal }: { json?: true; reveal?: true }) => {
      const desk = openDesk();
      const { queue } = desk;
      if (reveal) desk.requirePerson("see a request's secrets", "safe-exec show --reveal");
      const entry = currentEntry(queue, queue.resolve(text));
      const stored = reveal ? revealedJson(entry) : requestJson(entry);
      const colors = colorsFor("stdout");
      if (entry.state !== "pending") {
        const restorable = hasCopy(queue.settings, entry.request.id);
        return print(
          json
            ? toJson({ ...stored, restorable })
            : fitted(historyScreen(entry, restorable, colors, reveal), process.stdout.columns),
        );
      }

      const facts = desk.show(entry.request.id)[reveal ? "revealed" : "masked"];
      const { command, requester, secrets, risk, findings, obstacle, impact } = facts;
      const fresh = { risk, reason: findings[0]?.reason, findings, obstacle, impact: impact.lines, undo: impact.undo };
      if (json) return print(toJson({ ...stored, command, requester, secrets, ...fresh }));
      const outlook = obstacle ? `It cannot be approved. ${escapeText(obstacle)}` : facts.consequence;
      print(fitted(`${reviewScreen(facts, colors)}\n\n${outlook}`, process.stdout.columns));
    });
}
