/** Phrases that answer a yes/no question, in lower case without apostrophes. Rows are split at "|". */
export const PHRASES = {
  /** These are answers even with a sentence running on from them: "yes I live there". */
  yesWords: "yes|yeah|yea|yeh|yep|yup|yah|ya|aye|yeap|yas|yis|yus|yesh|yse|yws|yez|yer|ye|yess|ys|eys|tes|yeha|yupp",
  noWords: "no|nope|nah|naw|nay|nop|noe|npo|nopr|na|nein|non|nuh",
  yes: `y|👍|✅|✔|☑|👌|💯|sure|sure thing|for sure|ok|okay|k|correct|right|true|indeed|absolutely|definitely|definately|
    defo|deffo|def|certainly|of course|ofc|course|obviously|naturally|totally|exactly|precisely|affirmative|positive|
    confirmed|confirm|agreed|uh huh|mhm|mm hm|mm hmm|you bet|you betcha|100%|100 percent|very much so|most definitely|
    most certainly|without a doubt|without doubt|spot on|bang on|yessir|yessum|roger|roger that|afraid so|im afraid so|
    thats right|thats correct|thats true|thats me|thats it|thats us|thats the case|that is right|that is correct|
    that is true|that is me|that is the case|that applies|that applies to me|applies to me|that would be me|
    all correct|all true|all right|alright|all good|thats all correct|thats all right|sounds right|looks right|
    sounds good|looks good|you got it|youre right|you are right|sure am|sure do|sure have|sure did|sure is|course i am|guilty as charged|
    hell yes|hell yeah|heck yes|heck yeah|a yes|thats a yes|its a yes|the answer is yes|always have|oui|si`,
  no: `n|👎|❌|✖|🚫|never|not|negative|false|incorrect|wrong|untrue|no way|not at all|not really|not yet|not me|not us|
    not true|not so|not quite|not exactly|not even close|nowhere near|far from it|not a chance|no chance|not ever|
    never ever|not once|not in the slightest|not remotely|not now|not right now|not currently|not at present|
    not at the moment|not at this time|not any more|not anymore|not any longer|no longer|not these days|not so far|
    not in my case|not the case|not for me|neither|none of those|none of these|none of them|none of the above|
    afraid not|im afraid not|fraid not|absolutely not|definitely not|certainly not|of course not|obviously not|
    course not|defo not|nuh uh|uh uh|hell no|heck no|god no|never have|ive never|never did|never been|never have been|never was|
    thats wrong|thats not right|thats not true|thats not me|thats not correct|thats incorrect|that is wrong|
    that is not right|that is not true|that is not correct|that isnt right|not right|not correct|doesnt apply|
    does not apply|that doesnt apply|that does not apply|doesnt apply to me|that doesnt apply to me|a no|thats a no|
    its a no|thats not the case|that is not the case|that is not me|the answer is no|no siree|i wish|yeah no|yeah nah|yea no|yeah no way`,
  unsure: `🤷|🤔|unsure|uncertain|unknown|unclear|not sure|not certain|not positive|not known|no idea|no clue|not a clue|
    dont know|do not know|dont no|dont kno|dont knw|dnt know|dont konw|not shure|not suer|dunno|donno|duno|dno|idk|dk|
    beats me|search me|who knows|god knows|goodness knows|heaven knows|lord knows|pass|skip|skip it|skip this|
    skip that|skip this one|maybe|maybe not|mabye|perhaps|possibly|might be|could be|may be|might|might have|might do|
    depends|it depends|that depends|hard to say|hard to tell|difficult to say|cant say|cannot say|couldnt say|
    cant tell|couldnt tell you|cant tell you|cant remember|cannot remember|dont remember|do not remember|cant recall|
    dont recall|do not recall|forget|forgot|forgotten|cant be sure|cant be certain|wouldnt know|havent a clue|
    havent got a clue|dont have a clue|have no idea|got no idea|have no clue|havent the foggiest|not the foggiest|
    havent the faintest|havent got the faintest|cant say for sure|cant say for certain|need to check that|have to check that|havent the faintest idea|havent the foggiest idea|havent got the foggiest|no way of knowing|
    have to check|need to check|have to look|need to look|have to look it up|need to look it up|have to ask|
    need to ask|have to find out|need to find out|let me check|havent checked|rather not say|prefer not to say|
    good question|your guess is as good as mine|yes and no|maybe yes maybe no|50 50|fifty fifty|not 100%`,
  /** These open like an answer and are not one. */
  misleading: "yeah right|yea right|no doubt|no problem|no worries|no wait",
  /** Words that add nothing to an answer. */
  padding: `please|pls|plz|thanks|thank you|thx|ta|cheers|sorry|im sorry|unfortunately|sadly|alas|thankfully|luckily|
    fortunately|im afraid|honestly|to be honest|tbh|frankly|actually|well|oh|ah|um|uh|er|erm|hm|hmm|so|lol|haha|mate|
    sir|maam|at all|really|right now|currently|at the moment|offhand|
    off hand|off the top of my head|about that|about this|on that|on that one|either way|yet|though`,
};

/** Words in a not-sure that only give its speaker or degree: "I'm not entirely sure". */
export const DEGREE =
  /^(?:i|im|am|id|ill|ive|would|will|we|its|really|entirely|totally|completely|quite|too|exactly|100%|actually|honestly|absolutely|just|so)$/;

/** An answer that echoes the question's verb: "I am", "we don't", "she certainly has". */
export const ECHO =
  /^(?:(?:i|we|he|she|it|they|there) (?:(?:sure|certainly|definitely|really|still|already|always|both|all) )?(?:(?<never>never )?(?:am|are|is|was|were|do|does|did|have|has|had|will|can|would)(?<not> not| never)?|(?<short>(?:are|is|was|were|do|does|did|have|has|had|wo|ca|would|ai)nt|cannot))|(?<joined>(?:im|ive|were|hes|shes|its|theyre) not))(?: been)?$/;

/** What casts doubt on an answer when it comes after it. */
export const DOUBTS = {
  /** At the end of the answer itself, when more follows: "no, well, he does" and "yes I was, until May". */
  opening: /\b(?:well|actually|was|were|will)$|^(?:ok|okay|k|right|alright|all right)$/,
  /** After either answer: a hedge, a second thought or a question. */
  any: /^(?:well|wait|hang on|hold on|or|actually|i mean|if|unless)\b|\b(?:i think|dont think|i guess|i suppose|i believe|i hope|maybe|probably|possibly|perhaps|sort of|kind of|kinda|not sure|dont know|no idea|except|apart from|other than|unless|technically|kidding|joking|scratch that|no wait|i meant)\b/,
  /** After a yes: a denial, another time, or a limit. */
  yes: /\b(?:not|no|never|nobody|nothing|none|(?:do|does|did|is|are|was|were|have|has|had|ca|wo)nt|used to|until|once|was|were|will|ill|going to|soon|next|meant to|nearly|almost|mostly|partly|only|just|but|though|although|however|i mean)\b/,
  /** After a no: an exception, or the opposite answer. */
  no: /^(?:just|only|yes|yeah|im just)\b|\b(?:i|we|he|she|it|they) (?:am|are|is|do|does|did|have|has)$/,
};
