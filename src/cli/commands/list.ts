import type { Command } from "commander";
import { requestJson } from "../../core/requests/notice.js";
import { sweep } from "../../core/requests/sweep.js";
import { colorsFor } from "../../platform/colors.js";
import { toJson } from "../../platform/display.js";
import { print, warn } from "../io/output.js";
import { openQueueAnyway } from "../io/session.js";
import { summary } from "../screens/request.js";

export function list(command: Command): void {
  command
    .description("list the pending requests")
    .option("--json", "print them as a JSON array")
    .action(({ json }: { json?: true }) => {
      const { pending, problems } = sweep(openQueueAnyway());
      const colors = colorsFor("stdout");
      if (json) print(toJson(pending.map(requestJson)));
      else print(pending.map((entry) => summary(entry, colors)).join("\n\n") || "No pending requests.");
      problems.forEach(warn);
    });
}
