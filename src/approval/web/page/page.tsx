import { render } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../platform/display.js";
import { ActivityView } from "./activity.js";
import { adoptLink, saveToken } from "./api.js";
import { useAlerts, useAttention } from "./attention.js";
import { useKeys, useWindowEvent } from "./hooks.js";
import { useConnection } from "./live.js";
import { Alert, Blank } from "./parts.js";
import { QueueView } from "./queue.js";

function Unlock({ wrong, onToken }: { wrong: boolean; onToken: (token: string) => void }) {
  const [text, setText] = useState("");
  return (
    <main class="unlock">
      <Blank title={wrong ? "That token does not open this review" : "This review needs its token"}>
        <p role={wrong ? "alert" : undefined}>
          <code>safe-exec review --web</code> prints a link with a new token each time it starts. Paste it here.
        </p>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            onToken(text);
            setText("");
          }}
        >
          <input
            type="password"
            aria-label="Link or token"
            placeholder="Link or token"
            autocomplete="off"
            required
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" class="primary">
            Open
          </button>
        </form>
      </Blank>
    </main>
  );
}

const LINK_NAMES = { connecting: "Connecting", live: "Live", lost: "Disconnected" };

function App() {
  const [attempt, setAttempt] = useState(0);
  const [view, setView] = useState<"queue" | "activity">("queue");
  const { attentive, ask } = useAttention();
  const connection = useConnection(attempt, attentive);
  const { link, queue } = connection;
  const waiting = queue.cards.length;
  useAlerts(queue.cards, link === "lost" || link === "wrong-token");
  useKeys({ 1: () => setView("queue"), 2: () => setView("activity") });
  useWindowEvent("hashchange", () => adoptLink() && setAttempt(attempt + 1));

  if (link === "no-token" || link === "wrong-token") {
    const tryToken = (token: string) => {
      saveToken(token);
      setAttempt(attempt + 1);
    };
    return <Unlock wrong={link === "wrong-token"} onToken={tryToken} />;
  }
  return (
    <>
      <header class="top">
        <h1>
          <img src="/icon.svg" alt="" width="24" height="24" />
          <span>safe-exec</span>
        </h1>
        <nav aria-label="Views">
          <button type="button" aria-current={view === "queue"} onClick={() => setView("queue")}>
            Queue {waiting > 0 && <span class="count">{waiting}</span>}
          </button>
          <button type="button" aria-current={view === "activity"} onClick={() => setView("activity")}>
            Activity
          </button>
        </nav>
        {ask && (
          <button type="button" class="notify" onClick={ask}>
            Notify me
          </button>
        )}
        <span class={`link ${link}`}>{LINK_NAMES[link]}</span>
        <span class="unseen" role="status">
          {counted(waiting, "request")} waiting
        </span>
      </header>
      <Alert>
        {link === "lost" && (
          <>
            <strong>The review has stopped answering.</strong> Nothing can be decided here until it is back, and held
            commands stay held. To start it again, run <code>safe-exec review --web</code>.
          </>
        )}
      </Alert>
      {link !== "connecting" && (view === "queue" ? <QueueView {...connection} /> : <ActivityView {...connection} />)}
    </>
  );
}

adoptLink();
render(<App />, document.getElementById("app") as HTMLElement);
