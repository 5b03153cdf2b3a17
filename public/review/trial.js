import { button, element } from "./dom.js";

const ANSWERS = { yes: "Yes", no: "No", unsure: "Not sure" };

/** A trial so far: what was answered, then the next question or the verdict. `go` takes the new list of answers. */
export function trialView(trial, given, go) {
  const history = given.map(({ question, value }) =>
    element("li", {}, `${question} `, element("b", {}, ANSWERS[value])),
  );
  const buttons = Object.entries(ANSWERS).map(([value, text]) =>
    button(text, () => go([...given, { ...trial.asking, value }])),
  );
  const because = trial.because?.map((quote) => element("li", {}, element("q", {}, quote)));
  return [
    given.length > 0 && element("ol", {}, history),
    trial.asking
      ? [element("p", { class: "asking" }, trial.asking.question), element("div", { class: "buttons" }, buttons)]
      : element(
          "div",
          { class: `verdict ${trial.verdict}` },
          element("p", {}, trial.headline, trial.gives && `: ${trial.gives}`),
          element("ul", {}, because),
        ),
    given.length > 0 &&
      element(
        "p",
        { class: "links" },
        button("Try again", () => go([])),
      ),
  ];
}
