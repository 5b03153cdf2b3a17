/** Whom an interview is about. `name` is as the bot says it, such as "your son". */
export type Subject = { kind: "self" } | { kind: "other"; name: string; pronoun: "he" | "she" | "they" | "it" };
