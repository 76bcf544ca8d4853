// A module of its own, so that the hot bundle sets the parser up only when there is a file to parse.
export { findNodeAtLocation, parseTree } from "jsonc-parser";
