import { highest } from "../../model/risk.js";
import { decide } from "../decide/decide.js";
import { earlierAnswers } from "../permits/index.js";
import { needsPerson, withFindings } from "./judge.js";
import type { Matter } from "./types.js";
import { factsOf } from "./weigh.js";

/** The reviewer is not asked about what is already let through as it stands, or about the steps of a running build. */
export async function withOpinion(matter: Matter): Promise<Matter> {
  if (matter.off || (matter.subject.terms?.nestedIn && !needsPerson(matter))) return matter;
  // A grant is for the action as the reviewer rated it then, which the reviewer's own code finds again.
  const permits = needsPerson(matter) ? earlierAnswers(matter).permits.filter(({ approved }) => !approved) : [];
  const ruling = decide(factsOf(matter, { permits }));
  const used = ruling.decision === "run" ? ruling.permits : [];
  const muted = used.flatMap(({ scope }) => (scope !== "action" && "rule" in scope ? scope.rule : []));
  if (muted.length < used.length) return matter;

  const findings = matter.verdict.findings.filter(({ rule }) => !muted.includes(rule));
  const verdict = { ...matter.verdict, findings, risk: highest(findings.map(({ risk }) => risk)) };
  const { finding, failure } = await matter.parts.checks.reviewer({ ...matter, verdict }, matter.call.hostEnv);
  return finding ? withFindings(matter, [finding]) : { ...matter, reviewerFailure: failure };
}
