// People hold interviews over two instances and Redis, while deliveries are repeated and instances are killed.
// After every reply, the answers that the bot holds must be exactly those that the person has given.
import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Turn } from "../src/domain/reply.ts";
import { startRedis } from "../test/storage/processes.ts";
import { deliver, type Message, OPENING, qualifyingReply } from "./conversation.ts";
import { Instance } from "./instance.ts";
import { atOnce, conclude, scratchFolder, sizes } from "./script.ts";

const { people, kills, minutes } = sizes({ people: 200, kills: 20, minutes: 30 });
const folder = scratchFolder(minutes);
const settings = { PROVISO_DATA: folder, PROVISO_REDIS_URL: (await startRedis(folder)).url };
const instances = [await Instance.start(settings), await Instance.start(settings)] as const;
const counts = {
  interviews: 0,
  answers: 0,
  repeats: 0,
  retries: 0,
  tooEarly: 0,
  kills: 0,
  lost: 0,
  doubled: 0,
  disagreed: 0,
};

/** Tries either instance until one acknowledges the message with a turn of the interview, or turns an opening away. */
async function acknowledged(message: Message): Promise<Turn> {
  for (; ; counts.retries++) {
    const { turn } = await deliver(instances[randomInt(2) as 0 | 1].url, message);
    if (turn?.rule || turn?.choices) return turn;
    // An instance that has just restarted says "still reading", and that reply is stored: a retry only gets it again.
    if (turn && message.text === OPENING) return turn;
    await sleep(randomInt(100, 500));
  }
}

/** Sends a message, at times with a copy of it or with a late copy of an earlier one, all racing. */
async function send(message: Message, earlier: Message[]): Promise<Turn> {
  const twin = randomInt(3) === 0 ? message : undefined;
  const late = earlier.length && randomInt(3) === 0 ? earlier[randomInt(earlier.length)] : undefined;
  counts.repeats += [twin, late].filter(Boolean).length;
  const [turn, copy] = await Promise.all([
    acknowledged(message),
    twin && acknowledged(twin),
    late && acknowledged(late),
  ]);
  if (copy && !isDeepStrictEqual(turn, copy)) counts.disagreed++;
  return turn;
}

async function holdInterview(): Promise<void> {
  const conversation = randomUUID();
  const sent: Message[] = [];
  const given = new Map<string, string>();
  for (let text = OPENING; ; await sleep(randomInt(2000))) {
    const message = { conversation, id: randomUUID(), text };
    const turn = await send(message, sent);
    if (!turn.rule && !turn.choices) {
      counts.tooEarly++;
      return;
    }
    sent.push(message);
    const held = Object.entries(turn.answers ?? {}).filter(([, { basis }]) => basis === "asked");
    counts.lost += [...given].filter(([id, value]) => turn.answers?.[id]?.value !== value).length;
    counts.doubled += held.filter(([id]) => !given.has(id)).length;
    if (turn.status === "decided") break;
    text = qualifyingReply(turn);
    if (turn.asking) given.set(turn.asking, text);
  }
  counts.answers += given.size;
  counts.interviews++;
}

async function killInTurn(): Promise<void> {
  for (; counts.kills < kills; counts.kills++) {
    await sleep(randomInt(1000, 4000));
    const instance = instances[(counts.kills % 2) as 0 | 1];
    await instance.stop("SIGKILL");
    await instance.run();
  }
}

await Promise.all([
  killInTurn(),
  atOnce(people, async () => {
    do await holdInterview();
    while (counts.kills < kills);
  }),
]);
conclude(counts.answers > 0 && counts.lost + counts.doubled + counts.disagreed === 0, { people, ...counts });
