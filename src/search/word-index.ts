import MiniSearch from "minisearch";
import { contentWords } from "../language/words.ts";
import type { Entry } from "./entries.ts";

/** Words that any question about any rule may hold. */
const GENERAL = new Set(
  contentWords(`eligible eligibility qualify entitled able allowed need want help like know tell apply receive claim
    hi hello hey thanks really actually way chance possible wondering ok okay go take make use count give new`),
);
const NAME = /\p{Lu}\p{Ll}+(?:[ -](?:(?:and|of|for|the) )?\p{Lu}\p{Ll}+){1,5}/gu;

/** The shares of a text's words, weighted by rarity, that an entry's outcome, the entry and its document hold. */
export type Coverage = { outcome: number; entry: number; document: number };

/** Search by words: BM25 for candidates, and how much of a question each covers. */
export class WordIndex {
  private readonly index = new MiniSearch<{ id: string; name: string; body: string }>({
    fields: ["name", "body"],
    tokenize: (text) => text.split(" "),
    searchOptions: { boost: { name: 2 } },
  });
  private readonly entries = new Map<string, { outcome: Set<string>; entry: Set<string> }>();
  private readonly documents = new Map<string, { words: Set<string>; ids: string[] }>();
  /** In how many entries each word stands. */
  private readonly spread = new Map<string, number>();

  add(path: string, entries: Entry[]): void {
    const document = { words: new Set<string>(), ids: entries.map(({ id }) => id) };
    for (const { id, name, body, ...kind } of entries) {
      const [inName, inBody] = [indexed(`${name} ${path.replace(/\.\w+$/, "")}`), indexed(body)];
      const entry = new Set([...inName, ...inBody]);
      this.index.add({ id, name: inName.join(" "), body: inBody.join(" ") });
      const outcome = "rule" in kind ? `${kind.rule.section}. ${kind.rule.outcome.yes}` : kind.excerpt.section;
      this.entries.set(id, { entry, outcome: new Set(indexed(outcome)) });
      for (const word of entry) {
        document.words.add(word);
        this.spread.set(word, (this.spread.get(word) ?? 0) + 1);
      }
    }
    this.documents.set(path, document);
  }

  /** Forgets a document, and returns the ids of its entries. */
  remove(path: string): string[] {
    const ids = this.documents.get(path)?.ids ?? [];
    for (const id of ids) {
      for (const word of this.entries.get(id)?.entry ?? []) this.spread.set(word, (this.spread.get(word) ?? 1) - 1);
      this.entries.delete(id);
      this.index.discard(id);
    }
    this.documents.delete(path);
    return ids;
  }

  /** A text's distinct telling words, with typos mended. */
  terms(text: string): string[] {
    return [...new Set(contentWords(text).filter((word) => !GENERAL.has(word)))].map((word) => this.mended(word));
  }

  /** Entry ids, best first. */
  search(terms: string[]): string[] {
    return this.index.search(terms.join(" ")).map(({ id }) => id);
  }

  coverage(terms: string[], { id, path }: Entry): Coverage {
    const weight = (word: string): number =>
      Math.log(1 + (this.entries.size + 20) / ((this.spread.get(word) ?? 0) + 2));
    const total = terms.reduce((sum, word) => sum + weight(word), 0) || 1;
    const share = (words?: Set<string>): number =>
      terms.reduce((sum, word) => sum + (words?.has(word) ? weight(word) : 0), 0) / total;
    const { outcome, entry } = this.entries.get(id) ?? {};
    return { outcome: share(outcome), entry: share(entry), document: share(this.documents.get(path)?.words) };
  }

  /** A typo seldom changes the first letter, and "paternity" must not become "maternity". */
  private mended(word: string): string {
    if (this.spread.get(word) || word.length < 5 || /\d/.test(word)) return word;
    const near = (fuzzy: number): string[] => this.index.search(word, { fuzzy }).flatMap(({ terms }) => terms);
    const letters = (text: string): string => [...text].sort().join("");
    const options = [...near(1), ...near(2).filter((term) => letters(term) === letters(word))];
    return options.find((term) => term[0] === word[0]) ?? word;
  }
}

/** A text's words, and the initials of its long names, by which people often know them. */
function indexed(text: string): string[] {
  const initials = (text.match(NAME) ?? [])
    .map((name) => name.replace(/\P{Lu}/gu, ""))
    .filter(({ length }) => length > 2);
  return contentWords([text, ...initials].join(" "));
}
