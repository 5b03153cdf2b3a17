import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener, request } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { type ServerOptions, startServer } from "../../src/server/server.ts";
import { ServerSettings } from "../../src/server/settings.ts";
import { fakeStore } from "../support/store.ts";
import { scriptedEngine } from "./scripted.ts";

/** Starts a server on a free loopback port for the length of one test. */
export async function serve(env: Record<string, string> = {}, options: Partial<ServerOptions> = {}) {
  const [engine, store, logged] = [scriptedEngine(), fakeStore(), [] as string[]];
  const server = await startServer({
    engine,
    store,
    settings: ServerSettings.parse({ PORT: "0", ...env }),
    documentsFolder: "examples",
    log: pino({ level: "trace" }, { write: (line) => void logged.push(line) }),
    healthy: async () => true,
    ...options,
  });
  onTestFinished(server.close);
  return { ...server, engine, store, logged, stored: () => JSON.stringify([...store.logs]) };
}

/** Starts a stand-in for another service on loopback, for the length of one test, and gives its address. */
export async function standIn(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** A GET, or a POST if there is a body. Unlike fetch, it can set Host and Origin. */
export async function call(url: string, body?: unknown, headers: Record<string, string> = {}) {
  const sent = request(url, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", ...headers },
  });
  const [response] = await once(sent.end(typeof body === "string" ? body : JSON.stringify(body)), "response");
  const content = await text(response);
  const json = response.headers["content-type"]?.includes("json") ? JSON.parse(content) : undefined;
  return { status: response.statusCode as number, headers: response.headers, text: content, json };
}

/** Posts a message as a program does, expecting the replies in the response. */
export function say(url: string, words: string, fields: object = {}, headers: Record<string, string> = {}) {
  const activity = {
    type: "message",
    id: randomUUID(),
    text: words,
    channelId: "emulator",
    serviceUrl: url,
    deliveryMode: "expectReplies",
    conversation: { id: "chat" },
    from: { id: "ann" },
    recipient: { id: "bot" },
    ...fields,
  };
  return call(`${url}/api/messages`, activity, headers);
}

/** The links of one kind in a response. */
export function linksIn(response: { text: string }, kind: "source" | "result"): string[] {
  return response.text.match(new RegExp(`https?://[\\w.:]+/${kind}/[\\w-]+`, "g")) ?? [];
}

/** The header of a request that came through a proxy. */
export const PROXIED = { "x-forwarded-for": "192.0.2.1" };
