// A scripted model on loopback. It speaks the four wire formats that the hosts use, each as server-sent events.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };

/** `results` reads what the model was told of its calls so far. `events` answers with `call`, or else with "done". */
const FORMATS = [
  {
    path: /\/chat\/completions$/,
    results: ({ messages }) => messages.filter(({ role }) => role === "tool").map(({ content }) => asText(content)),
    events(call, id) {
      const chunk = (delta, finish_reason = null) => ({
        id,
        object: "chat.completion.chunk",
        choices: [{ index: 0, delta, finish_reason }],
      });
      if (!call) return [chunk({ role: "assistant", content: "done" }), chunk({}, "stop"), "[DONE]"];
      const tool = { index: 0, id, type: "function", function: { name: call.tool, arguments: asText(call.input) } };
      return [chunk({ role: "assistant", tool_calls: [tool] }), chunk({}, "tool_calls"), "[DONE]"];
    },
  },
  {
    path: /\/messages$/,
    results: ({ messages }) =>
      messages
        .flatMap(({ content }) => content)
        .filter(({ type }) => type === "tool_result")
        .map(({ content }) => asText(content)),
    events: (call, id) => [
      { type: "message_start", message: { id, type: "message", role: "assistant", model: "mock", content: [], usage } },
      {
        type: "content_block_start",
        index: 0,
        content_block: call ? { type: "tool_use", id, name: call.tool, input: {} } : { type: "text", text: "" },
      },
      {
        type: "content_block_delta",
        index: 0,
        delta: call
          ? { type: "input_json_delta", partial_json: asText(call.input) }
          : { type: "text_delta", text: "done" },
      },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ],
  },
  {
    path: /\/responses$/,
    results: ({ input }) => input.filter(({ type }) => /_call_output$/.test(type)).map(({ output }) => asText(output)),
    events(call, id) {
      let item = { type: "message", id, role: "assistant", content: [{ type: "output_text", text: "done" }] };
      if (call) {
        // A tool that takes free text, as apply_patch does, is called in a way of its own.
        const form =
          typeof call.input === "string"
            ? { type: "custom_tool_call", input: call.input }
            : { type: "function_call", arguments: asText(call.input) };
        item = { ...form, call_id: id, name: call.tool, namespace: call.namespace };
      }
      return [
        { type: "response.created", response: { id } },
        { type: "response.output_item.done", item },
        { type: "response.completed", response: { id, usage } },
      ];
    },
  },
  {
    path: /:streamGenerateContent$/,
    results: ({ contents }) =>
      contents
        .flatMap(({ parts }) => parts)
        .flatMap(({ functionResponse }) =>
          functionResponse ? Object.values(functionResponse.response).join("\n") : [],
        ),
    events(call) {
      const part = call ? { functionCall: { name: call.tool, args: call.input } } : { text: "done" };
      return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
    },
  },
];

/**
 * `script(steps)` sets what the model does in a new conversation: one `{ tool, input }` a turn, then "done". A step
 * may be a function, even an async one, of the results so far. `results` is what the host told it, a text a step.
 */
export async function mockModel() {
  let steps = [];
  let serial = 0;
  const model = { results: [], requests: [] };

  const server = createServer(async (request, response) => {
    const format = FORMATS.find(({ path }) => path.test(request.url.split("?")[0]));
    if (!format || request.method !== "POST") return response.writeHead(404).end("{}");
    const body = JSON.parse(await text(request));
    model.requests.push(body);
    let call;
    // A request without tools is a side errand, such as naming the conversation.
    if (body.tools?.length) {
      model.results = format.results(body);
      const step = steps[model.results.length];
      call = typeof step === "function" ? await step(model.results) : step;
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of format.events(call, `call${++serial}`)) {
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${asText(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return Object.assign(model, {
    url: `http://127.0.0.1:${server.address().port}`,
    script(next) {
      steps = next;
      model.results = [];
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}
