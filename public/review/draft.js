// A draft is a rule file's entry in a form that is easy to edit. Each node of its logic is a condition or a group
// ({ kind, count, parts }), has a `key` for finding its controls, and holds a "not" as `negated`.

let lastKey = 0;

/** A condition or group with a key of its own. */
export function node(fields) {
  return { key: ++lastKey, negated: false, ...fields };
}

/** A group of nodes. */
export function group(parts, kind = "all", count = 1) {
  return node({ kind, count, parts });
}

/** An entry as a draft. The top of each logic is a group, so that there is somewhere to add to. */
export function draftOf(entry) {
  const top = (logic) => {
    const made = nodeOf(logic);
    return made.parts ? made : group([made]);
  };
  const tiers = (entry.tiers ?? []).map((tier) => node({ ...tier, logic: top(tier.logic) }));
  const caveats = (entry.caveats ?? []).map((quote) => node({ quote }));
  return { ...entry, outcome: { ...entry.outcome }, logic: top(entry.logic), caveats, tiers };
}

/** A draft as an entry. */
export function entryOf(draft, status = "draft") {
  const tiers = draft.tiers.map(({ gives, quote, logic }) => ({ gives, quote, logic: logicOf(logic) }));
  return { ...draft, status, logic: logicOf(draft.logic), caveats: draft.caveats.map(({ quote }) => quote), tiers };
}

/** Everything that quotes the document, in the order of a preview's `quotes`. */
export function quoting({ logic, caveats, tiers }) {
  return [...conditions(logic), ...caveats, ...tiers.flatMap((tier) => [tier, ...conditions(tier.logic)])];
}

/** What must be filled in before a draft can be tried or saved, if anything. */
export function unfinished(draft) {
  const hollow = ({ parts }) => parts?.length === 0 || parts?.some(hollow);
  if ([draft, ...draft.tiers].some(({ logic }) => hollow(logic))) return "Add a condition to each empty group.";
  const texts = [draft.title, draft.outcome.yes, draft.outcome.no];
  const blank = [...texts, ...quoting(draft).map((item) => item.question ?? item.gives ?? item.quote)];
  return blank.some((text) => !text.trim()) ? "Fill in the empty boxes." : undefined;
}

/** Puts nodes in the place of one of a group's parts. With none, it is removed. */
export function replacePart(parent, part, ...nodes) {
  parent.parts.splice(parent.parts.indexOf(part), 1, ...nodes);
  parent.count = Math.max(1, Math.min(parent.count, parent.parts.length));
}

/** Moves some of a group's parts into a new group, of the other kind, and returns that. */
export function gather(parent, parts) {
  const made = group(parts, parent.kind === "all" ? "any" : "all");
  for (const part of parts) replacePart(parent, part, ...(part === parts[0] ? [made] : []));
  return made;
}

function conditions(from) {
  return from.parts ? from.parts.flatMap(conditions) : [from];
}

function nodeOf(logic) {
  if (logic.not) {
    const inner = nodeOf(logic.not);
    return { ...inner, negated: !inner.negated };
  }
  const kind = ["all", "any", "atLeast"].find((name) => name in logic);
  return kind ? group((logic.of ?? logic[kind]).map(nodeOf), kind, logic.atLeast) : node(logic);
}

function logicOf({ key: _, negated, kind, count, parts, ...condition }) {
  const of = parts?.map(logicOf);
  const joined = kind === "atLeast" ? { atLeast: count, of } : { [kind]: of };
  const logic = !of ? condition : of.length === 1 ? of[0] : joined;
  if (!negated) return logic;
  return logic.not ?? { not: logic };
}
