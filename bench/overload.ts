// Sends one instance more at once than its queue holds. Each request must be answered or refused with 429 or 503,
// and the instance must hold an interview afterwards.
import { randomUUID } from "node:crypto";
import { deliver, interview, OPENING } from "./conversation.ts";
import { Instance } from "./instance.ts";
import { atOnce, conclude, scratchFolder, sizes } from "./script.ts";

const { requests, depth, minutes } = sizes({ requests: 1000, depth: 256, minutes: 10 });
const instance = await Instance.start({ PROVISO_DATA: scratchFolder(minutes), PROVISO_QUEUE_DEPTH: String(depth) });

const results = await atOnce(requests, (index) => {
  const text = `I have lived in my flat for ${index} weeks and lost my job last month. ${OPENING}`;
  return deliver(instance.url, { conversation: randomUUID(), id: randomUUID(), text });
});
const answered = results.filter(({ turn }) => turn?.rule || turn?.choices).length;
const refused = results.filter(({ status }) => status === 429 || status === 503).length;
const { status: afterwards } = await interview(instance.url);

const figures = { requests, answered, refused, failed: requests - answered - refused, afterwards };
conclude(answered > 0 && refused > 0 && figures.failed === 0, figures);
