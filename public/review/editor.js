import { call } from "./api.js";
import { highlight, reveal } from "./document.js";
import { button, byId, element, fill } from "./dom.js";
import { draftOf, entryOf, quoting, unfinished } from "./draft.js";
import { STATES } from "./list.js";
import { ruleForm } from "./rule-form.js";
import { trialView } from "./trial.js";

/** The right-hand pane, for one rule. `page` has `save(entry)`, `addRule()`, `say(message)` and `fail(error)`. */
export class Editor {
  #undo = [];
  #typingIn;
  #previews = 0;

  constructor(path, rule, page) {
    Object.assign(this, { path, rule, page, draft: rule.draft ?? draftOf(rule.entry), say: page.say });
  }

  /** Whether leaving would lose work. */
  get unsaved() {
    return this.#undo.length > 0 || this.rule.id === undefined;
  }

  /** Draws the rule, and scrolls the document to it. */
  async open() {
    await this.#draw();
    reveal();
  }

  /** Stops any preview under way from drawing over the next rule. */
  close() {
    this.#previews++;
  }

  /** The number that an item has here and in the document. */
  numberOf(item) {
    return quoting(this.draft).indexOf(item) + 1;
  }

  /** Applies a change that can be undone. Focus goes to the id that it returns, or stays. */
  edit(change) {
    this.#undo.push(structuredClone(this.draft));
    this.#redraw(change() ?? document.activeElement.id);
  }

  /** Applies a keystroke. Those in one box are undone together. */
  type(change) {
    if (this.#typingIn !== document.activeElement) this.#undo.push(structuredClone(this.draft));
    this.#typingIn = document.activeElement;
    change();
    byId("undo").disabled = false;
    this.#preview([]);
  }

  #redraw(focus) {
    const { scrollTop } = byId("form");
    const trial = [...byId("trial").childNodes];
    this.#draw(trial);
    byId("form").scrollTop = scrollTop;
    const target = byId(focus);
    (target && !target.disabled ? target : byId("rule-title")).focus();
  }

  #draw(trial = []) {
    const { state, doubts, fresh } = this.rule;
    const save = (status) => () => {
      const lack = unfinished(this.draft);
      return lack ? this.page.fail(new Error(lack)) : this.page.save(entryOf(this.draft, status));
    };
    const undo = () => {
      this.draft = this.#undo.pop();
      this.#redraw("undo");
    };
    const restart = () => this.edit(() => void Object.assign(this, { draft: draftOf(fresh) }));
    const form = element(
      "div",
      { id: "form" },
      element("p", { class: `state ${state}` }, STATES[state]),
      element("h2", { id: "rule-title", tabindex: -1 }, this.draft.title),
      doubts.length > 0 &&
        element(
          "ul",
          { class: "notice" },
          doubts.map((doubt) => element("li", {}, doubt)),
        ),
      ruleForm(this.draft, this),
      element(
        "p",
        { class: "line links more" },
        fresh && button("Start again from Proviso’s reading", restart, { id: "restart" }),
        button("Add a rule to this document", this.page.addRule),
      ),
    );
    const actions = element(
      "div",
      { class: "buttons actions" },
      button("Approve", save("approved"), { class: "primary" }),
      button("Save as draft", save("draft")),
      button("Switch off", save("off")),
      button("Undo", undo, { id: "undo", disabled: this.#undo.length === 0 }),
    );
    fill(byId("rule"), form, actions);
    fill(byId("trial"), trial);
    return this.#preview([]);
  }

  /** The server places the quotes and runs the logic, so that the page shows what a save would give. */
  async #preview(answers) {
    const turn = ++this.#previews;
    const lack = unfinished(this.draft);
    if (lack) return fill(byId("trial"), element("p", { class: "hint" }, lack));
    const values = Object.fromEntries(answers.map(({ id, value }) => [id, value]));
    const shown = await call("preview", { path: this.path, entry: entryOf(this.draft), answers: values }).catch(
      this.page.fail,
    );
    if (!shown || turn !== this.#previews) return;
    highlight(shown.passage, shown.quotes);
    for (const line of byId("rule").querySelectorAll("[data-number]")) {
      line.querySelector(".lost").hidden = shown.quotes[line.dataset.number - 1] !== null;
    }
    const trying = byId("trial").contains(document.activeElement);
    fill(
      byId("trial"),
      trialView(shown.trial, answers, (next) => this.#preview(next)),
    );
    if (trying) byId("trial").querySelector("button")?.focus();
  }
}
