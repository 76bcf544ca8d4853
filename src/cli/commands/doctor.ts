import { Argument, type Command } from "commander";
import { INTEGRATIONS } from "../../setup/integrations.js";
import { examineMachine } from "../setup/examine.js";

export function doctor(command: Command): void {
  command
    .description("prove that each integration intercepts, and check the guard's files; exits 1 on a fault")
    .addArgument(new Argument("[host]", "check this one alone").choices(INTEGRATIONS.map(({ name }) => name)))
    .option("--json", "print the findings as JSON")
    .action((host: string | undefined, { json }: { json?: boolean }) => examineMachine(host, json));
}
