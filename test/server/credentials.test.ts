import { generateKeyPairSync, type KeyObject } from "node:crypto";
import { SignJWT } from "jose";
import { expect, test } from "vitest";
import { call, linksIn, PROXIED, say, serve, standIn } from "./harness.ts";

const APP = "11111111-1111-1111-1111-111111111111";
const TENANT = "22222222-2222-2222-2222-222222222222";
const OTHER = "33333333-3333-3333-3333-333333333333";
const keys = generateKeyPairSync("rsa", { modulusLength: 2048 });

/** A server with credentials that trusts a key server on loopback. Replies come in the response, so it calls no one. */
async function registered(env: Record<string, string> = { MicrosoftAppPassword: "secret" }) {
  const key = { ...keys.publicKey.export({ format: "jwk" }), kid: "one", endorsements: ["msteams"] };
  const keyServer: string = await standIn((request, response) => {
    response.end(JSON.stringify(request.url === "/keys" ? { keys: [key] } : { jwks_uri: `${keyServer}/keys` }));
  });
  const server = await serve({
    MicrosoftAppId: APP,
    MicrosoftAppTenantId: TENANT,
    PROVISO_PUBLIC_URL: "https://bot.example",
    PROVISO_OPENID_METADATA_URL: keyServer,
    ...env,
  });
  async function send(claims: object = {}, fields: object = {}, signer: KeyObject = keys.privateKey) {
    const exp = Math.floor(Date.now() / 1000) + 600;
    const token = await new SignJWT({
      iss: "https://api.botframework.com",
      aud: APP,
      serviceurl: server.url,
      exp,
      ...claims,
    })
      .setProtectedHeader({ alg: "RS256", kid: "one" })
      .sign(signer);
    const teams = { channelId: "msteams", channelData: { tenant: { id: TENANT } }, ...fields };
    return say(server.url, "yes", teams, { ...PROXIED, authorization: `Bearer ${token}` });
  }
  return { ...server, send };
}

test.each<Record<string, string>>([{ MicrosoftAppPassword: "secret" }, { MicrosoftAppType: "UserAssignedMSI" }])(
  "a valid token is served with %j",
  async (env) => {
    const { send } = await registered(env);
    expect((await send()).json.activities[0].value.verdict).toBe("yes");
  },
);

test.each([
  ["an expired token", { exp: 1000 }, {}, 401],
  ["a token for another bot", { aud: OTHER }, {}, 401],
  ["a token from another issuer", { iss: "https://issuer.example" }, {}, 401],
  ["a token for another serviceUrl", { serviceurl: "https://other.example" }, {}, 401],
  ["an empty serviceUrl", {}, { serviceUrl: "" }, 400],
  ["another tenant", {}, { channelData: { tenant: { id: OTHER } } }, 403],
  ["no tenant", {}, { channelData: {} }, 403],
])("%s is refused", async (_name, claims, fields, status) => {
  const { send, engine } = await registered();
  expect((await send(claims, fields)).status).toBe(status);
  expect(engine.heard).toEqual([]);
});

test("a token signed with another key is refused, and so is none, even from loopback", async () => {
  const { send, url } = await registered();
  expect((await send({}, {}, generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey)).status).toBe(401);
  expect((await say(url, "yes")).status).toBe(401);
});

test("each person has a rate limit of their own", async () => {
  const { send } = await registered({ MicrosoftAppPassword: "secret", PROVISO_MESSAGES_PER_MINUTE: "1" });
  const statuses = [];
  for (const id of ["ann", "ann", "bob"]) statuses.push((await send({}, { from: { id } })).status);
  expect(statuses).toEqual([200, 429, 200]);
});

test("serving Teams opens its links to the network, but not the web chat", async () => {
  const { send, url } = await registered();
  const link = new URL(linksIn(await send(), "source")[0] as string);
  expect(link.origin).toBe("https://bot.example");
  expect((await call(url + link.pathname, undefined, PROXIED)).status).toBe(200);
  expect((await call(url, undefined, PROXIED)).status).toBe(403);
  expect((await call(`${url}/v3/directline/tokens/generate`, {}, PROXIED)).status).toBe(403);
});
