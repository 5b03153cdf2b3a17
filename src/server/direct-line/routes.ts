import { randomBytes, randomUUID } from "node:crypto";
import express, { type RequestHandler, Router } from "express";
import { z } from "zod";
import type { ProvisoBot } from "../../bot/bot.ts";
import type { Store } from "../../storage/store.ts";
import { bearer, isDirectLoopback, refuse } from "../access.ts";
import { perMinute, type Queue } from "../limits.ts";
import type { ServerSettings } from "../settings.ts";
import { conversationOf, type Entry, Transcripts } from "./transcripts.ts";
import { PERSON, runTurn } from "./turn.ts";

/** Only these fields are taken from the client. Its own id for a message makes a second delivery harmless. */
const Posted = z.object({
  type: z.string(),
  text: z.string().optional(),
  value: z.unknown().optional(),
  locale: z.string().max(35).optional(),
  channelData: z
    .object({
      clientActivityID: z.string().min(1).max(100).optional(),
      postBack: z.boolean().optional(),
      messageBack: z.object({ displayText: z.string().optional() }).optional(),
    })
    .optional(),
});

/** Tokens last as long as their transcript. Direct Line clients expect a figure, and refresh well within this one. */
const EXPIRES_IN = 1800;
const BASE = "/v3/directline";
const ACTIVITIES = `${BASE}/conversations/:id/activities`;

/** Direct Line 3.0 without WebSockets or uploads. All its state is in the store, so any instance can answer. */
export function directLineRoutes(bot: ProvisoBot, store: Store, settings: ServerSettings, queue: Queue): Router {
  const transcripts = new Transcripts(store);

  const authorise: RequestHandler = async (request, response, next) => {
    const conversation = conversationOf(bearer(request));
    const transcript = (request.params.id ?? conversation) === conversation ? await transcripts.load(conversation) : [];
    if (transcript.length === 0) return refuse(response, 403, "TokenExpired", "This token opens no such conversation.");
    Object.assign(response.locals, { conversation, transcript });
    next();
  };

  const generate = queue.admit(async (_request, response) => {
    const token = randomBytes(32).toString("base64url");
    const conversationId = conversationOf(token);
    const { replies } = await runTurn(bot, conversationId, { type: "conversationUpdate", membersAdded: [PERSON] });
    await transcripts.add(conversationId, replies);
    response.json({ conversationId, token, expires_in: EXPIRES_IN });
  });

  const describe: RequestHandler = (request, response) => {
    response.json({ conversationId: response.locals.conversation, token: bearer(request), expires_in: EXPIRES_IN });
  };

  /** A watermark is the id of the last activity seen. If that has been erased, `reset` says to start afresh. */
  const list: RequestHandler = (request, response) => {
    const transcript: Entry[] = response.locals.transcript;
    const { watermark } = request.query;
    const seen = transcript.findIndex(({ id }) => id === watermark) + 1;
    const reset = Boolean(watermark) && seen === 0;
    const activities = transcript.slice(seen).filter(({ type }) => type);
    response.json({ activities, watermark: transcript.at(-1)?.id, ...(reset && { reset }) });
  };

  const post = queue.admit(async (request, response) => {
    const { conversation } = response.locals;
    const transcript: Entry[] = response.locals.transcript;
    const posted = Posted.safeParse(request.body);
    if (!posted.success) return refuse(response, 400, "BadActivity", z.prettifyError(posted.error));
    const id = posted.data.channelData?.clientActivityID ?? randomUUID();
    if (posted.data.type === "message" && !transcript.some((entry) => entry.id === id)) {
      const turn = await runTurn(bot, conversation, { ...posted.data, id, textFormat: "plain" });
      if (turn.forgotten) await transcripts.erase(conversation);
      if (!turn.discarded) await transcripts.add(conversation, [turn.received, ...turn.replies]);
    }
    response.json({ id });
  });

  const limit = settings.PROVISO_MESSAGES_PER_MINUTE;
  const eachAddress = perMinute(limit, { skip: isDirectLoopback });
  const eachPerson = perMinute(limit, { skip: isDirectLoopback, key: (response) => response.locals.conversation });
  return Router()
    .post(`${BASE}/tokens/generate`, eachAddress, generate)
    .post(`${BASE}/tokens/refresh`, authorise, describe)
    .post(`${BASE}/conversations`, authorise, describe)
    .get(`${BASE}/conversations/:id`, authorise, describe)
    .get(ACTIVITIES, authorise, list)
    .post(ACTIVITIES, authorise, eachPerson, express.json({ limit: "32kb" }), post);
}
