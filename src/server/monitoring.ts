import { type RequestHandler, Router } from "express";
import type { Logger } from "pino";
import { bears, loopbackOnly } from "./access.ts";

/** Where requests are counted, and the Prometheus text of all metrics. */
export type HttpMetrics = {
  observe(route: string, status: number, seconds: number): void;
  text(): string | Promise<string>;
};

/** Counts and logs each request by its route's pattern. The address itself may hold a token, so it is never kept. */
export function observeRequests(log: Logger, metrics?: HttpMetrics): RequestHandler {
  return (request, response, next) => {
    const started = performance.now();
    response.on("finish", () => {
      const [route, status] = [String(request.route?.path ?? "other"), response.statusCode];
      const seconds = (performance.now() - started) / 1000;
      metrics?.observe(route, status, seconds);
      log[status < 400 ? "debug" : "info"]({ method: request.method, route, status, seconds }, "request");
    });
    next();
  };
}

/** /healthz and /readyz for anyone, and /metrics for this machine or whoever has the token. */
export function monitoringRoutes(ready: () => Promise<boolean>, metrics?: HttpMetrics, token?: string): Router {
  const router = Router()
    .get("/healthz", (_request, response) => response.json({ status: "alive" }))
    .get("/readyz", async (_request, response) => {
      const isReady = await ready().catch(() => false);
      response.status(isReady ? 200 : 503).json({ status: isReady ? "ready" : "not ready" });
    });
  if (!metrics) return router;
  const local = loopbackOnly("Others need PROVISO_METRICS_TOKEN as a bearer token.");
  return router.get(
    "/metrics",
    (request, response, next) => (token && bears(request, token) ? next() : local(request, response, next)),
    async (_request, response) => response.type("text/plain; version=0.0.4").send(await metrics.text()),
  );
}
