import assert from "node:assert/strict";
import { check, convert, createGame, generate, solve } from "../../mod.ts";
import { createMethods } from "../../src/cli/rpc/methods.ts";
import { replyTo } from "../../src/cli/rpc/protocol.ts";
import { workspace } from "./harness.ts";

const PUZZLE = generate({ size: 4, seed: 1, grid: "hex" });
const request = (method, params?, id = 1) => JSON.stringify({ jsonrpc: "2.0", id, method, params });

function serve() {
  const methods = createMethods();
  const send = (line) => JSON.parse(replyTo(new TextEncoder().encode(line), methods) ?? "null");
  const call = (method, params) => {
    const { result, error } = send(request(method, params));
    return error ?? result;
  };
  return { send, call };
}

Deno.test("methods give what the library gives, for a puzzle as an object or as text", () => {
  const { call } = serve();
  const answer = { tiles: PUZZLE.tiles, station: PUZZLE.station };
  assert.deepEqual(call("generate", { size: 4, seed: 1, grid: "hex" }), PUZZLE);
  assert.deepEqual(
    call("solve", { puzzle: PUZZLE, explain: true }),
    JSON.parse(JSON.stringify(solve(PUZZLE, { explain: true }))),
  );
  for (const puzzle of [PUZZLE, convert(PUZZLE, "link").text]) {
    assert.deepEqual(call("check", { puzzle, answer }), check(PUZZLE, { answer }));
    assert.deepEqual(call("prompt", { puzzle }), JSON.parse(convert(PUZZLE, "prompt").text));
  }
});

Deno.test("games are played apart, saved, and ended", () => {
  const { call } = serve();
  const [{ game, state }, other] = [1, 2].map(() => call("game.start", { puzzle: PUZZLE }));
  const twin = createGame(PUZZLE);
  assert.deepEqual([state, call("game.actions", { game })], [twin.state, twin.actions()]);
  assert.deepEqual(call("game.act", { game, action: { type: "undo" } }), { legal: false, state });
  for (let hint; (hint = call("game.hint", { game })) !== null;) {
    for (const action of hint.actions) {
      assert.deepEqual(call("game.act", { game, action }), {
        legal: twin.act(action),
        state: twin.state,
      });
    }
  }
  assert.ok(twin.state.won);
  assert.deepEqual(call("game.answer", { game: other.game }).tiles, PUZZLE.tiles);
  assert.equal(call("game.svg", { game, cell: 20 }), twin.svg({ cell: 20 }));
  assert.ok(call("game.start", { puzzle: PUZZLE, saved: call("game.save", { game }) }).state.won);
  assert.equal(call("game.end", { game }), null);
  assert.match(call("game.hint", { game }).message, /give an open one/);
});

Deno.test("each fault has its code, and the id where there is one", () => {
  const { send, call } = serve();
  const { game } = call("game.start", { puzzle: "2x2:1111" });
  for (
    const [line, code, id = 1] of [
      ["{", -32700, null],
      ["[]", -32600, null],
      ["7", -32600, null],
      ['{"id": 1, "method": "generate"}', -32600],
      [request("generate", {}, {}), -32600, null],
      [request("constructor", {}, "a"), -32601, "a"],
      [request("generate", [7]), -32602],
      [request("generate", { sise: 7 }), -32602],
      [request("check", {}), -32602],
      [request("solve", { puzzle: "2x2:1111\n2x2:1111" }), -32602],
      [request("game.act", { game }), -32602],
      [request("game.end", { game, now: true }), -32602],
      [request("game.hint", { game }), 1],
      [request("generate", { kind: "ricochet", size: 4, moves: 12, blocks: 0 }), 3],
    ]
  ) {
    const reply = send(line);
    assert.deepEqual([reply.jsonrpc, reply.id, reply.error.code], ["2.0", id, code], line);
  }
});

Deno.test("a notification gets no reply, and a batch gets one line", () => {
  const { send } = serve();
  const notice = '{"jsonrpc": "2.0", "method": "nothing"}';
  assert.deepEqual([send(notice), send(`[${notice}]`)], [null, null]);
  const replies = send(`[${request("generate", {}, 0)}, ${notice}, 5]`);
  assert.deepEqual(replies.map(({ id, error }) => [id, error?.code]), [[0, undefined], [
    null,
    -32600,
  ]]);
});

Deno.test("a game past the limit is refused until one is ended", () => {
  const methods = createMethods();
  const start = () => methods["game.start"]({ puzzle: PUZZLE });
  const [{ game }] = Array.from({ length: 10_000 }, start);
  assert.throws(start, /limit is 10000 open games/);
  methods["game.end"]({ game });
  assert.notEqual(start().game, game);
});

Deno.test("the command goes on after bad bytes and a line past the limit, and writes ASCII", async () => {
  using work = workspace();
  const input = new Blob([
    `\ufeff${request("generate", { seed: "é" })}\r\n\r\n`,
    new Uint8Array([0x22, 0xe9, 0x22, 0x0a]),
    new Uint8Array(2 ** 26 + 1).fill(0x20),
    `\n${request("generate", {}, 2)}`,
  ]);
  const { code, out, err } = await work.run("rpc", await input.bytes());
  const replies = out.trimEnd().split("\n").map((line) => JSON.parse(line));
  assert.deepEqual([code, err], [0, ""]);
  assert.deepEqual(replies.map(({ id, error }) => error?.code ?? id), [1, -32700, -32600, 2]);
  assert.match(out, /"seed":"\\u00e9"/);
});
