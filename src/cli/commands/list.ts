import type { Command } from "commander";
import { requestJson } from "../../core/requests/notice.js";
import { sweep } from "../../core/requests/sweep.js";
import { colorsFor } from "../../platform/colors.js";
import { toJson } from "../../platform/display.js";
import { print, tell, warn } from "../io/output.js";
import { openDeskAnyway } from "../io/session.js";
import { lateHint, NONE_LATE, summary } from "../screens/request.js";

export function list(command: Command): void {
  command
    .description("list the pending requests")
    .option("--json", "print them as a JSON array")
    .option("--late", "list the expired requests that can still be approved instead")
    .action(({ json, late }: { json?: true; late?: true }) => {
      const desk = openDeskAnyway();
      const swept = sweep(desk.queue);
      const { late: entries, problems } = late ? desk.lateRequests() : { ...swept, late: swept.pending };
      const colors = colorsFor("stdout");
      if (json) print(toJson(entries.map(requestJson)));
      else
        print(
          entries.map((entry) => summary(entry, colors)).join("\n\n") || (late ? NONE_LATE : "No pending requests."),
        );
      const hint = !json && !late && lateHint(desk);
      if (hint) tell(hint);
      problems.forEach(warn);
    });
}
