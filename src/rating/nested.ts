import type { Policy } from "../catalogue/policy.js";
import type { Context, Finding, Verdict } from "../model/verdict.js";
import { Targets } from "../paths/targets.js";

/** Rules about a file. Sending secrets away, and changing protected paths or the guard, are held anywhere. */
const ON_FILES = /^(files\.(?!protected)|credentials\.(lose|print)$)/;
/** As in a project's own script, a part that cannot be worked out is not taken to reach outside. */
const MERE_DOUBT = /^(files\.(delete|erase)-unknown|doubt\.(program|syntax))$/;
/** Rules whose harm stays in the repository or the files that the program is given. */
const STAYS_LOCAL =
  /^(files\.(open-to-all|shred)|git\.(reset-hard|clean|discard-paths|force-checkout|force-remove|drop-stash|lose-branch|rewrite-ref|erase-recovery))$/;
const OTHER_REPOSITORY = /^(-C|--git-dir|--work-tree)(=|$)/;
const OWN_PLACES = ["workspace", "temp", "scratch"];

/**
 * Tells which findings of a call from inside a script stay within the temporary folders and the workspace of `start`,
 * where the script began. The call's own directory would not do: a script can `cd` anywhere.
 */
export function staysInside(start: string, verdict: Verdict, context: Context, policy: Policy) {
  const targets = new Targets({ ...context, cwd: start }, policy, { steps: 0 });
  const isInside = (path: string, mayBeWhole = false) => {
    const found = targets.of(path, { cwd: context.cwd, machine: undefined, established: false }, { follow: false });
    return found.every(
      ({ classes }) =>
        OWN_PLACES.some((place) => classes.has(place)) &&
        (mayBeWhole || !(classes.has("whole") || classes.has("holds-workspace") || classes.has("holds-home"))),
    );
  };
  // A shim rates one program with its final arguments, so there are few effects and each has one path.
  const paths = verdict.effects.filter(({ path, kind }) => path && kind !== "read");
  const isLocal = !verdict.invocations.some(({ remote }) => remote) && !paths.some(({ remote }) => remote);

  const programStaysInside = (rule: string) =>
    !context.env.GIT_DIR &&
    !context.env.GIT_WORK_TREE &&
    paths.every(({ path = "" }) => isInside(path)) &&
    verdict.invocations
      .filter(({ rules }) => rules.includes(rule))
      .every(({ argv, cwd }) => {
        const others = argv.flatMap((word, i) =>
          OTHER_REPOSITORY.test(word) ? [word.split("=")[1] ?? argv[i + 1] ?? "…"] : [],
        );
        const places = rule.startsWith("git.") ? [cwd, ...others] : [];
        return places.every((place) => !place.includes("…") && isInside(place, true));
      });

  return ({ rule, risk, target, deny }: Finding): boolean => {
    if (deny || risk === "critical" || !isLocal) return false;
    if (MERE_DOUBT.test(rule)) return true;
    if (STAYS_LOCAL.test(rule)) return programStaysInside(rule);
    return ON_FILES.test(rule) && target?.startsWith("/") === true && isInside(target);
  };
}
