import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Command } from "commander";
import { changeSince } from "../../checks/skills/content.js";
import { findSkill, skillRoots, skillsIn } from "../../checks/skills/installed.js";
import { draftPin, storePin } from "../../checks/skills/pinning.js";
import { readPins } from "../../checks/skills/pins.js";
import { scanSkill } from "../../checks/skills/scan.js";
import { manifestsOf, readSkill } from "../../checks/skills/skill.js";
import { loadSettings, type Settings } from "../../core/settings/load.js";
import { real } from "../../platform/disk.js";
import { counted, escapeText, toJson } from "../../platform/display.js";
import { EXIT, GuardError } from "../../platform/errors.js";
import { print, tell } from "../io/output.js";
import { Prompt } from "../io/prompt.js";
import { openDesk, place } from "../io/session.js";
import { countsOf, manifestText, scanText, totalsText } from "../screens/skill.js";

const FAILED = 1;

const currentSettings = () => loadSettings(process.env, place().cwd);
const roots = ({ locations }: Settings) => skillRoots(locations.home, process.env);
const installed = (settings: Settings) => [...new Set(roots(settings).flatMap((root) => skillsIn(root)))];

function noSuchSkill(message: string): GuardError {
  return new GuardError(
    EXIT.usage,
    message,
    "A skill is a folder with a SKILL.md. safe-exec skills list shows the installed ones.",
  );
}

/** The skills at a path, or else the installed one of that name. */
function chosen(word: string, settings: Settings): string[] {
  const path = resolve(place().cwd, word);
  const atPath = skillsIn(basename(path) === "SKILL.md" ? dirname(path) : path);
  const byName = atPath.length > 0 || word.includes("/") ? undefined : findSkill(word, roots(settings));
  if (atPath.length > 0 || byName) return byName ? [byName] : [...new Set(atPath)];
  throw noSuchSkill(existsSync(path) ? `There is no skill in ${path}.` : `No skill or folder is called "${word}".`);
}

function needPerson(action: string, command: string): string {
  const desk = openDesk();
  desk.requirePerson(action, `safe-exec skills ${command}`);
  return desk.by;
}

function scan(word: string | undefined, { json, strict }: { json?: boolean; strict?: boolean }): void {
  const settings = currentSettings();
  const folders = word === undefined ? installed(settings) : chosen(word, settings);
  const scans = folders.map((folder) => scanSkill(folder, settings));
  if (json) print(toJson({ version: 1, skills: scans, counts: countsOf(scans) }));
  else if (scans.length === 0) print("No OpenClaw skills are installed. To scan a folder: safe-exec skills scan DIR");
  else print([...scans.map(scanText), totalsText(scans)].join("\n\n"));
  if (scans.some(({ result }) => (strict ? result !== "VERIFIED" : result === "CAPABILITY_MISMATCH")))
    process.exitCode = FAILED;
}

async function pin(words: string[], { yes }: { yes?: boolean }): Promise<void> {
  const settings = currentSettings();
  const by = needPerson("pin a skill", "pin");
  const pins = readPins(settings.locations);
  const pinnedAs = (word: string) => pins.filter(({ name, folder }) => name === word && existsSync(folder));
  const named = words.flatMap((word) =>
    pinnedAs(word).length ? pinnedAs(word).map(({ folder }) => folder) : chosen(word, settings),
  );
  const folders = words.length > 0 ? [...new Set(named)] : installed(settings);
  if (folders.length === 0) throw noSuchSkill("No OpenClaw skills are installed.");
  const prompt = yes ? undefined : new Prompt();
  try {
    for (const folder of folders) {
      const draft = draftPin(folder, by);
      const name = escapeText(draft.name);
      const earlier = pins.find((each) => each.folder === folder);
      const change = earlier && changeSince(earlier, folder);
      if (earlier && !change) {
        print(`${name} is already pinned, and has not changed.`);
        continue;
      }
      tell(scanText(scanSkill(folder, settings)));
      if (draft.manifest)
        tell(`  It declares, and once pinned gets even when confined:\n${manifestText(draft.manifest, "    ")}`);
      if (change) tell(`  Since it was pinned: ${escapeText(change)}.`);
      if (prompt && !["y", "yes"].includes(await prompt.ask(`Pin ${name}? [y/N] `, () => false))) {
        print(`${name} is not pinned${earlier ? " again" : ""}.`);
        process.exitCode = FAILED;
        continue;
      }
      await storePin(settings.locations, draft, by);
      print(`Pinned ${name}: ${counted(draft.files.length, "file")}, sha256 ${draft.digest.slice(0, 12)}.`);
    }
  } finally {
    prompt?.close();
  }
}

async function unpin(word: string): Promise<void> {
  const settings = currentSettings();
  const by = needPerson("unpin a skill", "unpin");
  const path = real(resolve(place().cwd, word));
  const pins = readPins(settings.locations).filter(({ name, folder }) => name === word || folder === path);
  if (pins.length === 0)
    throw new GuardError(EXIT.usage, `"${word}" is not pinned.`, "safe-exec skills list shows what is.");
  for (const each of pins) {
    await storePin(settings.locations, each, by, true);
    print(escapeText(`Unpinned ${each.name} (${each.folder}).`));
  }
}

function list({ json }: { json?: boolean }): void {
  const settings = currentSettings();
  const pins = readPins(settings.locations);
  const folders = [...new Set([...pins.map(({ folder }) => folder), ...installed(settings)])];
  const rows = folders.map((folder) => {
    const skill = readSkill(folder);
    const pinned = pins.find((each) => each.folder === folder);
    const name = pinned?.name ?? skill.name;
    const isSupplied = manifestsOf(undefined, [name, basename(folder)], settings).length > 0;
    const own = isSupplied ? "narrowed" : "declared";
    const manifest = skill.problem ? "unreadable" : skill.manifest ? own : isSupplied ? "supplied" : "none";
    const change = pinned && changeSince(pinned, folder);
    const state = pinned ? (change ? "changed" : "pinned") : "unpinned";
    return { name, manifest, pin: state, folder, pinnedAt: pinned?.pinnedAt, change };
  });
  if (json || rows.length === 0) {
    print(json ? toJson(rows) : "No skills are installed or pinned.");
    return;
  }
  const width = Math.max(5, ...rows.map(({ name }) => name.length));
  for (const { name, manifest, pin, folder } of [
    { name: "SKILL", manifest: "MANIFEST", pin: "PIN", folder: "FOLDER" },
    ...rows,
  ]) {
    print(escapeText(`${name.padEnd(width)}  ${manifest.padEnd(10)}  ${pin.padEnd(8)}  ${folder}`));
  }
}

export function skills(command: Command): void {
  command.description("check what skills declare against what they do, and pin them");
  command
    .command("scan")
    .description("compare each skill's shell blocks and scripts with its manifest; exits 1 on a mismatch")
    .argument("[dir]", "a skill, a folder of skills, or a skill's name (default: the installed OpenClaw skills)")
    .option("--json", "print the results as JSON")
    .option("--strict", "exit 1 unless every skill is VERIFIED")
    .action(scan);
  command
    .command("pin")
    .description("record a skill's manifest and content, so that its commands are held if it changes")
    .argument("[skill...]", "names or folders (default: the installed OpenClaw skills)")
    .option("--yes", "do not ask")
    .action(pin);
  command.command("unpin").description("forget a pin").argument("<skill>", "a name or folder").action(unpin);
  command
    .command("list")
    .description("list the installed and the pinned skills")
    .option("--json", "print the list as JSON")
    .action(list);
}
