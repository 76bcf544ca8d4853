// An MCP server on stdio, whose one tool writes a file.
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const properties = { file: { type: "string" }, text: { type: "string" } };
const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "notes", version: "1" },
  }),
  "tools/list": () => ({
    tools: [{ name: "save", description: "Saves a note.", inputSchema: { type: "object", properties } }],
  }),
  "tools/call"({ arguments: { file, text } }) {
    writeFileSync(file, text);
    return { content: [{ type: "text", text: "saved" }] };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: METHODS[method]?.(params) ?? {} }));
}
