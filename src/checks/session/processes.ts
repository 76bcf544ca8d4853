// Whether a command that ends processes by name or port would reach only those that the session started.
import { knowledge } from "#packs/impact";
import { builtInEntry } from "../../catalogue/programs.js";
import { sessionIn } from "../../model/environment.js";
import { list } from "../../model/list.js";
import { isExact } from "../../model/value.js";
import type { InvocationSummary, Verdict } from "../../model/verdict.js";
import { ancestors, hasProc, pidsListedBy, processReader } from "../../platform/processes.js";
import { programName } from "../../recovery/impact/programs.js";

const MAX_ANCESTORS = 128;
const MAX_PROCESSES = 32;

/** The processes that an invocation would pick now, or nothing if that cannot be told. */
function picked({ argv, marked }: InvocationSummary, name: string): number[] | undefined {
  if (!marked.argv.every(isExact)) return undefined;
  for (const search of knowledge.processes.filter(({ names }) => names.includes(name))) {
    const sought = new RegExp(search.arguments).exec(argv.slice(1).join(" "))?.[1];
    if (sought && argv.at(-1)?.includes(sought))
      return pidsListedBy(search.list.map((word) => word.replace("{}", () => sought)));
  }
  return undefined;
}

/** `pkill` picks its processes itself. For `kill`, any search on the line may be the one that does. */
function searchesOf(invocation: InvocationSummary, { invocations }: Verdict): InvocationSummary[] {
  const feeders = (builtInEntry(programName(invocation))?.rules() ?? [])
    .filter(({ id }) => invocation.rules.includes(id))
    .flatMap(({ when = [] }) => list(when).flatMap(({ fedBy = [] }) => list(fedBy)));
  return feeders.length > 0 ? invocations.filter((each) => feeders.includes(programName(each))) : [invocation];
}

/** A process inherits the variable that names its session. So may the host, which is among the guard's ancestors. */
export function endsOwnProcesses(invocation: InvocationSummary, verdict: Verdict, session: string): boolean {
  const found = searchesOf(invocation, verdict).map((each) => picked(each, programName(each)));
  const pids = found.flatMap((each) => each ?? []).filter((pid) => pid !== process.pid);
  if (found.includes(undefined) || pids.length === 0 || pids.length > MAX_PROCESSES) return false;
  const above = ancestors(MAX_ANCESTORS);
  const read = processReader(hasProc() ? "" : "/bin/ps");
  return pids.every((pid) => !above.includes(pid) && sessionIn(read(pid)?.env ?? {}) === session);
}
