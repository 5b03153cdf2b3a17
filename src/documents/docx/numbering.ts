import type { XmlElement } from "@rgrove/parse-xml";
import { formatNumber } from "../number-formats.ts";
import { child, children, indexBy, value } from "./parts.ts";

/** What Word prints before a list paragraph, and the level's own formatting. A bullet has no marker. */
export type Label = { marker: string | undefined; depth: number; definition: XmlElement };

const LEVELS = 9;

/** Counts a document's automatic numbers, which Word stores as patterns such as "(%2)". */
export class Numbering {
  private readonly lists: Map<string | undefined, XmlElement>;
  private readonly schemes: Map<string | undefined, XmlElement>;
  private readonly namedSchemes: Map<string | undefined, XmlElement>;
  /** Lists that share a scheme share its counters. */
  private readonly counters = new Map<XmlElement, number[]>();
  private readonly started = new Set<XmlElement | undefined>();

  constructor(part: XmlElement | undefined) {
    this.lists = indexBy(part, "w:num", "w:numId");
    this.schemes = indexBy(part, "w:abstractNum", "w:abstractNumId");
    this.namedSchemes = new Map([...this.schemes.values()].map((s) => [value(s, "w:styleLink") ?? "", s]));
  }

  /** The label of the next paragraph in a list, at `level` or else at the level tied to its style. */
  next(listId: string | undefined, level: string | undefined, styleId: string | undefined): Label | undefined {
    const list = this.lists.get(listId);
    const own = this.schemes.get(value(list, "w:abstractNumId"));
    const scheme = this.namedSchemes.get(value(own, "w:numStyleLink")) ?? own;
    if (!list || !scheme) return undefined;

    const overrides = indexBy(list, "w:lvlOverride", "w:ilvl");
    const levels = indexBy(scheme, "w:lvl", "w:ilvl");
    const definitionAt = (at: number): XmlElement | undefined =>
      child(overrides.get(String(at)), "w:lvl") ?? levels.get(String(at));
    const startAt = (at: number): number => Number(value(definitionAt(at), "w:start") ?? 1);
    const tied = children(scheme, "w:lvl").find((lvl) => styleId && value(lvl, "w:pStyle") === styleId);
    const depth = Number(level ?? tied?.attributes["w:ilvl"] ?? 0);
    const definition = definitionAt(depth);
    if (!definition || !(depth >= 0 && depth < LEVELS)) return undefined;

    const counts = (this.counters.get(scheme) ?? []).slice(0, depth + 1);
    const override = overrides.get(String(depth));
    const restart = this.started.has(override) ? undefined : value(override, "w:startOverride");
    counts[depth] = restart ? Number(restart) : (counts[depth] ?? startAt(depth) - 1) + 1;
    this.started.add(override);
    this.counters.set(scheme, counts);

    if (value(definition, "w:numFmt") === "bullet") return { marker: undefined, depth, definition };
    const marker = (value(definition, "w:lvlText") ?? "").replace(/%([1-9])/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      const format = child(definition, "w:isLgl") ? "decimal" : value(definitionAt(at), "w:numFmt");
      return format === "none" ? "" : formatNumber(counts[at] ?? startAt(at), format ?? "decimal");
    });
    return marker.trim() ? { marker: marker.trim(), depth, definition } : undefined;
  }
}
