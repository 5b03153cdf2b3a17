import { reveal } from "./document.js";
import { button, choice, element, textBox } from "./dom.js";
import { gather, node, replacePart } from "./draft.js";
import { askForQuote } from "./quote-dialog.js";

// `editor` has `edit(change)`, which redraws and then focuses the id that `change` returns; `type(change)`, which
// does not redraw; `numberOf(item)`; and `say(message)`.

/** A negated group has words of its own, because "all of these must not" would be read as "none". */
const JOINS = {
  all: "All",
  any: "Any",
  atLeast: "At least",
  "not any": "None",
  "not all": "Not all",
  "not atLeast": "Fewer than",
};

/** The controls for a group and all within it. */
export function groupEditor(group, editor, parent) {
  const set = (fields) => editor.edit(() => void Object.assign(group, fields));
  const id = (name) => `${name}-${group.key}`;
  const counts = group.parts.map((_, index) => [index + 1, `${index + 1}`]);
  const rejoin = (join) => set({ kind: join.replace("not ", ""), negated: join.startsWith("not ") });
  const ticked = new Set();
  const part = (item) => {
    const change = ({ target }) => (target.checked ? ticked.add(item) : ticked.delete(item));
    const name = item.parts ? "this group" : `condition ${editor.numberOf(item)}`;
    const tick = element("input", { type: "checkbox", "aria-label": `Tick ${name}`, change });
    return element(
      "li",
      {},
      tick,
      item.parts ? groupEditor(item, editor, group) : conditionEditor(item, editor, group),
    );
  };
  const add = async () => {
    const given = await askForQuote({ title: "Add a condition", label: "The yes/no question to ask" });
    if (given) editor.edit(() => void group.parts.push(node({ question: given.extra, quote: given.quote })));
  };
  const groupTicked = () => {
    const parts = group.parts.filter((item) => ticked.has(item));
    if (parts.length < 2) editor.say("Tick two or more of this group’s conditions first.");
    else editor.edit(() => `kind-${gather(group, parts).key}`);
  };
  return element(
    "div",
    { class: `group ${group.negated ? "negated" : group.kind}`, role: "group", "aria-label": "Group of conditions" },
    element(
      "div",
      { class: "line" },
      choice(Object.entries(JOINS), `${group.negated ? "not " : ""}${group.kind}`, rejoin, {
        id: id("kind"),
        "aria-label": "How many of these",
      }),
      group.kind === "atLeast" &&
        choice(counts, group.count, (count) => set({ count: Number(count) }), {
          id: id("count"),
          "aria-label": "Number",
        }),
      "of these hold",
    ),
    element("ul", {}, group.parts.map(part)),
    element(
      "div",
      { class: "line links" },
      button("Add a condition", add, { id: id("add") }),
      group.parts.length > 2 && button("Group the ticked", groupTicked),
      parent && !group.negated && button("Ungroup", replacing(editor, parent, group, ...group.parts)),
      parent && button("Remove group", replacing(editor, parent, group)),
    ),
  );
}

/** An item's number and quote, with a way to choose other words. */
export function quoteLine(item, editor) {
  const number = editor.numberOf(item);
  const change = async () => {
    const given = await askForQuote({ title: "Change the quote", current: item.quote });
    if (given) editor.edit(() => void Object.assign(item, { quote: given.quote, reversed: undefined }));
  };
  return element(
    "p",
    { class: "quote links", "data-number": number, focusin: () => reveal(number), click: () => reveal(number) },
    element("span", { class: "number" }, `${number}`),
    element("q", {}, item.quote),
    element("strong", { class: "lost", hidden: true }, "Not in the document"),
    button("Change", change, { id: `quote-${item.key}`, "aria-label": `Change quote ${number}` }),
  );
}

function conditionEditor(condition, editor, parent) {
  const number = editor.numberOf(condition);
  const set = (fields) => editor.edit(() => void Object.assign(condition, fields));
  // A new question may face the other way, so whether it reverses its quote is worked out again.
  const reword = (question) => editor.type(() => Object.assign(condition, { question, reversed: undefined }));
  const answers = Object.entries({ yes: "Needs a yes", no: "Needs a no" });
  const attainable = element("input", {
    type: "checkbox",
    id: `attainable-${condition.key}`,
    checked: condition.attainable,
    change: ({ target }) => set({ attainable: target.checked }),
  });
  return element(
    "div",
    { class: "condition", focusin: () => reveal(number) },
    quoteLine(condition, editor),
    textBox(condition.question, reword, { "aria-label": `Question ${number}` }),
    element(
      "div",
      { class: "line links" },
      choice(answers, condition.negated ? "no" : "yes", (answer) => set({ negated: answer === "no" }), {
        id: `answer-${condition.key}`,
        class: condition.negated && "negated",
        "aria-label": `Answer that meets condition ${number}`,
      }),
      element("label", { title: "Such as a fee or an approval. It is asked last." }, attainable, "Can still be met"),
      button("Remove", replacing(editor, parent, condition), { "aria-label": `Remove condition ${number}` }),
    ),
  );
}

function replacing(editor, parent, part, ...nodes) {
  return () =>
    editor.edit(() => {
      replacePart(parent, part, ...nodes);
      return `add-${parent.key}`;
    });
}
