import type { Activity } from "botbuilder";
import express, { type RequestHandler, Router } from "express";
import type { Logger } from "pino";
import { z } from "zod";
import type { ProvisoBot } from "../bot/bot.ts";
import { conversationKey, isTeams, tenantOf } from "../bot/incoming.ts";
import { isLoopbackUrl, loopbackOnly, refuse } from "./access.ts";
import { Adapter } from "./adapter.ts";
import { perMinute, type Queue } from "./limits.ts";
import type { ServerSettings } from "./settings.ts";

const id = z.string().min(1).max(1000);
const absentIfNull = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);
const Incoming = z.looseObject({
  type: id,
  id: absentIfNull(id),
  channelId: id,
  // botbuilder skips its check of the token's serviceUrl if this is empty.
  serviceUrl: z.url({ protocol: /^https?$/ }),
  conversation: z.looseObject({ id }),
  from: z.looseObject({ id: z.string() }),
  text: absentIfNull(z.string()),
  locale: absentIfNull(z.string()),
  entities: absentIfNull(z.array(z.looseObject({}))),
});

/** POST /api/messages, the Bot Framework endpoint. */
export function messagesRoute(bot: ProvisoBot, settings: ServerSettings, queue: Queue, log: Logger): Router {
  const adapter = new Adapter(settings);
  const tenant = settings.MicrosoftAppTenantId?.toLowerCase();

  const read: RequestHandler = (request, response, next) => {
    const parsed = Incoming.safeParse(request.body);
    if (!parsed.success) return refuse(response, 400, "BadActivity", z.prettifyError(parsed.error));
    response.locals.activity = parsed.data;
    next();
  };

  const trustLoopback: RequestHandler = async (_request, response, next) => {
    const activity: Activity = response.locals.activity;
    if (!isLoopbackUrl(activity.serviceUrl)) {
      return refuse(response, 403, "LocalOnly", "Without credentials, serviceUrl must be on this machine.");
    }
    // Any token is ignored: checking it would fetch keys from Microsoft.
    response.locals.caller = await adapter.authenticate(activity, "");
    next();
  };

  const authenticate: RequestHandler = async (request, response, next) => {
    const activity: Activity = response.locals.activity;
    try {
      response.locals.caller = await adapter.authenticate(activity, request.headers.authorization ?? "");
    } catch (error) {
      log.warn({ reason: Object(error).message }, "token refused");
      return refuse(response, 401, "Unauthorized", "The call has no valid Bot Framework token.");
    }
    // The Bot Framework signs for every tenant with the same keys, so a valid token does not say whose staff this is.
    if (isTeams(activity) && tenantOf(activity) !== tenant) {
      return refuse(response, 403, "WrongTenant", "This bot serves another organisation.");
    }
    next();
  };

  const answer = queue.admit(async (_request, response) => {
    const { caller, activity } = response.locals;
    const result = await adapter.handle(caller, activity, (context) => bot.run(context));
    response.status(result?.status ?? 200).send(result?.body);
  });

  const body = express.json({ limit: "256kb" });
  const eachPerson = perMinute(settings.PROVISO_MESSAGES_PER_MINUTE, {
    key: (response) => conversationKey(response.locals.activity),
  });
  const checks = settings.MicrosoftAppId
    ? [body, read, authenticate, eachPerson]
    : [loopbackOnly("Set MicrosoftAppId to serve others."), body, read, trustLoopback];
  return Router().post("/api/messages", ...checks, answer);
}
