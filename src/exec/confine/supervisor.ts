/** The first process in the sandbox: it starts the command, reports on it, and says how to ask for more access. */
import { existsSync } from "node:fs";
import { HOW_TO_ASK } from "../../core/gate/confined.js";
import { withShellOptions } from "../../platform/inheritance.js";
import type { Confinable } from "./types.js";

const SIGNALS = "INT QUIT TERM HUP USR1 USR2 ALRM";

/**
 * bubblewrap's outer process forwards no signal and dies of Ctrl-C, so this shell's process id, the command's, and
 * in the end its status are written to descriptor $1, with a space after each id.
 *
 * Unless it is a terminal, stderr passes through `tee` to be searched. Stdout goes with it when both lead to one place,
 * which keeps their order, and is searched by itself when $5 is set. The hint $2 follows a failure that showed one of
 * the signs $3 or could not be watched, and any run that showed one of $4. A background process may keep the searches
 * from ending, so their answers are not waited for long. A stderr of its own is mostly silent, so its `tee` and searches
 * start only with its first byte.
 */
const SCRIPT = `trap : ${SIGNALS}
exec {report}>&$1- {err}>&2 2>/dev/null
hint=$2 signs=$3 sure=$4 both=$5 errors=$err output=1 due=0 found= apart= other=
shift 5
count() { LC_ALL=C exec grep -cHF --label=$1 -e "$2" >&$answer; }
watch() {
  trap '' ${SIGNALS}
  PATH=/usr/bin:/bin:$PATH
  exec >&$1 {report}>&- {err}>&-
  if [[ $2 ]] && ! LC_ALL=C IFS= read -rd '' -n 1 first; then
    printf 'silent\\n%s' "\${sure:+$'silent\\n'}" >&$answer
    exit
  fi
  exec {copy}> >(count signs "$signs")
  [[ $sure ]] && exec {other}> >(exec {copy}>&-; count sure "$sure")
  [[ $2 ]] && for to in 1 $copy $other; do printf %c "$first" >&$to; done
  exec tee /dev/fd/$copy \${other:+/dev/fd/$other}
}
if [[ ! -c /dev/fd/$err ]]; then
  exec {answer}<> <(:)
  [[ /dev/fd/1 -ef /dev/fd/$err ]] || apart=1
  exec {errors}> >(watch $err $apart)
  due=1
  if [[ ! $apart ]]; then output=$errors
  elif [[ $both && ! -c /dev/fd/1 ]]; then exec {output}> >(exec {errors}>&-; watch 1); due=2
  fi
fi
close() { ((due)) && exec {errors}>&-; ((due < 2)) || exec {output}>&-; }
(printf '%s %s ' $$ $BASHPID >&$report
  exec >&$output 2>&$errors {report}>&- {err}>&-
  ((due)) && close && exec {answer}>&-
  exec "$@")
status=$?
close
((due)) || found=signs:1
[[ $sure ]] && ((due *= 2))
while ((due--)) && read -rt 0.3 -u $answer line; do found+=$line; done
((status > 0 && status < 129 || status > 192)) || found=\${found//signs:/}
[[ $found == *:[1-9]* ]] && printf '%s\\n' "$hint" >&$err
printf %s $status >&$report
exit $status`;

/** Without their first letter, since programs differ on its case. */
const READ_ONLY = ["ead-only file system", "EROFS"];
const NO_ACCESS = [
  ...READ_ONLY,
  "ReadOnlyFilesystem",
  "readonly database",
  "ermission denied",
  "EACCES",
  "not permitted",
  "resource busy",
  "EBUSY",
  "sudo: ",
  "docker.sock",
  "connect to bus",
  "authentication agent",
  "could not read Username",
  "ENEEDAUTH",
  "locate credentials",
  "default credentials",
];
const NO_NETWORK = [
  "unreachable",
  "ENETUNREACH",
  "EAI_AGAIN",
  "not resolve",
  "name resolution",
  "ailed to connect",
  "onnection refused",
  "ECONNREFUSED",
];

export function supervisor(what: Confinable, report: number, hidden: string[], network: boolean): string[] {
  const { command, skills = [] } = what;
  const writes = skills[0]
    ? `the paths that the skill ${skills[0].name.replace(/[^\w.-]/g, "?")} declares${skills[0].trusted ? "" : " (outside the workspace, only once it is pinned)"}`
    : "the workspace, caches";
  const hint = [
    `safe-exec: this ran confined. It can write only to ${writes} and temporary folders, and credentials are hidden${network ? "" : ", and it has no network"}.`,
    `If that is why it failed, and the access is needed, ask the user with: ${HOW_TO_ASK}`,
  ].join("\n");
  // A path that only a pin would open is not created either, so the command finds it missing.
  const absent = [
    ...hidden,
    ...skills.flatMap(({ trusted, writes }) => (trusted ? [] : writes.filter((path) => !existsSync(path)))),
  ];
  const signs = [...NO_ACCESS, ...(network ? [] : NO_NETWORK), ...absent.map((path) => `${path}/`)].join("\n");
  // In a pipeline or a list, a later step's status hides the failure.
  const sure = /[|;\n]/.test(command) ? READ_ONLY.join("\n") : "";
  const both = /2>&1|\|&/.test(command) ? "1" : "";
  return [
    "bash",
    "--norc",
    "-pc",
    SCRIPT,
    "safe-exec",
    String(report),
    hint,
    signs,
    sure,
    both,
    ...withShellOptions(what.env),
  ];
}
