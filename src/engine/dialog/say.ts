import { has, questionsIn } from "../../language/message.ts";
import { plainReply } from "../../reading/plain-reply.ts";
import { answer, recordPlain } from "./answer.ts";
import { commandOf } from "./commands.ts";
import type { Draft } from "./draft.ts";
import { choose, enquire } from "./enquire.ts";
import { correct, hear } from "./hear.ts";

/** Takes typed text that is no command: a correction, a plain answer, a new question, or a reply in their own words. */
export async function takeText(draft: Draft, text: string): Promise<void> {
  if (correct(draft, text)) return;
  const { step } = draft;
  const asked = step?.kind === "ask" ? step.condition : undefined;
  const waiting = step !== undefined && step.kind !== "verdict";
  const plain = plainReply(text);

  if (plain?.value === "yes" && !step && draft.conversation.offer?.rules.length === 1) return choose(draft, ["1"]);
  if (plain && (!plain.rest || commandOf(plain.rest))) return answer(draft, plain.value);
  if (plain && waiting) {
    recordPlain(draft, plain.value);
    if (questionsIn(plain.rest).length) await enquire(draft, plain.rest);
    else await hear(draft, plain.rest, asked);
    return;
  }
  if (questionsIn(text).length) return enquire(draft, text);
  if (waiting) {
    if (!(await hear(draft, text, asked))) draft.notice("notice.nudge");
    return;
  }
  if (draft.conversation.offer && /^[\d\s,.]+$/.test(text)) return draft.notice("notice.nudgeChoice");
  const addsToVerdict = step && (has("facts", text) || has("afterthought", text));
  if (!(addsToVerdict && (await hear(draft, text)))) await enquire(draft, text);
}
