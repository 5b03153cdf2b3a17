import { createHash, timingSafeEqual } from "node:crypto";
import type { Request, RequestHandler, Response } from "express";

const LOOPBACK = /^(?:localhost|(?:::ffff:)?127(?:\.\d{1,3}){3}|::1|\[::1\])$/;
const PROXY_HEADER = /^(?:forwarded|via|x-forwarded-.*|x-real-ip|x-original-.*|cf-connecting-ip|true-client-ip)$/;

/** Answers with a refusal in the Bot Framework's error format. */
export function refuse(response: Response, status: number, code: string, message: string): void {
  response.status(status).json({ error: { code, message } });
}

/** Whether a web address is on this machine. */
export function isLoopbackUrl(url: string): boolean {
  return /^https?:/.test(url) && URL.canParse(url) && LOOPBACK.test(new URL(url).hostname);
}

/** Whether a request is from this machine, through no proxy or tunnel, and not from another site's page. */
export function isDirectLoopback({ socket, headers }: Request): boolean {
  const self = `http://${headers.host}`;
  return (
    LOOPBACK.test(socket.remoteAddress ?? "") &&
    isLoopbackUrl(self) &&
    (headers.origin === undefined || headers.origin === self) &&
    !Object.keys(headers).some((name) => PROXY_HEADER.test(name))
  );
}

/** Lets direct loopback callers through, and tells others what the operator would have to set. */
export function loopbackOnly(remedy: string): RequestHandler {
  return (request, response, next) => {
    if (isDirectLoopback(request)) next();
    else refuse(response, 403, "LocalOnly", `This answers direct callers on its own machine only. ${remedy}`);
  };
}

/** The bearer token of a request, or "". */
export function bearer(request: Request): string {
  return /^Bearer (\S+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
}

/** Whether a request's bearer token is the secret, found in constant time. */
export function bears(request: Request, secret: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(bearer(request)), digest(secret));
}
