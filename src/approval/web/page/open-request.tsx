// A request with the controls that answer it.
import { useState } from "preact/hooks";
import type { Card } from "../protocol.js";
import { useAnswer } from "./answer.js";
import { Decide } from "./decide.js";
import { Alert, Blank } from "./parts.js";
import { useReading } from "./reading.js";
import { RequestView } from "./request.js";
import { useSecrets } from "./secrets.js";

interface Props {
  now: number;
  online: boolean;
}

export function OpenRequest({ card: masked, now, online, onRefused }: Props & { card: Card; onRefused?(): void }) {
  const { card, notice } = useSecrets(masked);
  const reading = useReading(card.mustReveal ? undefined : card.seal);
  return (
    <>
      <RequestView card={card} secrets={notice} now={now} reading={reading} />
      <Decide card={card} reading={reading} online={online} onRefused={onRefused} />
    </>
  );
}

/** An expired request is rated afresh when it is opened, and again if the server refuses an answer. */
export function LateRequest({ id, ...props }: Props & { id: string }) {
  const [refusals, setRefusals] = useState(0);
  const { answer: card, failure } = useAnswer<Card>("late", { id }, refusals);
  if (card) return <OpenRequest card={card} {...props} onRefused={() => setRefusals(refusals + 1)} />;
  return (
    <Blank title={failure ? "This request cannot be answered late" : "Rating it afresh…"}>
      <Alert>{failure}</Alert>
    </Blank>
  );
}
