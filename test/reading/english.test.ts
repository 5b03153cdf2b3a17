import { describe, expect, it } from "vitest";
import { isEnglish } from "../../src/language/english.ts";

describe("isEnglish", () => {
  it.each([
    "",
    "ok",
    "25k",
    "👍",
    "Siobhán Ní Bhriain",
    "can i get teh grnat",
    "visa renewal fee",
    "I live in São Paulo",
    "nah mate",
    "universal credit eligibility criteria",
    "My name is 王小明 and I rent",
  ])("accepts: %s", (text) => expect(isEnglish(text)).toBe(true));

  it.each([
    "¿Puedo obtener la ayuda para el alquiler?",
    "Est-ce que je peux obtenir cette aide ?",
    "Kann ich den Zuschuss bekommen?",
    "Czy mogę dostać ten zasiłek?",
    "Posso ottenere il sussidio?",
    "Tenho direito ao subsídio?",
    "Kan ik een uitkering krijgen?",
    "Могу ли я получить пособие?",
    "我可以申请补助吗",
    "هل يمكنني الحصول على المنحة؟",
  ])("refuses: %s", (text) => expect(isEnglish(text)).toBe(false));
});
