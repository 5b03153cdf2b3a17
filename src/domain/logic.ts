/** A formula over leaves, which are told from the other nodes by having none of their keys. */
export type Logic<Leaf> =
  | Leaf
  | { all: Logic<Leaf>[] }
  | { any: Logic<Leaf>[] }
  | { atLeast: number; of: Logic<Leaf>[] }
  | { not: Logic<Leaf> };

/** Three-valued truth: `undefined` is not known. */
export type Truth = boolean | undefined;

/** Whether a node is a leaf. */
export function isLeaf<Leaf extends object>(node: Logic<Leaf>): node is Leaf {
  return !("all" in node || "any" in node || "of" in node || "not" in node);
}

/** A node's direct parts. */
export function children<Leaf extends object>(node: Logic<Leaf>): Logic<Leaf>[] {
  if (isLeaf(node)) return [];
  if ("not" in node) return [node.not];
  if ("all" in node) return node.all;
  return "any" in node ? node.any : node.of;
}

/** How many of a node's parts must hold. */
export function needed<Leaf extends object>(node: Logic<Leaf>): number {
  if (isLeaf(node)) return 1;
  if ("all" in node) return node.all.length;
  return "atLeast" in node ? node.atLeast : 1;
}

/** Every leaf, in order. */
export function leaves<Leaf extends object>(node: Logic<Leaf>): Leaf[] {
  return isLeaf(node) ? [node] : children(node).flatMap(leaves);
}

/** The node's value, or `undefined` where the known leaves do not settle it. */
export function evaluate<Leaf extends object>(node: Logic<Leaf>, truth: (leaf: Leaf) => Truth): Truth {
  if (isLeaf(node)) return truth(node);
  const values = children(node).map((child) => evaluate(child, truth));
  if ("not" in node) return values[0] === undefined ? undefined : !values[0];
  if (values.filter((value) => value === true).length >= needed(node)) return true;
  return values.filter((value) => value !== false).length >= needed(node) ? undefined : false;
}

/** The opposite of a node, without a double negative. */
export function not<Leaf extends object>(node: Logic<Leaf>): Logic<Leaf> {
  return !isLeaf(node) && "not" in node ? node.not : { not: node };
}

/** Joins the parts that exist, flattening joins of the same kind. Nothing to join gives `undefined`. */
export function join<Leaf extends object>(
  kind: "all" | "any",
  parts: (Logic<Leaf> | undefined)[],
): Logic<Leaf> | undefined {
  const flat = parts.flatMap((part) => (part === undefined ? [] : kind in part ? children(part) : [part]));
  if (flat.length < 2) return flat[0];
  return kind === "all" ? { all: flat } : { any: flat };
}

/** The same formula with each leaf replaced by a formula, or dropped. */
export function mapLeaves<From extends object, To extends object>(
  node: Logic<From>,
  replace: (leaf: From) => Logic<To> | undefined,
): Logic<To> | undefined {
  if (isLeaf(node)) return replace(node);
  const parts = children(node).flatMap((child) => mapLeaves(child, replace) ?? []);
  if ("not" in node) return parts[0] && not(parts[0]);
  if ("of" in node && parts.length > node.atLeast) return { atLeast: node.atLeast, of: parts };
  return join("any" in node ? "any" : "all", parts);
}

/** Each leaf with the answer that counts towards the whole being true. */
export function wanted<Leaf extends object>(node: Logic<Leaf>, value = true): { leaf: Leaf; value: boolean }[] {
  if (isLeaf(node)) return [{ leaf: node, value }];
  return children(node).flatMap((child) => wanted(child, "not" in node ? !value : value));
}

/** The unknown leaves that could still change the value, in order. */
export function openLeaves<Leaf extends object>(node: Logic<Leaf>, truth: (leaf: Leaf) => Truth): Leaf[] {
  if (evaluate(node, truth) !== undefined) return [];
  return isLeaf(node) ? [node] : children(node).flatMap((child) => openLeaves(child, truth));
}

/** The known leaves that give a settled node its value. */
export function decidingLeaves<Leaf extends object>(node: Logic<Leaf>, truth: (leaf: Leaf) => Truth): Leaf[] {
  const value = evaluate(node, truth);
  if (value === undefined) return [];
  if (isLeaf(node)) return [node];
  const agreeing = children(node).filter((child) => "not" in node || evaluate(child, truth) === value);
  return agreeing.flatMap((child) => decidingLeaves(child, truth));
}
