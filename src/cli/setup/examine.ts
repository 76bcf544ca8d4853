// What `doctor` does, and `setup` at its end.
import { readSettings } from "../../core/settings/load.js";
import { type Colors, colorsFor } from "../../platform/colors.js";
import { wrap } from "../../platform/columns.js";
import { counted, escapeText, toJson } from "../../platform/display.js";
import { thisMachine } from "../../setup/common/machine.js";
import { guardSection, hostSection, type Section } from "../../setup/health.js";
import { survey } from "../../setup/survey.js";
import { print } from "../io/output.js";
import { place } from "../io/session.js";

const STATE_COLORS = { ok: "green", warning: "yellow", fault: "red" } as const;
const LABEL_WIDTH = 11;

function describe({ title, checks, unguarded }: Section, colors: Colors): string {
  const room = process.stdout.columns - LABEL_WIDTH - 2;
  // A pipe has no width, and gets the lines whole.
  const fit = (line: string) => (room > LABEL_WIDTH ? wrap(line, room) : line);
  const lines = (text: string) => text.split("\n").map(escapeText).flatMap(fit);
  const row = (label: string, paint: (text: string) => string, text: string) =>
    `  ${paint(label.padEnd(LABEL_WIDTH))}${lines(text).join("\n".padEnd(LABEL_WIDTH + 3))}`;
  return [
    colors.bold(title),
    ...checks.map(({ state, message, remedy }) =>
      row(state, colors[STATE_COLORS[state]], remedy ? `${message}\n${remedy}` : message),
    ),
    ...unguarded.map((route) => row("unguarded", colors.dim, route)),
    "",
  ].join("\n");
}

/** Prints each finding as it comes, and sets the exit status. */
export async function examineMachine(host?: string, json = false): Promise<void> {
  const { cwd, env } = place();
  const reading = readSettings(env, cwd);
  const machine = thisMachine(env, cwd, reading.settings);
  const standings = survey(machine);
  const sections: Section[] = [];
  const add = (section: Section) => {
    sections.push(section);
    if (!json) print(describe(section, colorsFor("stdout")));
  };

  add(
    await guardSection(
      reading,
      machine,
      standings.some(({ installed }) => installed),
    ),
  );
  for (const standing of standings) {
    const isNamed = standing.integration.name === host;
    if (host ? isNamed : standing.found) add(await hostSection(standing, machine, isNamed));
  }
  const faults = sections.flatMap(({ checks }) => checks).filter(({ state }) => state === "fault").length;
  if (json) print(toJson({ ok: faults === 0, faults, sections }));
  else print(faults === 0 ? "No faults." : `${counted(faults, "fault")}.`);
  if (faults > 0) process.exitCode = 1;
}
