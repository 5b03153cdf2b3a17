/** What can be asked for, by a button or in words. */
export const ACTIONS = [
  ...["answer", "tick", "none", "unsureOfAll", "choose", "open", "say", "suggest", "next", "resume", "repeat"],
  ...["back", "change", "why", "meaning", "whatIf", "left", "keep", "restart", "forget"],
  ...["hello", "help", "thanks", "person", "feedback", "helpful", "unhelpful"],
] as const;

/** One of the `ACTIONS`. */
export type Action = (typeof ACTIONS)[number];

/** A pattern for a whole message, in lower case and without its closing punctuation. It may capture `text`. */
type Command = { do: Action; pattern: string; example: string };

/** Typed commands. The first row that matches wins. */
export const COMMANDS: Command[] = [
  {
    do: "forget",
    pattern: "forget (?:me|everything|about me)|(?:delete|erase) (?:my|this) (?:data|answers|conversation|chat)",
    example: "Forget me",
  },
  {
    do: "restart",
    pattern: "(?:let's )?start (?:again|over|afresh)|restart|reset|new (?:chat|conversation|question)",
    example: "start over",
  },
  { do: "back", pattern: "(?:go )?back|undo|previous(?: question)?", example: "go back" },
  {
    do: "resume",
    pattern: "resume|(?:go )?back to (?<text>.+)|(?:resume|return to) .+",
    example: "back to the first one",
  },
  {
    do: "change",
    pattern: "change|edit|(?:change|edit|correct) (?:an|my|the) answers?|change answers?",
    example: "I want to change an answer",
  },
  {
    do: "change",
    pattern:
      "(?:change|edit|correct) (?:(?:my |the )?answers? (?:to |about |on |for )?|my (?=.* answer$)|(?=\\d+$))(?<text>.+)",
    example: "change my answer about savings",
  },
  {
    do: "why",
    pattern:
      "why(?: not| (?:do|are) you (?:ask|asking|need|want)(?: to know)?(?: me)?(?: that| this)?| does (?:that|this|it) matter| is (?:that|this))?",
    example: "Why do you ask?",
  },
  {
    do: "meaning",
    pattern:
      "what (?:does (?:that|this|it)|do you) mean|explain(?: that| this)?|i don'?t understand(?: that| the question)?|what|huh|meaning",
    example: "what does that mean",
  },
  {
    do: "meaning",
    pattern:
      "(?:what do you mean by|what counts as|what is meant by|define|what does(?=.* mean$)) (?<text>.+?)(?: mean)?",
    example: "What does resident mean?",
  },
  {
    do: "whatIf",
    pattern: "(?:(?:and|but|so) )?(?:what if|what about if|suppose|supposing) (?<text>.+)",
    example: "What if I worked 20 hours?",
  },
  {
    do: "left",
    pattern:
      "how many (?:more(?: questions)?|questions|left)(?: are(?: there)?)?(?: left| to go)?|how much longer|are we (?:nearly|almost) (?:done|there)",
    example: "How many questions are left?",
  },
  {
    do: "suggest",
    pattern:
      ".*\\bwhat (?:else |help |support |benefits )?(?:(?:can|could|might) (?:i|we|(?:my|our) \\w+) (?:get|claim|apply for)|(?:am i|are we|is my \\w+) (?:eligible for|entitled to)|do (?:i|we) qualify for)(?:[?.!,].*)?",
    example: "I lost my job. What can I get?",
  },
  {
    do: "keep",
    pattern: "(?:print|save|keep|download)(?: (?:it|this|that|(?:my|the|this) (?:result|answers)))?",
    example: "print my result",
  },
  {
    do: "person",
    pattern:
      "(?:talk|speak|chat) (?:to|with) (?:an? )?(?:real )?(?:person|human|someone|somebody|advis[eo]r|agent)|human|agent|contact",
    example: "Can I talk to a person?",
  },
  {
    do: "feedback",
    pattern: "(?:give |leave )?feedback(?: ?[:,-] ?(?<text>.+))?",
    example: "feedback: the second question was odd",
  },
  {
    do: "helpful",
    pattern: "(?:(?:that|this) (?:was|is) )?(?:very |really )?(?:helpful|useful)",
    example: "that was helpful",
  },
  {
    do: "unhelpful",
    pattern: "(?:(?:that|this) (?:was|is) )?(?:not helpful|unhelpful|not useful)|(?:the|this) result is wrong",
    example: "not helpful",
  },
  {
    do: "none",
    pattern: "none of (?:these|them|those|the above)(?: apply)?|neither of (?:these|them)",
    example: "None of these",
  },
  { do: "next", pattern: "next(?: one| rule)?", example: "next" },
  {
    do: "repeat",
    pattern: "repeat(?: that| the question)?|continue|carry on|cancel|where were we|(?:show )?(?:my |the )?result",
    example: "where were we?",
  },
  { do: "help", pattern: "help(?: me)?|what can you do|how does this work|menu", example: "help" },
  {
    do: "hello",
    pattern: "(?:hi|hello|hey|hiya|good (?:morning|afternoon|evening))(?: there)?|start",
    example: "Hello!",
  },
  {
    do: "thanks",
    pattern: "(?:(?:ok|okay|great),? )?(?:thanks(?: a lot)?|thank you(?: very much)?|cheers|bye|goodbye)",
    example: "thanks",
  },
];

const POLITE = "(?:(?:please|can i|can we|can you|could i|i want to|i need to|i'd like to|i would like to),? )?";
const MATCHERS = COMMANDS.map((row) => ({
  ...row,
  matcher: new RegExp(`^${POLITE}(?:${row.pattern})(?:,? please)?$`, "i"),
}));

/** A message as commands and button titles are compared: on one line, with no closing punctuation. */
export function tidy(message: string): string {
  const line = message.replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim();
  return line.slice(0, line.split("").findLastIndex((character) => !" .?!".includes(character)) + 1);
}

/** The command that a whole message is, if it is one. */
export function commandOf(message: string): { do: Action; text?: string } | undefined {
  const line = tidy(message);
  for (const row of MATCHERS) {
    const match = row.matcher.exec(line);
    if (match) return { do: row.do, text: row.do === "suggest" ? message : match.groups?.text };
  }
  return undefined;
}
