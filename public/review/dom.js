/** Makes an element. Children that are strings stay text, and those that are false or missing are left out. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== false && value !== undefined) made.setAttribute(name, value === true ? "" : value);
  }
  fill(made, ...children);
  return made;
}

/** Replaces an element's children. */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

/** A button that submits nothing. */
export function button(text, click, attributes = {}) {
  return element("button", { type: "button", click, ...attributes }, text);
}

/** A drop-down list of `[value, text]` pairs. */
export function choice(options, chosen, pick, attributes) {
  const items = options.map(([value, text]) => element("option", { value, selected: value === chosen }, text));
  return element("select", { change: ({ target }) => pick(target.value), ...attributes }, items);
}

/** A box for one line of text, which wraps. */
export function textBox(value, type, attributes) {
  const input = ({ target }) => type(target.value.replace(/\s+/g, " "));
  const keydown = (event) => event.key === "Enter" && event.preventDefault();
  return element("textarea", { rows: 1, required: true, input, keydown, ...attributes }, value);
}

/** The page's element with this id. */
export function byId(id) {
  return document.getElementById(id);
}
