import type { Element } from "hast";

const TAGS = new Set(
  "head nav footer script style noscript template svg iframe select input textarea dialog".split(" "),
);
const ROLES = new Set(["navigation", "banner", "contentinfo", "search", "dialog", "alertdialog", "menu", "menubar"]);
const NAMES =
  /^(?:[a-z]+[-_]){0,3}(?:cookies?(?:[-_]?(?:banner|bar|consent|notice|message|popup))?|consent[-_]banner|breadcrumbs?|skip[-_]?(?:link|nav)s?|navbar|nav|footer|toc|sr-only|visually-?hidden)$|^MsoToc\d$/i;
const FOOTNOTE_LINK = /^#(?:ftnt|_ftn|user-content-fn)/;
const WRAPPERS = new Set(["html", "body", "main", "article", "h1", "h2", "h3", "h4", "h5", "h6"]);

/** Whether an element belongs to the web site and not to the document: menus, scripts, cookie banners. */
export function isFurniture({ tagName, properties }: Element): boolean {
  if (TAGS.has(tagName) || ROLES.has(String(properties.role))) return true;
  if (tagName === "a" && FOOTNOTE_LINK.test(String(properties.href))) return true;
  const names = [properties.className, properties.id].flat().map(String);
  return !WRAPPERS.has(tagName) && names.some((name) => NAMES.test(name) && !/^(?:has|with|no)[-_]/.test(name));
}
