// Secrets, which the server sends only when the person asks.
import { useState } from "preact/hooks";
import type { Card } from "../protocol.js";
import { post } from "./api.js";
import { Alert } from "./parts.js";

export function SecretsSwitch({ isShown, onToggle }: { isShown: boolean; onToggle(): void }) {
  return (
    <p class="secrets">
      {isShown ? "Secrets are in sight." : "Secrets are masked as ***."}{" "}
      {/* Without the focus, no stray Enter or space presses it again. */}
      <button type="button" onMouseDown={(event) => event.preventDefault()} onClick={onToggle}>
        {isShown ? "Mask secrets" : "Show secrets"}
      </button>
    </p>
  );
}

/** The card to show, and the notice with the button that switches it. A request that changes is masked again. */
export function useSecrets(masked: Card) {
  const [revealed, setRevealed] = useState<Card>();
  const [failure, setFailure] = useState<string>();
  const card = revealed?.seal === masked.seal ? { ...revealed, expiresAt: masked.expiresAt } : masked;
  const isShown = card !== masked;
  const toggle = () => {
    setFailure(undefined);
    if (isShown) setRevealed(undefined);
    else post<Card>("reveal", { id: masked.id }).then(setRevealed, ({ message }: Error) => setFailure(message));
  };
  const notice = masked.secrets && (
    <>
      <SecretsSwitch isShown={isShown} onToggle={toggle} />
      <Alert>{failure}</Alert>
    </>
  );
  return { card, notice };
}
