// Small pieces that several views use.
import type { ComponentChildren } from "preact";
import type { Risk } from "../../../model/risk.js";
import { duration } from "../../../platform/time.js";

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
