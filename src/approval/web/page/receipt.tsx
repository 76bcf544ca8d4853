import { useLayoutEffect, useRef } from "preact/hooks";
import type { Receipt } from "../protocol.js";
import { Level, Status } from "./parts.js";
import { Scroller } from "./scroller.js";

const TITLES: Record<Receipt["state"], string> = {
  approved: "Approved",
  running: "Approved, and running",
  finished: "Approved, and run",
  failed: "Approved, but something went wrong",
  rejected: "Rejected",
  expired: "Expired",
};

export function ReceiptView({ receipt }: { receipt: Receipt }) {
  const { id, risk, state, headline, report, output, exitCode } = receipt;
  const text = output?.lines.join("\n");
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [text]);
  return (
    <Scroller class="request" label="Outcome">
      <header>
        <Level risk={risk} />
        <h2>{exitCode ? "Approved, and the command failed" : TITLES[state]}</h2>
        <Status status={state} exitCode={exitCode} />
      </header>
      <div class="command">
        <pre>{headline}</pre>
      </div>
      <div role="status" class="report">
        {report.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
      {output && text && (
        <section>
          <h3>{output.cut ? "The end of the output" : "Output"}</h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can scroll only what takes the focus */}
          <pre ref={box} class="output" tabIndex={0}>
            {text}
          </pre>
          {output.cut && (
            <p class="quiet">
              <code>safe-exec result {id}</code> prints it from the start.
            </p>
          )}
        </section>
      )}
    </Scroller>
  );
}
