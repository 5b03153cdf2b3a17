import { type EngineOptions, loadWording } from "../engine/turn.ts";
import type { Settings } from "./settings.ts";

/** The settings that shape what the bot says. Throws if the operator's wording has a mistake. */
export function dialogOptions(settings: Settings): Pick<EngineOptions, "wording" | "contact" | "reviewedOnly"> {
  const { PROVISO_WORDING, PROVISO_CONTACT: contact, PROVISO_REVIEWED_ONLY: reviewedOnly } = settings;
  return { wording: loadWording(PROVISO_WORDING), contact, reviewedOnly };
}
