// JSON-RPC 2.0: from a line to the line that answers it.
import { quoted, toAscii } from "../../core/error_wording.ts";
import { GridpressError } from "../../core/errors.ts";
import { isObject } from "../../core/fields.ts";
import { suggestion } from "../../core/spelling.ts";
import { EXIT, troubleOf } from "../trouble.ts";
import { type Line, LONGEST_LINE, TOO_LONG } from "./lines.ts";

export type Params = Readonly<Record<string, unknown>>;
export type Methods = Readonly<Record<string, (params: Params) => unknown>>;

type Id = string | number | null;

/** The protocol's own codes. Any other error has the status that a command would exit with. */
const CODES = {
  notJson: -32700,
  notRequest: -32600,
  noMethod: -32601,
  badParams: -32602,
  bug: -32603,
};

const decoder = new TextDecoder("utf-8", { fatal: true });

/** It is ASCII, so that it reads the same in any code page. */
function reply(id: Id, outcome: object): string {
  return toAscii(JSON.stringify({ jsonrpc: "2.0", id, ...outcome }));
}

function failure(id: Id, code: number, message: string): string {
  return reply(id, { error: { code, message } });
}

/** The reply, unless the line is blank or holds only notifications. It never throws. */
export function replyTo(line: Line, methods: Methods): string | undefined {
  if (line === TOO_LONG) {
    return failure(null, CODES.notRequest, `The limit for a line is ${LONGEST_LINE / 2 ** 20} MiB`);
  }
  let message: unknown;
  try {
    const text = decoder.decode(line);
    if (text.trim() === "") return undefined;
    message = JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message;
    return failure(null, CODES.notJson, `Each line must be whole JSON, in UTF-8: ${cause}`);
  }
  if (!Array.isArray(message) || message.length === 0) return answer(message, methods);
  const replies = message.flatMap((request) => answer(request, methods) ?? []);
  return replies.length > 0 ? `[${replies.join(",")}]` : undefined;
}

function isId(id: unknown): id is Id {
  return id === null || typeof id === "string" || Number.isFinite(id);
}

function answer(request: unknown, methods: Methods): string | undefined {
  const { jsonrpc, id = null, method, params = {} } = isObject(request) ? request : {} as Params;
  if (jsonrpc !== "2.0" || typeof method !== "string" || !isId(id)) {
    const form = '{"jsonrpc": "2.0", "id": 1, "method": "generate", "params": {}}';
    return failure(isId(id) ? id : null, CODES.notRequest, `A request has the form ${form}`);
  }
  const text = call(id, method, params, methods);
  return "id" in (request as object) ? text : undefined;
}

function call(id: Id, method: string, params: unknown, methods: Methods): string {
  if (!Object.hasOwn(methods, method)) {
    const advice = suggestion(method, Object.keys(methods));
    return failure(id, CODES.noMethod, `There is no method ${quoted(method)}: ${advice}`);
  }
  if (!isObject(params)) return failure(id, CODES.badParams, "Give params by name, as an object");
  try {
    return reply(id, { result: methods[method](params) ?? null });
  } catch (error) {
    if (!(error instanceof GridpressError)) {
      return failure(id, CODES.bug, `This is a fault in gridpress itself: ${error}`);
    }
    const { status, message } = troubleOf(error);
    return failure(id, status === EXIT.badInput ? CODES.badParams : status, message);
  }
}
