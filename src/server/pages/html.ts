import escapeHtml from "escape-html";
import type { ChannelWording } from "../../bot/wording.ts";

/** Markup that is safe to send. Only `html` makes it. */
export type Html = { readonly markup: string };

type Value = Html | string | number | false | undefined | Value[];

/** A template tag that escapes every value, so that text stays text. */
export function html(strings: TemplateStringsArray, ...values: Value[]): Html {
  return { markup: String.raw({ raw: strings }, ...values.map(markupOf)) };
}

function markupOf(value: Value): string {
  if (Array.isArray(value)) return value.map(markupOf).join("");
  if (value === undefined || value === false) return "";
  return typeof value === "object" ? value.markup : escapeHtml(String(value));
}

/** A whole page under the site's banner. `kind` is the class of its body. */
export function page(
  wording: ChannelWording,
  content: { kind: string; title: string; head?: Html; body: Html },
): string {
  const brand = content.kind === "chat" ? html`<h1>${wording.name}</h1>` : html`<strong>${wording.name}</strong>`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${content.title} · ${wording.name}</title>
<link rel="icon" href="/assets/icon.svg">
<link rel="stylesheet" href="/assets/site.css">
${content.head}
</head>
<body class="${content.kind}">
<header><img src="/assets/icon.svg" alt="" width="36" height="36"><div>${brand}<p>${wording.tagline}</p></div></header>
${content.body}
</body>
</html>`.markup;
}
