import assert from "node:assert/strict";
import { join } from "node:path";
import { interview } from "../bench/conversation.ts";
import { Instance } from "../bench/instance.ts";

const [folder = "."] = process.argv.slice(2);
const program = join(folder, "node_modules/.bin/proviso");
const instance = await Instance.start({ PROVISO_DATA: join(folder, "data") }, { program, cwd: folder });
try {
  const { verdict, rule } = await interview(instance.url);
  assert.match(rule?.title ?? "", /Hardship Grant/);
  assert.equal(verdict, "yes");
  console.log(`The installed copy decided "${rule?.title}": ${verdict}.`);
} finally {
  assert.equal(await instance.stop(), 0);
}
