import { byId, element, fill } from "./dom.js";

const pane = byId("document");
let selected = "";

// Opening the dialog ends the selection, so it is kept from the last time that it was in the document.
document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  if (!pane.contains(selection.anchorNode)) return;
  const range = selection.getRangeAt(0);
  const run = runs().find((candidate) => range.intersectsNode(candidate) && within(range, candidate));
  selected = run ? within(range, run) : "";
});

/** Shows a document. The server has escaped its text. */
export function showDocument({ path, title, markup }) {
  pane.innerHTML = markup;
  pane.prepend(element("p", { class: "kicker" }, path), element("h2", { class: "title" }, title));
  selected = "";
}

/** The words last selected in the document, from one paragraph, item or cell. They are given once. */
export function takeSelection() {
  const words = selected;
  selected = "";
  return words;
}

/** Shades a rule's passage, and marks each quote with its number. */
export function highlight(passage, quotes) {
  const marks = quotes.flatMap((place, index) => (place ? { ...place, number: index + 1 } : []));
  for (const run of runs()) {
    const here = ({ block }) => block === Number(run.dataset.block);
    const own = marks.filter(here);
    run.classList.toggle("passage", passage.some(here));
    if (own.length > 0 || run.children.length > 0) fill(run, marked(run.textContent, Number(run.dataset.start), own));
  }
}

/** Scrolls to a quote by its number, or else to the passage. */
export function reveal(number) {
  const target = pane.querySelector(number ? `mark[data-numbers~="${number}"]` : ".passage");
  for (const mark of pane.querySelectorAll("mark")) mark.classList.toggle("current", mark === target);
  // Only the pane moves: on a narrow screen the page would jump away from the control in use.
  const offset = target ? target.getBoundingClientRect().top - pane.getBoundingClientRect().top : 0;
  if (offset < 0 || offset > pane.clientHeight * (number ? 0.9 : 0.5)) pane.scrollTop += offset - pane.clientHeight / 4;
}

/** The runs of a block's own text. A table row has one for each cell. */
function runs() {
  return [...pane.querySelectorAll("[data-block]")];
}

function within(range, run) {
  const part = new Range();
  part.selectNodeContents(run);
  if (run.contains(range.startContainer)) part.setStart(range.startContainer, range.startOffset);
  if (run.contains(range.endContainer)) part.setEnd(range.endContainer, range.endOffset);
  return part.toString().trim();
}

/** Text that begins `offset` characters into its block, cut wherever a mark starts or ends. */
function marked(text, offset, marks) {
  const edges = marks.flatMap(({ start, end }) => [start - offset, end - offset]);
  const cuts = [...new Set([0, text.length, ...edges])]
    .filter((at) => at >= 0 && at <= text.length)
    .sort((a, b) => a - b);
  return cuts.slice(1).map((to, index) => {
    const from = cuts[index];
    const over = marks.filter(({ start, end }) => start - offset <= from && to <= end - offset);
    const opening = over.filter(({ start }) => Math.max(start - offset, 0) === from).map(({ number }) => number);
    const words = text.slice(from, to);
    return over.length > 0 ? element("mark", { "data-numbers": opening.join(" ") || undefined }, words) : words;
  });
}
