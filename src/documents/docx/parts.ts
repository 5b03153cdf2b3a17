import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { strFromU8, unzipSync } from "fflate";
import { DocumentError, LIMITS } from "../errors.ts";

/** The XML parts of a Word file that carry its text and structure. */
export type Parts = { body: XmlElement; styles: XmlElement | undefined; numbering: XmlElement | undefined };

const WANTED = /^word\/(document|styles|numbering)\d?\.xml$/;

/** Unzips and parses a Word file. Pictures are never unzipped. */
export function readParts(bytes: Uint8Array, path: string): Parts {
  const roots = new Map<string | undefined, XmlElement | undefined>();
  let size = 0;
  try {
    const files = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (WANTED.test(name)) size += originalSize;
        if (size > LIMITS.unzippedBytes) throw new DocumentError(path, "unzipped-size");
        return WANTED.test(name);
      },
    });
    for (const [name, file] of Object.entries(files)) {
      roots.set(WANTED.exec(name)?.[1], parseXml(strFromU8(file)).root ?? undefined);
    }
  } catch (error) {
    if (error instanceof DocumentError) throw error;
    // Word wraps a protected file in a container that is not a zip, under this name.
    const encrypted = Buffer.from(bytes).includes("EncryptedPackage", 0, "utf16le");
    throw new DocumentError(path, encrypted ? "encrypted" : "damaged");
  }
  const body = child(roots.get("document"), "w:body");
  if (!body) throw new DocumentError(path, "damaged");
  checkDepth(body, path, 0);
  return { body, styles: roots.get("styles"), numbering: roots.get("numbering") };
}

function checkDepth(node: XmlElement, path: string, depth: number): void {
  if (depth > LIMITS.depth) throw new DocumentError(path, "too-deep");
  for (const inner of children(node)) checkDepth(inner, path, depth + 1);
}

/** A node's child elements, or only those with a name. */
export function children(node: XmlElement | undefined, name?: string): XmlElement[] {
  return (node?.children ?? []).filter((n): n is XmlElement => n instanceof XmlElement && (!name || n.name === name));
}

/** The first element along a path of names. */
export function child(node: XmlElement | undefined, ...names: string[]): XmlElement | undefined {
  return names.reduce((at, name) => children(at, name)[0], node);
}

/** The `w:val` of the first element along a path of names. */
export function value(node: XmlElement | undefined, ...names: string[]): string | undefined {
  return child(node, ...names)?.attributes["w:val"];
}

/** A part's elements of one name, by an attribute. */
export function indexBy(node: XmlElement | undefined, name: string, key: string): Map<string | undefined, XmlElement> {
  return new Map(children(node, name).map((element) => [element.attributes[key], element]));
}
