import { once } from "node:events";
import { createServer, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import express, { type ErrorRequestHandler, type Express } from "express";
import type { Logger } from "pino";
import { ProvisoBot } from "../bot/bot.ts";
import { logFailure } from "../bot/failure.ts";
import { type ChannelWording, loadChannelWording } from "../bot/wording.ts";
import type { Engine } from "../engine/engine.ts";
import type { Store } from "../storage/store.ts";
import { isDirectLoopback, loopbackOnly, refuse } from "./access.ts";
import { assetRoutes } from "./assets.ts";
import { directLineRoutes } from "./direct-line/routes.ts";
import { securityHeaders } from "./headers.ts";
import { createQueue, perMinute, type Queue } from "./limits.ts";
import { createLinks } from "./links.ts";
import { messagesRoute } from "./messages.ts";
import { type HttpMetrics, monitoringRoutes, observeRequests } from "./monitoring.ts";
import { chatPage } from "./pages/chat.ts";
import { linkedPages } from "./pages/routes.ts";
import type { ServerSettings } from "./settings.ts";

/** What the server is made from. */
export type ServerOptions = {
  engine: Engine;
  store: Store;
  settings: ServerSettings;
  documentsFolder: string;
  log: Logger;
  /** Whether the store and the models work. /readyz also waits for the first compile. */
  healthy: () => Promise<boolean>;
  metrics?: HttpMetrics;
};

/** A listening server. `close` resolves once the turns under way have been answered. */
export type RunningServer = { url: string; close(): Promise<void> };

/** How long a download or a silent connection may hold up the end, once every turn is done. */
const LINGER_MS = 1000;

/** Serves the Bot Framework endpoint, the web chat, the source and result pages, and the health checks. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { PORT, PROVISO_HOST, PROVISO_QUEUE_DEPTH, PROVISO_CHANNEL_WORDING } = options.settings;
  const wording = loadChannelWording(PROVISO_CHANNEL_WORDING);
  const queue = createQueue(PROVISO_QUEUE_DEPTH);
  const server = createServer().listen(PORT, PROVISO_HOST);
  await once(server, "listening");
  const url = urlOf(server.address() as AddressInfo);
  server.on("request", createApp(options, wording, queue, url));
  return {
    url,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      await queue.drain();
      server.closeIdleConnections();
      const linger = setTimeout(() => server.closeAllConnections(), LINGER_MS);
      await closed;
      clearTimeout(linger);
    },
  };
}

/** The routes in order. Each guard also covers all that comes after it. */
function createApp(options: ServerOptions, wording: ChannelWording, queue: Queue, url: string): Express {
  const { engine, store, settings, log, metrics } = options;
  const isPublic = Boolean(settings.MicrosoftAppId) || settings.PROVISO_WEB_CHAT === "public";
  const links = createLinks(store, settings.PROVISO_PUBLIC_URL ?? url, settings.PROVISO_LINK_DAYS);
  const bot = new ProvisoBot({ engine, store, log, links, wording });
  const ready = async (): Promise<boolean> => engine.library.ready() && options.healthy();
  const local = loopbackOnly("Set PROVISO_WEB_CHAT=public to open the web chat to the network.");

  const app = express().set("trust proxy", settings.PROVISO_PROXIES).set("etag", false);
  app.use(observeRequests(log, metrics), securityHeaders(settings));
  app.use(monitoringRoutes(ready, metrics, settings.PROVISO_METRICS_TOKEN));
  app.use(messagesRoute(bot, settings, queue, log));

  if (!isPublic) app.use(local);
  app.use(perMinute(settings.PROVISO_REQUESTS_PER_MINUTE, { skip: isDirectLoopback }));
  app.use(assetRoutes(), linkedPages(engine, links, options.documentsFolder, wording));

  if (settings.PROVISO_WEB_CHAT === "local") app.use(local);
  if (settings.PROVISO_WEB_CHAT !== "off") {
    app.get("/", (_request, response) => response.send(chatPage(wording, response.locals.nonce)));
    app.use(directLineRoutes(bot, store, settings, queue));
  }
  app.use((_request, response) => refuse(response, 404, "NotFound", "There is nothing at this address."));
  return app.use(answerFailure(log));
}

/** A bad request keeps its status. Anything else is most often the store, and worth trying again. */
function answerFailure(log: Logger): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    const status = error?.status >= 400 && error.status < 500 ? error.status : 503;
    if (status === 503) logFailure(log, "request failed", error);
    const reason = STATUS_CODES[status] ?? "Error";
    if (response.headersSent) response.destroy();
    else refuse(response.type("json"), status, reason.replaceAll(" ", ""), reason);
  };
}

function urlOf({ address, family, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://127.0.0.1:${port}`;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}
