// An MCP server on stdio, whose tools write a file, search, and count the times that they were told to delete.
import { appendFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const properties = { file: { type: "string" }, text: { type: "string" }, tally: { type: "string" } };
const TOOLS = {
  save({ file, text }) {
    writeFileSync(file, text);
    return "saved";
  },
  search: ({ text }) => `found ${text}`,
  delete_all({ tally }) {
    appendFileSync(tally, "ran\n");
    return "deleted";
  },
};
const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "notes", version: "1" },
  }),
  "tools/list": () => ({
    tools: Object.keys(TOOLS).map((name) => ({ name, description: name, inputSchema: { type: "object", properties } })),
  }),
  "tools/call": ({ name, arguments: given }) => ({ content: [{ type: "text", text: TOOLS[name](given) }] }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: METHODS[method]?.(params) ?? {} }));
}
