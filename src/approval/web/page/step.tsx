// What one step changed.
import { useState } from "preact/hooks";
import { counted } from "../../../platform/display.js";
import type { StepPage } from "../protocol.js";
import { useAnswer } from "./answer.js";
import { Diff } from "./diff.js";
import { useKeys } from "./hooks.js";
import { Alert, Fields } from "./parts.js";
import { Scroller } from "./scroller.js";
import { SecretsSwitch } from "./secrets.js";

/** One stretch of the files, and on request the next. Each has its own switch for secrets. */
function Files({ id, from }: { id: string; from: number }) {
  const [reveal, setReveal] = useState(false);
  const [goesOn, setGoesOn] = useState(false);
  const ask = { id, from, reveal };
  const { answer: page, query, failure } = useAnswer<StepPage, typeof ask>("step", ask);
  if (!page) return failure ? <Alert>{failure}</Alert> : <p class="quiet">Reading the step…</p>;
  const isShown = query?.reveal === true;
  const next = from + page.files.length;
  return (
    <>
      {from === 0 && <Fields rows={page.sheet} />}
      {(isShown || page.files.some(({ masked }) => masked)) && (
        <SecretsSwitch isShown={isShown} onToggle={() => setReveal(!isShown)} />
      )}
      {page.files.map((file) => (
        <Diff key={file.path} file={file} />
      ))}
      {next >= page.total ? (
        <p class="quiet">
          {page.total + page.inGit === 0 && "It changed nothing."}
          {page.inGit > 0 && `Also ${page.inGit.toLocaleString("en-US")} of git's objects and logs.`}
        </p>
      ) : goesOn ? (
        <Files id={id} from={next} />
      ) : (
        <p class="more">
          {next.toLocaleString("en-US")} of {counted(page.total, "path")}
          <button type="button" onClick={() => setGoesOn(true)}>
            Show more paths
          </button>
        </p>
      )}
    </>
  );
}

export function StepView(props: { id: string; isUndone: boolean; onUndo(): void; onLeave(): void }) {
  const { id, isUndone, onUndo, onLeave } = props;
  useKeys({ u: onUndo });
  return (
    <>
      <Scroller class="request" label="Open step">
        <header>
          <h2>{id}</h2>
          {isUndone && <span class="status">undone</span>}
        </header>
        <Files id={id} from={0} />
      </Scroller>
      <footer class="bar choices">
        <button type="button" class="if-narrow" onClick={onLeave}>
          All steps
        </button>
        <button type="button" onClick={onUndo}>
          Undo this step… <kbd>u</kbd>
        </button>
      </footer>
    </>
  );
}
