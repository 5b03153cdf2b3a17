import { takeSelection } from "./document.js";
import { byId, element, fill } from "./dom.js";

const dialog = byId("quoting");
const { quote, sentence, extra } = dialog.querySelector("form").elements;

sentence.addEventListener("change", () => {
  quote.value = sentence.value;
});

/** Gives the dialog a document's sentences, for those who cannot select text with a mouse. */
export function offerSentences(sentences) {
  fill(
    sentence,
    ["", ...new Set(sentences)].map((text) => element("option", { value: text }, text.slice(0, 120) || "Choose…")),
  );
}

/** Asks for a quote, and for one more text if `label` names it. Resolves to nothing if cancelled. */
export function askForQuote({ title, label, current = "" }) {
  byId("quoting-title").textContent = title;
  byId("quoting-extra").firstChild.textContent = label;
  byId("quoting-extra").hidden = extra.disabled = !label;
  quote.value = takeSelection() || current;
  extra.value = sentence.value = dialog.returnValue = "";
  dialog.showModal();
  if (quote.value && label) extra.focus();
  return new Promise((resolve) => {
    const given = () => ({ quote: quote.value.replace(/\s+/g, " ").trim(), extra: extra.value.trim() });
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? given() : undefined), { once: true });
  });
}
