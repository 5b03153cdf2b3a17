// Web Chat's package is too large to depend on at run time, so the build keeps only its bundle and licence.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const from = new URL("../node_modules/botframework-webchat/dist/", import.meta.url);
const to = new URL("../dist/web-chat/", import.meta.url);
const bundle = readFileSync(new URL("webchat.js", from));

mkdirSync(to, { recursive: true });
writeFileSync(new URL("webchat.js", to), bundle);
writeFileSync(new URL("webchat.js.gz", to), gzipSync(bundle));
writeFileSync(new URL("webchat.js.LICENSE.txt", to), readFileSync(new URL("webchat.js.LICENSE.txt", from)));
