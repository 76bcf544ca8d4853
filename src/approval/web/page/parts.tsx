// Small pieces that several views use.
import type { ComponentChildren } from "preact";
import type { Risk } from "../../../model/risk.js";
import { counted } from "../../../platform/display.js";
import { duration } from "../../../platform/time.js";
import { MAX_ROWS_SHOWN, type Rows } from "../protocol.js";

export const sessionName = (session: string) => session || "No session";

export const ago = (time: number, now: number) => (now - time < 5 ? "just now" : `${duration(now - time)} ago`);

export function countdown(seconds: number): string {
  const left = Math.max(0, Math.floor(seconds));
  return left < 3600 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : duration(left);
}

export function Level({ risk }: { risk: Risk }) {
  return <span class={`level ${risk}`}>{risk.toUpperCase()}</span>;
}

export function Status({ status, exitCode }: { status: string; exitCode?: number }) {
  return (
    <span class="status" data-status={exitCode ? "failed" : status}>
      {exitCode && status === "finished" ? "failed" : status}
      {exitCode !== undefined && ` · exit ${exitCode}`}
    </span>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  if (!children) return null;
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

const CODE_ROWS = ["Command", "Muted on", "Directory", "Workspace"];

export function Fields({ rows }: { rows: Rows }) {
  return (
    <dl>
      {Object.entries(rows).map(([label, text]) => (
        <Field key={label} label={label}>
          {text && (CODE_ROWS.includes(label) ? <code>{text}</code> : text)}
        </Field>
      ))}
    </dl>
  );
}

export function Blank({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="blank">
      <img src="/icon.svg" alt="" width="44" height="44" />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Alert({ children }: { children: ComponentChildren }) {
  return children ? (
    <p class="alert" role="alert">
      {children}
    </p>
  ) : null;
}

export function Problems({ problems = [] }: { problems?: string[] }) {
  return problems.map((problem) => <Alert key={problem}>{problem}</Alert>);
}

export function Damaged({ lines }: { lines: number }) {
  return lines > 0 ? (
    <p class="notice">
      This leaves out {counted(lines, "damaged line")} of the log. <code>safe-exec audit verify</code> says where.
    </p>
  ) : null;
}

/** The foot of a list that shows only its first rows. */
export function More({ shown, of, onMore }: { shown: number; of: number; onMore(limit: number): void }) {
  return shown < of ? (
    <p class="more">
      The first {shown.toLocaleString("en-US")} of {of.toLocaleString("en-US")}
      {shown < MAX_ROWS_SHOWN && (
        <button type="button" onClick={() => onMore(Math.min(MAX_ROWS_SHOWN, shown * 2))}>
          Show more
        </button>
      )}
    </p>
  ) : null;
}
