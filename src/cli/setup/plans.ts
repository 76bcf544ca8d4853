// Shows and applies what an integration has planned.
import { colorsFor } from "../../platform/colors.js";
import { escapeText } from "../../platform/display.js";
import { applyChange } from "../../setup/common/config-file.js";
import type { Plan } from "../../setup/common/integration.js";
import { print } from "../io/output.js";
import { describeChange } from "../screens/change.js";

export const DRY_RUN = "\nNothing was changed: this was a dry run.";

export function show({ changes }: Plan): void {
  for (const change of changes) print(describeChange(change, colorsFor("stdout")));
}

export async function apply({ changes }: Plan): Promise<void> {
  for (const change of changes) {
    if ("apply" in change) await change.apply();
    else applyChange(change);
  }
}

export function printSteps(steps: string[]): void {
  if (steps.length > 0) print(["\nNext:", ...steps.map((step) => `  ${escapeText(step)}`)].join("\n"));
}
