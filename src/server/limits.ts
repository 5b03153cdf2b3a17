import type { Request, RequestHandler, Response } from "express";
import { rateLimit } from "express-rate-limit";
import { refuse } from "./access.ts";

/** Answers 429 past a number of requests a minute on this instance: for each `key`, or else for each address. */
export function perMinute(
  limit: number,
  options: { key?: (response: Response) => string; skip?: (request: Request) => boolean },
): RequestHandler {
  const { key, skip } = options;
  return rateLimit({
    limit,
    windowMs: 60_000,
    legacyHeaders: false,
    standardHeaders: true,
    validate: false,
    ...(skip && { skip }),
    ...(key && { keyGenerator: (_request, response) => key(response) }),
    handler: (_request, response) => refuse(response, 429, "TooManyRequests", "Too many requests. Wait a minute."),
  });
}

/** The turns under way. */
export type Queue = {
  /** Runs a handler if there is room, and answers 503 if there is none. */
  admit(handler: (request: Request, response: Response) => Promise<void>): RequestHandler;
  /** Admits no more, and resolves when those under way are done. */
  drain(): Promise<void>;
};

/** A queue of at most `depth` turns. A turn counts until it is done, even if its caller has hung up. */
export function createQueue(depth: number): Queue {
  const running = new Set<Promise<void>>();
  let open = true;
  return {
    admit: (handler) => async (request, response) => {
      if (!open || running.size >= depth) {
        return refuse(response.set("Retry-After", "2"), 503, "Busy", "The server is busy. Try again in a moment.");
      }
      const turn = handler(request, response);
      running.add(turn);
      await turn.finally(() => running.delete(turn));
    },
    async drain() {
      open = false;
      await Promise.allSettled(running);
    },
  };
}
