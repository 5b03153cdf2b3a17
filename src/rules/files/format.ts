import { z } from "zod";
import type { Logic } from "../../domain/logic.ts";

/** The version of the format that is read and written. */
export const FORMAT = 1;

const text = z.string().trim().min(1);
const quote = text.describe("The document's own words, copied exactly from one paragraph or list item.");

const WrittenCondition = z.strictObject({
  question: text.describe("A yes/no question, worded positively. The condition holds when the answer is yes."),
  quote,
  reversed: z
    .boolean()
    .optional()
    .describe("Whether yes means the opposite of the quote. Left out, it is told from words such as 'not'."),
  attainable: z.boolean().optional().describe("The person can still go and meet it, as with a fee. It is asked last."),
  group: text.optional().describe("Conditions with the same group exclude each other, as the rows of a table do."),
});

/** A condition as a rule file has it: by its words, with no place. */
export type WrittenCondition = z.infer<typeof WrittenCondition>;

const WrittenLogic: z.ZodType<Logic<WrittenCondition>> = z
  .lazy(() => {
    const parts = z.array(WrittenLogic).min(1);
    return z.union([
      WrittenCondition,
      z.strictObject({ all: parts.describe("Every one of these must hold.") }),
      z.strictObject({ any: parts.describe("One or more of these must hold.") }),
      z
        .strictObject({ atLeast: z.int().min(1).describe("How many of those under 'of' must hold."), of: parts })
        .refine(({ atLeast, of }) => atLeast <= of.length, {
          path: ["atLeast"],
          error: "is more than the number of conditions under it",
        }),
      z.strictObject({ not: WrittenLogic.describe("This must not hold.") }),
    ]);
  })
  .meta({ id: "logic" });

/** One rule in a rule file. */
export const Entry = z.strictObject({
  id: text.optional().describe("The compiled rule that this one replaces. Leave it out for a rule that you add."),
  title: text.describe("What people call it, such as Hardship Grant."),
  status: z
    .enum(["approved", "draft", "off"])
    .describe("approved: used, and shown as reviewed. draft: used, but not shown as reviewed. off: never used."),
  outcome: z.strictObject({
    yes: text.describe("The verdict when the logic holds."),
    no: text.describe("The verdict when it does not."),
  }),
  logic: WrittenLogic,
  caveats: z.array(quote).optional().describe("Exceptions that are quoted with every verdict."),
  tiers: z
    .array(z.strictObject({ gives: text.describe("The amount or duration."), quote, logic: WrittenLogic }))
    .optional()
    .describe("Amounts that go with the outcome. At most one should hold for a person."),
  section: text.optional().describe("The heading over the passage, which tells it from the same words elsewhere."),
  passage: z.array(quote).min(1).describe("The sentences and list items that the rule is read from, opener first."),
  stamp: z
    .strictObject({ document: text, passage: text })
    .optional()
    .describe("Written by the review page, to notice changes. Delete it if you edit the passage yourself."),
});

/** One rule in a rule file, once it is checked. */
export type Entry = z.infer<typeof Entry>;

/** A whole rule file. */
export const RuleFile = z
  .strictObject({ format: z.literal(FORMAT).describe("The version of this format."), rules: z.array(Entry) })
  .superRefine(({ rules }, context) => {
    const seen = new Set<string>();
    rules.forEach(({ id, title }, index) => {
      const key = id === undefined ? "title" : "id";
      const name = `${key} ${id ?? title}`;
      if (seen.has(name)) context.addIssue({ code: "custom", path: ["rules", index, key], message: "is used twice" });
      seen.add(name);
    });
  })
  .meta({ title: "Proviso rule file" });
