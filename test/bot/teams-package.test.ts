import { createRequire } from "node:module";
import Ajv from "ajv-draft-04";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { buildTeamsPackage } from "../../src/bot/teams/package.ts";

const options = {
  appId: "11111111-1111-1111-1111-111111111111",
  publicUrl: "https://bot.example",
  organisation: "Northfield Council",
  privacyUrl: "https://northfield.example/privacy",
  termsUrl: "https://northfield.example/terms",
};

test("the package passes the manifest schema, with icons of the sizes that Teams asks for", () => {
  const files = unzipSync(buildTeamsPackage(options));
  const manifest = JSON.parse(strFromU8(files["manifest.json"] as Uint8Array));
  const schema = createRequire(import.meta.url)(
    `../../node_modules/@microsoft/app-manifest/build/json-schemas/teams/v${manifest.manifestVersion}/MicrosoftTeams.schema.json`,
  );
  const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(schema);
  validate(manifest);
  expect(validate.errors).toBeNull();
  const width = (name: string) => Buffer.from(files[name] as Uint8Array).readUInt32BE(16);
  expect([width("color.png"), width("outline.png")]).toEqual([192, 32]);
});

test("a bad option is named", () => {
  expect(() => buildTeamsPackage({ ...options, publicUrl: "http://bot.example" })).toThrow("publicUrl");
});
