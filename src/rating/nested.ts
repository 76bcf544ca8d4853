import type { Policy } from "../catalogue/policy.js";
import { hasHoles, plain, UNKNOWN } from "../model/value.js";
import type { Context, Finding, Verdict } from "../model/verdict.js";
import { Targets } from "../paths/targets.js";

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

  const programStaysInside = ({ rule, harm }: Finding) =>
    !context.env.GIT_DIR &&
    !context.env.GIT_WORK_TREE &&
    paths.every(({ path = "" }) => isInside(path)) &&
    verdict.invocations
      .filter(({ rules }) => rules.includes(rule))
      .every(({ marked: { argv, cwd } }) => {
        const others = argv.flatMap((word, i) =>
          OTHER_REPOSITORY.test(word) ? [word.split("=")[1] ?? argv[i + 1] ?? UNKNOWN] : [],
        );
        const places = harm === "repository" ? [cwd, ...others] : [];
        return places.every((place) => !hasHoles(place) && isInside(plain(place), true));
      });

  return (finding: Finding): boolean => {
    const { risk, target, deny, uncertain, usualInScripts } = finding;
    if (deny || risk === "critical" || !isLocal) return false;
    // As in a project's own script, a word that cannot be worked out is not taken to reach outside.
    if (uncertain === "command" || uncertain === "target") return true;
    if (!usualInScripts) return false;
    return target === undefined ? programStaysInside(finding) : target.startsWith("/") && isInside(target);
  };
}
