import { parseDocument } from "yaml";

/** The `title` in a file's YAML front matter. Mistakes elsewhere in the YAML do not matter. */
export function frontMatterTitle(yaml: string | undefined): string | undefined {
  const title: unknown = parseDocument(yaml ?? "", { uniqueKeys: false }).get("title");
  return typeof title === "string" ? title : undefined;
}
