/** How to refer back to someone or something. */
export type Pronoun = "he" | "she" | "they" | "it";

/** A noun for someone other than the speaker. Nouns in one `group` can mean the same person. */
export type Party = { group: string; pronoun: Pronoun };

const GROUPS: Record<string, Partial<Record<Pronoun, string>>> = {
  partner: { he: "husband hubby boyfriend fiance", she: "wife missus girlfriend fiancee", they: "partner spouse" },
  child: {
    he: "son boy lad stepson",
    she: "daughter girl stepdaughter",
    they: "child children kid kids sons daughters boys girls baby infant toddler teenager twins youngest eldest oldest",
  },
  parent: {
    he: "father dad daddy stepdad stepfather",
    she: "mother mum mom mam mummy stepmum stepmother",
    they: "parent parents",
  },
  grandparent: {
    he: "grandfather grandad granddad grandpa",
    she: "grandmother grandma gran granny nan nana",
    they: "grandparent grandparents",
  },
  grandchild: { he: "grandson", she: "granddaughter", they: "grandchild grandchildren" },
  sibling: { he: "brother", she: "sister", they: "sibling" },
  relative: {
    he: "uncle nephew father-in-law brother-in-law son-in-law",
    she: "aunt auntie niece mother-in-law sister-in-law daughter-in-law",
    they: "cousin relative",
  },
  friend: { they: "friend mate neighbour neighbor colleague coworker flatmate roommate housemate ex" },
  client: { they: "client patient customer employee" },
  tenant: { they: "tenant lodger" },
  landlord: { she: "landlady", they: "landlord" },
  employer: { they: "employer boss manager" },
  sponsor: { they: "sponsor" },
  organisation: {
    it: "company business firm charity organisation organization nonprofit startup club shop school farm church",
  },
};

const PARTIES = new Map<string, Party>(
  Object.entries(GROUPS).flatMap(([group, row]) =>
    Object.entries(row).flatMap(([pronoun, nouns]) =>
      nouns.split(" ").map((noun) => [noun, { group, pronoun: pronoun as Pronoun }] as const),
    ),
  ),
);

/** Every such noun, longest first, as alternatives for a pattern. */
export const PARTY_NOUNS: string = [...PARTIES.keys()].sort((a, b) => b.length - a.length).join("|");

/** Who a noun such as "son" or "company" stands for. */
export function partyOf(noun: string): Party | undefined {
  return PARTIES.get(noun.toLowerCase());
}

/** Whether two nouns can name the same person: "mum" and "mother" can, "son" and "daughter" cannot. */
export function sameParty(one: string, other: string): boolean {
  const [a, b] = [partyOf(one), partyOf(other)];
  if (!a || !b || a.group !== b.group) return one === other;
  if (a.group === "friend") return one === other;
  return a.pronoun === b.pronoun || a.pronoun === "they" || b.pronoun === "they";
}
