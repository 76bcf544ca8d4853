/** An agent's settings keep their classes when they are links, as into a repository of dotfiles. */
import { compiled } from "#packs/compiled";
import { type Files, isWithin } from "./files.js";
import type { MovedFolder } from "./moved.js";

/** The usual names of the settings, by their first part, since few of those exist. */
type Names = Map<string, string[]>;

function usualNames(): { inHome: Names; inProject: Names } {
  const [inHome, inProject]: [Names, Names] = [new Map(), new Map()];
  for (const glob of compiled.paths.flatMap((entry) => (entry.class === "host-settings" && entry.match) || [])) {
    if (glob.startsWith("/")) continue;
    // Without its wildcards, a glob is the usual name: `~/.openclaw*` also takes the profiles.
    const name = glob.replaceAll("*", "").replace(/^~\//, "");
    const [first = ""] = name.split("/");
    const names = glob.startsWith("~/") ? inHome : inProject;
    names.set(first, [...(names.get(first) ?? []), name]);
  }
  return { inHome, inProject };
}

const { inHome, inProject } = usualNames();

/** Where the links among the agents' settings lead. */
export function linkedSettings(
  moved: readonly MovedFolder[],
  home: string,
  workspace: string | undefined,
  files: Pick<Files, "real" | "onDisk">,
): string[] {
  const places: string[] = [];
  const look = (root: string, names: Names) => {
    for (const [first, below] of names)
      if (files.onDisk(`${root}/${first}`)) places.push(...below.map((name) => `${root}/${name}`));
  };
  look(home, inHome);
  if (workspace) look(workspace, inProject);
  for (const { path, usual } of moved) {
    const settings = [...inHome.values()].flat().map((name) => `${home}/${name}`);
    places.push(...settings.filter((each) => isWithin(each, usual)).map((each) => path + each.slice(usual.length)));
  }
  return places.flatMap((place) => {
    const real = files.real(place);
    return real === place ? [] : real;
  });
}
