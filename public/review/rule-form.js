import { button, element, textBox } from "./dom.js";
import { group, node } from "./draft.js";
import { groupEditor, quoteLine } from "./logic-editor.js";
import { askForQuote } from "./quote-dialog.js";

/** The controls for all that can be corrected in a rule. See logic-editor.js for `editor`. */
export function ruleForm(draft, editor) {
  const field = (label, owner, name) => {
    const box = textBox(owner[name], (text) => editor.type(() => Object.assign(owner, { [name]: text })));
    return element("label", { class: "field" }, label, box);
  };
  const adder = (list, asking, make) => {
    const add = async () => {
      const given = await askForQuote(asking);
      if (given) editor.edit(() => void draft[list].push(node(make(given))));
    };
    return element("p", { class: "links" }, button(asking.title, add, { id: `add-${list}` }));
  };
  const card = (list, item, ...controls) => {
    const remove = () =>
      editor.edit(() => {
        draft[list].splice(draft[list].indexOf(item), 1);
        return `add-${list}`;
      });
    const removal = button("Remove", remove, { "aria-label": `Remove item ${editor.numberOf(item)}` });
    return element(
      "div",
      { class: "condition" },
      quoteLine(item, editor),
      controls,
      element("p", { class: "links" }, removal),
    );
  };
  const newTier = ({ quote, extra }) => ({ quote, gives: extra, logic: group([]) });
  return [
    element("h3", {}, "Conditions"),
    groupEditor(draft.logic, editor),
    element("h3", {}, "Try it"),
    element("div", { id: "trial", "aria-live": "polite" }),
    element("h3", {}, "What people are told"),
    field("Title", draft, "title"),
    field("When the conditions hold", draft.outcome, "yes"),
    field("When they do not", draft.outcome, "no"),
    element("h3", {}, "Caveats and amounts"),
    element(
      "p",
      { class: "hint" },
      "A caveat is quoted with the verdict. An amount is given when its own conditions hold.",
    ),
    draft.caveats.map((caveat) => card("caveats", caveat)),
    adder("caveats", { title: "Add a caveat" }, ({ quote }) => ({ quote })),
    draft.tiers.map((tier) => card("tiers", tier, field("Amount", tier, "gives"), groupEditor(tier.logic, editor))),
    adder("tiers", { title: "Add an amount", label: "The amount or duration" }, newTier),
  ];
}
