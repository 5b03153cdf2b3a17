import { connect } from "./connection.js";
import { adaptiveCardsHostConfig, styleOptions } from "./theme.js";

const chat = document.getElementById("chat");
const connection = document.getElementById("connection");
const { nonce, placeholder } = chat.dataset;

/** What a button says, or the titles of the options that it sends. */
function pressedWords({ title, picked }) {
  const ticked = [...chat.querySelectorAll("input:checked")];
  const titleOf = (value) => ticked.findLast((input) => input.value === value)?.parentElement.textContent.trim();
  return picked ? picked.split(",").map(titleOf).join("; ") : title;
}

/** On a phone this would open the keyboard over the conversation. */
function focusSendBox() {
  if (matchMedia("(pointer: fine)").matches) chat.querySelector("textarea")?.focus();
}

/** Shows a pressed button as the person's own message. */
const cardActionMiddleware = () => (next) => (event) => {
  const { type, value } = event.cardAction;
  if (type !== "postBack") return next(event);
  const text = pressedWords(value);
  focusSendBox();
  return next({ ...event, cardAction: { type: "messageBack", text, displayText: text, value } });
};

/** Has a screen reader say a card's own words when it arrives. */
const speakCards = () => (next) => (action) => {
  const activity = action.type === "DIRECT_LINE/INCOMING_ACTIVITY" && action.payload.activity;
  if (activity?.summary) activity.channelData = { ...activity.channelData, "webchat:fallback-text": activity.summary };
  return next(action);
};

function onLost(lost) {
  const text = lost ? connection.dataset.lost : "";
  if (connection.textContent !== text) connection.textContent = text;
}

function start() {
  const root = document.createElement("div");
  chat.replaceChildren(root);
  const options = {
    directLine: connect({ onLost, onReset: start }),
    store: WebChat.createStore({}, speakCards),
    locale: "en-US",
    overrideLocalizedStrings: { TEXT_INPUT_PLACEHOLDER: placeholder },
    nonce,
    styleOptions,
    adaptiveCardsHostConfig,
    cardActionMiddleware,
  };
  WebChat.renderWebChat(options, root);
  focusSendBox();
}

// Replies come so fast that the second half of a double click could land on the next question's button.
chat.addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && event.target.closest(".ac-pushButton")) event.stopPropagation();
  },
  { capture: true },
);

start();
