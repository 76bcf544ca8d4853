// Everything that a person needs in order to decide one request.

import type { ComponentChildren } from "preact";
import type { Finding } from "../../../model/verdict.js";
import { counted } from "../../../platform/display.js";
import { sheetOf } from "../../service/sheet.js";
import type { Card, Piece } from "../protocol.js";
import { Alert, ago, countdown, Field, Level } from "./parts.js";
import type { Reading } from "./reading.js";
import { Scroller } from "./scroller.js";

const URGENT_SECONDS = 60;
/** The rows of the sheet that have a place of their own here. Any other is listed at the foot. */
const PLACED =
  "Command,Tool,Arguments,Directory,Input,Secrets,Reason,Impact,Undo,They say,Repeat,Rejected,Expires,Expired,Changed,Blocked".split(
    ",",
  );

function piece({ text, offending, hidden }: Piece) {
  const shown = hidden ? <span class="hidden">{text}</span> : text;
  return offending ? <mark>{shown}</mark> : shown;
}

/** Rules put commands between backticks. */
function prose(text: string) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}

function isLong({ lines }: Card): boolean {
  return lines.length > 4 || lines.flat().reduce((length, { text }) => length + text.length, 0) > 200;
}

function Command({ lines, cwd, tool }: Card) {
  return (
    <div class="command">
      <p>
        <code>{cwd}</code>
        {tool && <span>A call of a tool, not a shell command</span>}
        {lines.length > 1 && <span>{counted(lines.length, "line")}</span>}
      </p>
      <pre>{lines.map((line) => [line.map(piece), "\n"])}</pre>
    </div>
  );
}

function Why({ finding, quoted }: { finding: Finding; quoted: boolean }) {
  const { risk, rule, reason, safer, target, file, line, text } = finding;
  return (
    <li class={`finding ${risk}`}>
      <p>{prose(reason)}</p>
      <dl>
        <Field label="Matches">{(quoted || file) && <code>{text}</code>}</Field>
        <Field label="In">{file && <code>{line ? `${file}:${line}` : file}</code>}</Field>
        <Field label="Target">{target && <code>{target}</code>}</Field>
        <Field label="Safer">{safer && prose(safer)}</Field>
        <Field label="Rule">
          <code>{rule}</code> · {risk.toUpperCase()}
        </Field>
      </dl>
    </li>
  );
}

function Impact({ impact: { lines, undo } }: Card) {
  return (
    <>
      {lines.length === 0 && <p class="quiet">No file or remote target can be named in advance.</p>}
      <ul class="impact">
        {lines.map((line) => (
          <li key={line} class={line.startsWith("  ") ? "detail" : undefined}>
            {line}
          </li>
        ))}
      </ul>
      <p class={`undo ${undo.possible}`}>
        <strong>Undo</strong> {undo.text}
      </p>
    </>
  );
}

interface Props {
  card: Card;
  /** The switch for its secrets, if it has any. */
  secrets: ComponentChildren;
  now: number;
  reading: Reading;
}

export function RequestView({ card, secrets, now, reading }: Props) {
  const { id, risk, asker, requester, findings, moreFindings, input, obstacle, late } = card;
  const sheet = sheetOf({ ...card, command: card.headline }, (time) => ago(time, now));
  const left = card.expiresAt - now;
  return (
    <Scroller class={`request ${risk}`} label="Open request">
      <header>
        <Level risk={risk} />
        <h2>
          {asker ?? "An unnamed requester"} {requester?.session && <bdi>session {requester.session}</bdi>}
        </h2>
        {late ? (
          <span class="clock">expired {sheet.Expired}</span>
        ) : (
          <span class={left < URGENT_SECONDS ? "clock urgent" : "clock"} role="timer">
            {countdown(left)} left
          </span>
        )}
      </header>
      <Alert>{obstacle && `It cannot be approved. ${obstacle}`}</Alert>
      {sheet.Changed && <p class="notice lines">Changed since it was asked: {sheet.Changed}</p>}
      {/* No padding in a command, and no small screen, may push the main reason out of sight. */}
      {findings[0] && <p class={isLong(card) ? "lead" : "lead if-narrow"}>{prose(findings[0].reason)}</p>}
      {secrets}
      <div ref={reading.ref} class="whole">
        <Command {...card} />
        {input && (
          <section>
            <h3>Input: {input.extent}</h3>
            {input.lines && <pre class="output">{input.lines.join("\n")}</pre>}
          </section>
        )}
      </div>
      {sheet["They say"] && (
        <p class="says">
          <span>They say</span> <bdi>{sheet["They say"]}</bdi>
        </p>
      )}
      {sheet.Repeat && <p class="notice">Repeat: {sheet.Repeat}.</p>}
      {sheet.Rejected && <p class="notice">Rejected: {sheet.Rejected}</p>}
      <div class="columns">
        <section>
          <h3>What it would do</h3>
          <Impact {...card} />
        </section>
        <section>
          <h3>Why it is held</h3>
          {findings.length === 0 && <p class="quiet">No rule holds it any more.</p>}
          <ul>
            {findings.map((finding, index) => (
              <Why key={index} finding={finding} quoted={finding.text !== card.headline} />
            ))}
          </ul>
          {moreFindings && <p class="quiet">{moreFindings}</p>}
        </section>
      </div>
      <dl class="about">
        {Object.entries(sheet).map(
          ([label, text]) =>
            !PLACED.includes(label) && (
              <Field key={label} label={label}>
                {text}
              </Field>
            ),
        )}
        <Field label="Request">
          <code>{id}</code>
        </Field>
      </dl>
    </Scroller>
  );
}
