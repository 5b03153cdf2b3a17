import { button, element } from "./dom.js";

/** What each state is called, in the order that they are listed. */
export const STATES = {
  doubtful: "In doubt",
  unreviewed: "Not reviewed",
  draft: "Draft",
  approved: "Approved",
  off: "Switched off",
};

/** Every rule with its document, doubtful ones first. */
export function inOrder(listings) {
  const rules = listings.flatMap(({ path, title, rules }) => rules.map((rule) => ({ ...rule, path, source: title })));
  return Object.keys(STATES).flatMap((state) => rules.filter((rule) => rule.state === state));
}

/** The list of rules by state, then of documents that have none to show. `show` takes a path and an id. */
export function listView(listings, current, show) {
  const rules = inOrder(listings);
  const link = ({ path, id, title, source }) => {
    const attributes = { "aria-current": current.path === path && current.id === id && "true" };
    return button([title, element("small", {}, source)], () => show(path, id), attributes);
  };
  const section = (name, kind, items) =>
    items.length > 0 && [
      element("h2", { class: `state ${kind}` }, `${name} · ${items.length}`),
      element(
        "ul",
        {},
        items.map((item) => element("li", {}, item)),
      ),
    ];
  const problems = listings.flatMap(({ problem }) => (problem ? element("p", { class: "problem" }, problem) : []));
  const bare = listings.filter(({ problem, rules }) => !problem && rules.length === 0);
  return [
    section("Cannot be read", "doubtful", problems),
    Object.entries(STATES).map(([state, name]) =>
      section(name, state, rules.filter((rule) => rule.state === state).map(link)),
    ),
    section(
      "No rules found",
      "off",
      bare.map(({ path, title }) => link({ path, title, source: path })),
    ),
  ];
}
