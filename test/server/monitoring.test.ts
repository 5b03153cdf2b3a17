import { expect, test, vi } from "vitest";
import { ServerSettings } from "../../src/server/settings.ts";
import { call, linksIn, PROXIED, say, serve } from "./harness.ts";

test("/readyz waits for the first compile and follows health, while /healthz does not", async () => {
  let healthy = true;
  const { url, engine } = await serve({}, { healthy: async () => healthy });
  const status = async (path: string) => (await call(url + path, undefined, PROXIED)).status;
  engine.library.ready = () => false;
  expect([await status("/readyz"), await status("/healthz")]).toEqual([503, 200]);
  engine.library.ready = () => true;
  expect(await status("/readyz")).toBe(200);
  healthy = false;
  expect(await status("/readyz")).toBe(503);
});

test("/metrics needs loopback or the token, and routes are counted without their tokens", async () => {
  const metrics = { observe: vi.fn(), text: () => "turns 1" };
  const token = "a-token-for-the-scraper";
  const { url } = await serve({ PROVISO_METRICS_TOKEN: token }, { metrics });
  await call(linksIn(await say(url, "yes"), "source")[0] as string);
  expect((await call(`${url}/metrics`)).text).toBe("turns 1");
  expect((await call(`${url}/metrics`, undefined, { ...PROXIED, authorization: "Bearer no" })).status).toBe(403);
  expect((await call(`${url}/metrics`, undefined, { ...PROXIED, authorization: `Bearer ${token}` })).status).toBe(200);
  expect(metrics.observe).toHaveBeenCalledWith("/source/:token", 200, expect.any(Number));
});

test.each([
  [{ MicrosoftAppPassword: "secret" }, "MicrosoftAppId"],
  [{ MicrosoftAppId: "" }, "MicrosoftAppId"],
  [{ MicrosoftAppId: "11111111-1111-1111-1111-111111111111" }, "MicrosoftAppTenantId"],
  [{ PROVISO_WEB_CHAT: "public" }, "PROVISO_PUBLIC_URL"],
  [{ PROVISO_EMBED_ORIGINS: "https://a.example, *" }, "PROVISO_EMBED_ORIGINS"],
  [{ PROVISO_PUBLIC_URL: "bot.example" }, "PROVISO_PUBLIC_URL"],
  [{ PORT: "http" }, "PORT"],
])("the settings %j are refused, naming %s", (env, name) => {
  expect(ServerSettings.safeParse(env).error?.issues[0]?.path[0]).toBe(name);
});
