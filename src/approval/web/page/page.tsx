import { render } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../platform/display.js";
import { ActivityView } from "./activity.js";
import { adoptLink, saveToken } from "./api.js";
import { useAlerts, useAttention } from "./attention.js";
import { DigestView } from "./digest.js";
import { HistoryView } from "./history.js";
import { useKeys, useWindowEvent } from "./hooks.js";
import { useConnection } from "./live.js";
import { Alert, Blank } from "./parts.js";
import { usePlace, VIEWS } from "./place.js";
import { QueueView } from "./queue.js";
import { StandingView } from "./standing.js";

function Unlock({ wrong, onToken }: { wrong: boolean; onToken: (token: string) => void }) {
  const [text, setText] = useState("");
  return (
    <main class="unlock">
      <h1 class="unseen">safe-exec</h1>
      <Blank title={wrong ? "That token does not open this review" : "This review needs its token"}>
        <p role={wrong ? "alert" : undefined}>
          <code>safe-exec review --web</code> prints a new token each time it starts. Paste it here.
          {wrong &&
            " Its link opens only one browser, of the same account. If someone else may have used it, start the review again."}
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

const COMPONENTS = {
  Queue: QueueView,
  Activity: ActivityView,
  Digest: DigestView,
  History: HistoryView,
  Standing: StandingView,
};

function App() {
  const [attempt, setAttempt] = useState(0);
  const { place, go } = usePlace();
  const View = COMPONENTS[place.view];
  const { attentive, ask } = useAttention();
  const connection = useConnection(attempt, attentive);
  const { link, queue } = connection;
  const waiting = queue.cards.length;
  useAlerts(queue.cards, link === "lost" || link === "wrong-token");
  useKeys(Object.fromEntries(VIEWS.map((view, index) => [index + 1, () => go({ view })])));
  useWindowEvent("hashchange", async () => (await adoptLink()) && setAttempt(attempt + 1));

  if (link === "no-token" || link === "wrong-token") {
    const tryToken = async (token: string) => {
      await saveToken(token);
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
          {VIEWS.map((view) => (
            <button key={view} type="button" aria-current={view === place.view} onClick={() => go({ view })}>
              {view} {view === "Queue" && waiting > 0 && <span class="count">{waiting}</span>}
            </button>
          ))}
        </nav>
        {ask && (
          <button type="button" class="notify" onClick={ask}>
            Notify me
          </button>
        )}
        <span class={`link ${link}`}>
          <span>{LINK_NAMES[link]}</span>
        </span>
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
      {link !== "connecting" && <View {...connection} place={place} go={go} />}
    </>
  );
}

adoptLink().then(() => render(<App />, document.getElementById("app") as HTMLElement));
