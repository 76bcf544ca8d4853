// The controls that approve or reject the open request.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scope } from "../../service/facts.js";
import { hasWord, needsWord } from "../../service/sheet.js";
import { type Card, MAX_REASON } from "../protocol.js";
import { post } from "./api.js";
import { DecidingButton } from "./deciding.js";
import { useChords, useSettled } from "./hooks.js";
import { Alert } from "./parts.js";
import type { Reading } from "./reading.js";

const SCOPE_LABELS = { once: "Once", command: "Always this command", rule: "Always this rule" };

interface Props {
  card: Card;
  online: boolean;
  reading: Reading;
  onRefused?(): void;
}

export function Decide({ card, online, reading, onRefused }: Props) {
  const { id, seal, obstacle, mustReveal, consequence, always: offers } = card;
  const [reason, setReason] = useState("");
  const [word, setWord] = useState("");
  const [always, setAlways] = useState<Scope>();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");
  const wordField = useRef<HTMLInputElement>(null);
  const reasonField = useRef<HTMLInputElement>(null);
  const sealSeen = useRef(seal);

  const ready = useSettled(`${seal} ${online} ${reading.isComplete}`) && online && !busy;
  const mayApprove = ready && !obstacle && reading.isComplete;
  const critical = needsWord(card);
  const lacksWord = !hasWord(card, word);

  useLayoutEffect(() => {
    if (sealSeen.current !== seal) setFailure("This request has changed. Read it again.");
    sealSeen.current = seal;
    setWord("");
    setAlways(undefined);
  }, [seal]);

  const send = (path: string, body: object) => {
    if (!ready) return;
    setBusy(true);
    setFailure("");
    post(path, { id, ...body }).catch((error: Error) => {
      setFailure(error.message);
      setBusy(false);
      onRefused?.();
    });
  };

  const approve = () => mayApprove && send("approve", { seal, always, word, revealed: card.secrets === "shown" });
  const reject = () => send("reject", { reason });
  const isGivingReason = () => document.activeElement === reasonField.current;
  useChords({
    y() {
      // In a field, the same keys mean redo.
      if (isGivingReason()) setFailure("Escape leaves the reason, and then Ctrl+Y approves.");
      else if (!reading.isComplete) reading.readOn();
      else if (lacksWord) wordField.current?.focus();
      else approve();
    },
    g: () => (isGivingReason() ? reject() : reasonField.current?.focus()),
  });

  return (
    <footer class="bar">
      <Alert>{failure}</Alert>
      {mustReveal && <p class="notice unread">{mustReveal} Show the secrets to approve it.</p>}
      {!obstacle && !mustReveal && !reading.isComplete && (
        <p class="notice unread">
          Approving needs the rest to be shown.
          <button type="button" onClick={reading.readOn}>
            Read on <kbd>Ctrl+Y</kbd>
          </button>
        </p>
      )}
      {!obstacle && (
        <div class="terms">
          <p>
            {consequence} <strong>{offers.find(({ scope }) => scope === always)?.text}</strong>
          </p>
          {offers.length > 0 && (
            <fieldset aria-label="How far the approval reaches">
              {[undefined, ...offers.map(({ scope }) => scope)].map((scope) => (
                <label key={scope ?? "once"}>
                  <input type="radio" name="always" checked={always === scope} onChange={() => setAlways(scope)} />
                  {SCOPE_LABELS[scope ?? "once"]}
                </label>
              ))}
            </fieldset>
          )}
        </div>
      )}
      <div class="reject">
        <input
          ref={reasonField}
          aria-label="Reason for rejecting"
          placeholder="Reason (optional)"
          autocomplete="off"
          maxLength={MAX_REASON}
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
        <DecidingButton chord="G" disabled={!ready} onClick={reject}>
          Reject
        </DecidingButton>
      </div>
      {/* A new key drops the focus, and any press that began on what was shown before. */}
      <div key={seal} class="approve">
        {critical && !obstacle && (
          <input
            ref={wordField}
            aria-label="Type yes to approve"
            placeholder="Type yes to approve"
            autocomplete="off"
            autocapitalize="none"
            disabled={!mayApprove}
            value={word}
            onInput={(event) => setWord(event.currentTarget.value)}
          />
        )}
        <DecidingButton
          chord="Y"
          class={critical ? "danger" : "primary"}
          disabled={!mayApprove || lacksWord}
          onClick={approve}
        >
          {card.late ? "Approve late" : "Approve"}
        </DecidingButton>
      </div>
    </footer>
  );
}
