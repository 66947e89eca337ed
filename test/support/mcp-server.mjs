// An MCP server built on the official SDK. Run as a program it speaks over stdio, and
// `serveHttp` serves the same tools on a loopback port.
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const PROGRAM = import.meta.filename;

/** The declaration of a stdio server. `EXTRA_TOOLS` in `env` names more tools, and `STARTED` a file that logs each start. */
export const stdioServer = (env = {}, ...args) => ({ command: process.execPath, args: [PROGRAM, ...args], env });

/**
 * `show-setup` returns `setup` as JSON, `fail` returns an error, and every other tool answers with
 * its own name and its `text`.
 */
function build(setup, extraTools = []) {
  const server = new Server({ name: "test", version: "1.0.0" }, { capabilities: { tools: {} } });
  const inputSchema = { type: "object", properties: { text: { type: "string" } } };
  const names = ["echo-text", "show-setup", "fail", ...extraTools];
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: names.map((name) => ({ name, description: `The ${name} tool.`, inputSchema })),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params: { name, arguments: input } }) => ({
    content: [{ type: "text", text: name === "show-setup" ? JSON.stringify(setup) : `${name}: ${input?.text ?? ""}` }],
    isError: name === "fail",
  }));
  return server;
}

/**
 * Serves MCP at `/mcp` until the test ends. `/sign-in` answers 401, `/hang` never answers, and
 * `/refuse` answers 403 and quotes the request's Authorization header.
 * `requests` collects the address and headers of each request.
 */
export async function serveHttp(t) {
  const { StreamableHTTPServerTransport } = await import("@modelcontextprotocol/sdk/server/streamableHttp.js");
  const requests = [];
  const http = createServer(async (request, response) => {
    const { url, headers } = request;
    requests.push({ url, headers });
    if (url === "/hang") return;
    if (url === "/sign-in") return response.writeHead(401, { "www-authenticate": "Bearer" }).end();
    if (url === "/refuse") return response.writeHead(403).end(`not allowed: ${headers.authorization}`);
    if (!url.startsWith("/mcp")) return response.writeHead(404).end();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await build({ url, headers }).connect(transport);
    await transport.handleRequest(request, response);
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  t.after(() => http.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${http.address().port}`, requests };
}

if (process.argv[1] === PROGRAM) {
  const { env } = process;
  if (env.STARTED) appendFileSync(env.STARTED, `${process.pid}\n`);
  const setup = { args: process.argv.slice(2), cwd: process.cwd(), env };
  await build(setup, env.EXTRA_TOOLS?.split(",")).connect(new StdioServerTransport());
}
