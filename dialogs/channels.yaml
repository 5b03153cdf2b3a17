# What the cards, the web chat, the pages and the Teams app say around the conversation itself.
name: Proviso
tagline: Find out what the rules mean for you
description: >-
  Ask whether you qualify for something, in your own words. You answer a few questions, then get a result with the
  sentences that decide it. The result is guidance, not a decision.

# Cards
met: Met
failed: Not met
unsure: Not known
keepResult: Print or save
# The message may have been stored, so do not ask for it again: a second "yes" would answer the next question.
turnFailed: Sorry, something went wrong on my side. Your earlier answers are safe. In a moment, type “continue”.
movedToPrivate: I have replied in our private chat, so that your details stay between us.
openPrivate: I only answer in a private chat, so that your details stay between us. Please open a chat with me.

# Web chat
placeholder: Type a question or answer
privacy: Type “forget me” to erase this conversation.
reconnecting: No connection. Anything you send will go as soon as it is back.
needsScript: This chat needs JavaScript.

# Source and result pages
source: Source
version: Version
superseded: This is the version that your answer was based on. The document has since changed or been withdrawn.
openPdf: Open the PDF at page
result: Your result
print: Print or save as PDF
goneTitle: This link no longer works
gone: Links stop working after a while, and when a conversation is erased. Ask again in the chat to get a new one.
