import { call } from "./api.js";
import { showDocument } from "./document.js";
import { button, byId, element, fill } from "./dom.js";
import { draftOf } from "./draft.js";
import { Editor } from "./editor.js";
import { inOrder, listView, STATES } from "./list.js";
import { askForQuote, offerSentences } from "./quote-dialog.js";

let listings = [];
let opened;
let editor;
let saving = false;

const page = {
  say(message) {
    byId("alert").textContent = "";
    byId("status").textContent = message;
  },
  fail(error) {
    byId("status").textContent = "";
    byId("alert").textContent = error.message;
  },
  async save(entry) {
    if (saving) return;
    saving = true;
    await save(entry).catch(page.fail);
    saving = false;
  },
  async addRule() {
    const given =
      mayLeave() && (await askForQuote({ title: "Add a rule: quote its opening words", label: "Its title" }));
    if (!given) return;
    const outcome = { yes: `You qualify for ${given.extra}`, no: `You do not qualify for ${given.extra}` };
    const draft = draftOf({ title: given.extra, outcome, logic: { all: [] }, passage: [given.quote] });
    showDocument(opened);
    await edit({ state: "draft", doubts: [], draft });
    byId("rule-title").focus();
  },
};

function mayLeave() {
  return !editor?.unsaved || confirm("Leave this rule without saving your changes?");
}

async function list() {
  listings = await call("list");
  const used = inOrder(listings).filter(({ state }) => state !== "off");
  const approved = used.filter(({ state }) => state === "approved");
  byId("progress").textContent = listings.length
    ? `${approved.length} of ${used.length} approved`
    : "There are no documents in the folder.";
}

async function show(path, id) {
  opened = await call("open", { path });
  showDocument(opened);
  offerSentences(opened.sentences);
  await edit(opened.rules.find((rule) => rule.id === id) ?? opened.rules[0]);
}

async function edit(rule) {
  editor?.close();
  editor = rule && new Editor(opened.path, rule, page);
  fill(byId("list"), listView(listings, { path: opened?.path, id: rule?.id }, choose));
  if (editor) return editor.open();
  const title = element("h2", { id: "rule-title", tabindex: -1 }, "No rule was found");
  fill(
    byId("rule"),
    opened && element("div", { id: "form" }, title, button("Add a rule to this document", page.addRule)),
  );
}

async function choose(path, id) {
  if (!mayLeave()) return;
  page.say("");
  await show(path, id).catch(page.fail);
  byId("rule-title")?.focus();
}

async function save(entry) {
  const { path, revision } = opened;
  const { id } = await call("save", { path, revision, id: editor.rule.id, entry });
  await list();
  await show(path, id);
  page.say(`${STATES[entry.status]}: ${entry.title}. Saved beside ${path}.`);
  byId("rule-title").focus();
}

async function start() {
  await list();
  const first = inOrder(listings)[0] ?? listings.find(({ problem }) => !problem);
  await (first ? show(first.path, first.id) : edit());
}

addEventListener("beforeunload", (event) => editor?.unsaved && event.preventDefault());
// A new link differs only in its fragment, which alone would not load the page again.
addEventListener("hashchange", () => location.reload());
start().catch(page.fail);
