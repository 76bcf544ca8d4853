/** make: runs the recipes of the goals and of everything they depend on, as if all of it were out of date. */

import { unread } from "../../../model/doubt.js";
import { globMatches } from "../../../model/glob.js";
import { hasHoles, STAR, value } from "../../../model/value.js";
import type { Reader } from "../../shared/call.js";
import { judgeOwnCommand } from "../../shared/call.js";
import { changeDirectory } from "../../shared/directories.js";
import { follow } from "../../shared/flow.js";
import { Makefile } from "./makefile.js";
import { openProjectFile } from "./project-file.js";

const DEFAULT_NAMES = ["GNUmakefile", "makefile", "Makefile"];

export const readMake: Reader = (call) => {
  const { shell: parent, args } = call;
  const shell = parent.spawn();
  for (const directory of args.values("-C")) changeDirectory(shell, directory.text);
  const overrides = new Map([["CURDIR", shell.cwd]]);
  const goals: string[] = [];
  for (const { text } of args.operands) {
    const [, name, assigned] = /^([\w.-]+):?=(.*)$/s.exec(text) ?? [];
    if (name) overrides.set(name, assigned ?? "");
    else if (text.length === 1 && hasHoles(text)) shell.doubt(unread("Which goal it makes is not known."));
    else if (!/^\d*$/.test(text)) goals.push(text);
  }

  const makefile = new Makefile(shell, overrides);
  const named = args.values("-f").map(({ text }) => text);
  const files = (named.length ? named : DEFAULT_NAMES).flatMap((name) => openProjectFile(shell, name) ?? []);
  const [first] = files;
  // A goal whose recipe is not in sight has only its name to go by.
  const judgeUnseen = () => {
    for (const goal of new Set(goals)) if (!makefile.rules.has(goal)) judgeOwnCommand(call, [value(goal)]);
    return undefined;
  };
  if (!first) return judgeUnseen();

  follow(shell, `${first.path}#${goals}`, () => {
    for (const file of named.length ? files : [first]) makefile.read(file);
    const patterns = [...makefile.rules].flatMap(([name, { recipe }]) =>
      name.includes("%") && recipe.length ? name : [],
    );
    // A Set visits what is added while it is walked. Order is of no account to the level.
    const targets = new Set(goals.length ? goals : [makefile.defaultGoal ?? ""]);
    for (const target of targets) {
      const { prerequisites = [], recipe = [] } = makefile.rules.get(target) ?? {};
      shell.spend(patterns.length / 32);
      const pattern = recipe.length ? undefined : patterns.find((each) => globMatches(each.replace("%", STAR), target));
      if (pattern) shell.doubt(unread(`The pattern rule ${pattern} is not read.`));
      for (const prerequisite of prerequisites) targets.add(prerequisite);
      const automatic = { "@": target, "<": prerequisites[0] ?? "", "^": prerequisites.join(" ") };
      const lines = recipe.map((line) => ({
        ...line,
        text: makefile.expand(line.text, line, automatic).replace(/^[\s@+-]+/, ""),
      }));
      const [head] = lines;
      if (head && makefile.rules.has(".ONESHELL"))
        makefile.run({ ...head, text: lines.map(({ text }) => text).join("\n") });
      else for (const line of lines) makefile.run(line);
    }
    for (const goal of goals.filter((each) => !makefile.rules.has(each)))
      shell.doubt(unread(`The recipe for ${goal} is not in sight in ${first.path}.`));
    judgeUnseen();
    return {};
  });
  return undefined;
};
