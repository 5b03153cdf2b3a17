import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import express, { type ErrorRequestHandler, Router } from "express";
import { z } from "zod";
import { Entry } from "../../rules/files/format.ts";
import { explain } from "../../rules/files/yaml.ts";
import { RuleFileChanged, YamlFileError } from "../../rules/rule-file.ts";
import { bears, loopbackOnly, refuse } from "../access.ts";
import { assetRoutes } from "../assets.ts";
import { securityHeaders } from "../headers.ts";
import type { RunningServer } from "../server.ts";
import { ServerSettings } from "../settings.ts";
import { compiledAt, type Desk, listRules, open, Refusal, save } from "./desk.ts";
import { placed, preview } from "./preview.ts";

const PAGE = fileURLToPath(new URL("../../../public/review", import.meta.url));

const Opening = z.object({ path: z.string() });
const Previewing = Opening.extend({ entry: Entry, answers: z.record(z.string(), z.enum(["yes", "no", "unsure"])) });
const Saving = Opening.extend({ entry: Entry, revision: z.string(), id: z.string().optional() });

/** Serves the review page on loopback. Its `url` ends in the secret that reading and saving rules need. */
export async function startReview(desk: Desk, port = 0): Promise<RunningServer> {
  const secret = randomBytes(24).toString("base64url");
  const app = express();
  // The default settings, so that no site that may embed the chat can frame this page.
  app.use(securityHeaders(ServerSettings.parse({})), loopbackOnly("Review cannot be opened to the network."));
  app.use(assetRoutes(), express.static(PAGE));
  app.use((request, response, next) => {
    if (bears(request, secret)) next();
    else refuse(response, 401, "NoSecret", 'Open the whole link that "proviso review" printed. It changes each time.');
  });
  const server = app.use("/api", routes(desk), answerFailure).listen(port, "127.0.0.1");
  await once(server, "listening");
  return {
    // A fragment is in no request line, log or referrer. The page sends it back as a header, which other sites cannot.
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/#${secret}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

function routes(desk: Desk): Router {
  return Router()
    .use(express.json({ limit: "2mb" }))
    .post("/list", async (_request, response) => response.json(await listRules(desk)))
    .post("/open", async ({ body }, response) => {
      response.json(open(desk, await compiledAt(desk, checked(Opening, body).path)));
    })
    .post("/preview", async ({ body }, response) => {
      const { path, entry, answers } = checked(Previewing, body);
      response.json(preview(placed(await compiledAt(desk, path), entry), answers));
    })
    .post("/save", async ({ body }, response) => {
      const change = checked(Saving, body);
      response.json({ id: save(desk, await compiledAt(desk, change.path), change) });
    });
}

function checked<Value>(schema: z.ZodType<Value>, body: unknown): Value {
  const result = schema.safeParse(body, { reportInput: true });
  if (result.success) return result.data;
  throw new Refusal(
    422,
    explain(result.error.issues)
      .map(({ message }) => message)
      .join(" "),
  );
}

/** The caller is the operator, so the cause is theirs to see: a read-only folder, a mistake in a file. */
const answerFailure: ErrorRequestHandler = (error, _request, response, _next) => {
  const conflict = error instanceof RuleFileChanged || error instanceof YamlFileError;
  refuse(response, conflict ? 409 : (error.status ?? 500), "NotDone", error.message);
};
