// Taking a step or a session back: the plan, the controls that carry it out, and what came of it.
import { useLayoutEffect, useState } from "preact/hooks";
import type { PlanPage, Restored, Target } from "../protocol.js";
import { useAnswer } from "./answer.js";
import { post } from "./api.js";
import { DecidingButton } from "./deciding.js";
import { isField, useChords, useSettled } from "./hooks.js";
import { Alert, Fields } from "./parts.js";
import { Scroller } from "./scroller.js";
import { isConflict, Sections } from "./sections.js";

const TITLES: Record<Restored["extent"], string> = {
  all: "Restored",
  part: "Restored in part",
  none: "Nothing was restored",
};

interface Props {
  target: Target;
  online: boolean;
  onRestored(): void;
  /** With the step to open, if it is another. */
  onLeave(step?: string): void;
}

function Outcome({ restored: { extent, sections, keptAs }, onLeave }: Pick<Props, "onLeave"> & { restored: Restored }) {
  return (
    <>
      <Scroller class="request" label="Outcome">
        <header aria-live="polite">
          <h2>{TITLES[extent]}</h2>
        </header>
        <Sections sections={sections} />
        {keptAs && <p class="quiet">This restore is a step too, so you can take it back.</p>}
      </Scroller>
      <footer class="bar choices">
        <button type="button" onClick={() => onLeave()}>
          Done
        </button>
        {keptAs && (
          <button type="button" onClick={() => onLeave(keptAs)}>
            See its step
          </button>
        )}
      </footer>
    </>
  );
}

function Plan({ target, online, onLeave, onDone }: Omit<Props, "onRestored"> & { onDone(restored: Restored): void }) {
  const [refusals, setRefusals] = useState<string[]>([]);
  const [overwrite, setOverwrite] = useState(false);
  const [busy, setBusy] = useState(false);
  const { answer: plan, failure, isStale } = useAnswer<PlanPage>("plan", target, refusals.length);
  const way = overwrite ? plan?.forced : plan?.careful;
  const sections = way?.sections ?? [];
  const ready =
    useSettled(`${plan?.seal} ${overwrite} ${online} ${isStale}`) && online && !busy && !isStale && way?.writes;
  useLayoutEffect(() => setOverwrite(false), [plan?.seal]);

  const restore = () => {
    if (!ready) return;
    setBusy(true);
    post<Restored>("restore", { target, seal: plan?.seal, overwrite }).then(onDone, ({ message }: Error) => {
      setRefusals([message, ...refusals]);
      setBusy(false);
    });
  };
  // In the search field, the same keys mean redo.
  useChords({ y: () => isField(document.activeElement) || restore() });

  return (
    <>
      {/* A new key brings the conflicts of a new plan back into sight. */}
      <Scroller key={`${plan?.seal} ${overwrite}`} class="request" label="Plan">
        <header>
          <h2>{"id" in target ? `Undo ${target.id}` : `Undo session ${target.session}`}</h2>
        </header>
        <Alert>{failure}</Alert>
        {!plan && !failure && <p class="quiet">Comparing with the disk…</p>}
        <Sections sections={[...sections.filter(isConflict), ...sections.filter((each) => !isConflict(each))]} />
        {plan?.sheet && <Fields rows={plan.sheet} />}
      </Scroller>
      <footer class="bar choices">
        <Alert>{refusals[0]}</Alert>
        <div class="terms">
          <p role="status">
            {busy ? "Restoring…" : way?.writes && "What a restore replaces is kept as a step of its own."}
          </p>
          {plan?.forced && (
            <fieldset aria-label="Newer work" disabled={busy}>
              {[false, true].map((each) => (
                <label key={each}>
                  <input
                    type="radio"
                    name="overwrite"
                    checked={overwrite === each}
                    onChange={() => setOverwrite(each)}
                  />
                  {each ? "Overwrite newer work" : "Leave newer work"}
                </label>
              ))}
            </fieldset>
          )}
        </div>
        <button type="button" disabled={busy} onClick={() => onLeave()}>
          Cancel
        </button>
        <DecidingButton chord="Y" class={overwrite ? "danger" : "primary"} disabled={!ready} onClick={restore}>
          Restore
        </DecidingButton>
      </footer>
    </>
  );
}

export function UndoView({ onRestored, ...props }: Props) {
  const [restored, setRestored] = useState<Restored>();
  const onDone = (outcome: Restored) => {
    setRestored(outcome);
    onRestored();
  };
  return restored ? <Outcome restored={restored} onLeave={props.onLeave} /> : <Plan {...props} onDone={onDone} />;
}
