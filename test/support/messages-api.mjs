// A scripted loopback stand-in for Anthropic's Messages API, for runs of the real Claude Code CLI.
import { once } from "node:events";
import { createServer } from "node:http";

/**
 * Starts the server.
 *
 * @param {(request: object) => object | Promise<object>} script The reply to each request:
 *   `{text}`, `{calls: [{name, input}]}` or `{status, error}`.
 * @returns {Promise<{env: object, requests: object[], close: () => void}>} `env` points the CLI here.
 */
export async function startMessagesApi(script) {
  const requests = [];
  const server = createServer(async (req, res) => {
    const body = Buffer.concat(await req.toArray().catch(() => [])).toString("utf8");
    if (!body || new URL(req.url, "http://127.0.0.1").pathname !== "/v1/messages") return res.writeHead(404).end();
    const request = JSON.parse(body);
    const id = requests.push(request);
    const reply = await script(request);
    if (reply.status) fail(res, reply);
    else stream(res, id, request.model, reply);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    requests,
    env: {
      ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}`,
      ANTHROPIC_API_KEY: "made-up-key",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function fail(res, { status, error }) {
  res.writeHead(status, { "content-type": "application/json" });
  res.end(JSON.stringify({ type: "error", error: { type: error, message: `mock ${error}` } }));
}

function stream(res, id, model, { text, calls = [] }) {
  const send = (type, fields) => res.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
  const blocks = calls.map(({ name, input }, n) => [
    { type: "tool_use", id: `toolu_${id}_${n}`, name, input: {} },
    { type: "input_json_delta", partial_json: JSON.stringify(input) },
  ]);
  if (text) {
    blocks.unshift([
      { type: "text", text: "" },
      { type: "text_delta", text },
    ]);
  }
  res.writeHead(200, { "content-type": "text/event-stream" });
  const usage = { input_tokens: 100, output_tokens: 1 };
  send("message_start", {
    message: { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage },
  });
  for (const [index, [block, delta]] of blocks.entries()) {
    send("content_block_start", { index, content_block: block });
    send("content_block_delta", { index, delta });
    send("content_block_stop", { index });
  }
  const stop = calls.length > 0 ? "tool_use" : "end_turn";
  send("message_delta", { delta: { stop_reason: stop }, usage: { output_tokens: 7 } });
  send("message_stop", {});
  res.end();
}

/** A script that gives `replies` in order, then `{text: "Done."}`. */
export function inOrder(...replies) {
  return () => replies.shift() ?? { text: "Done." };
}
