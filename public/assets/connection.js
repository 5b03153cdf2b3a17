// Web Chat's connection to the Direct Line endpoint. Its stock one stops polling for good at the first network error.
// This one retries, and has no need to poll: the bot only speaks in reply, so it reads after each message.

const BASE = "/v3/directline";
const SAVED = "proviso-conversation";
const STATUS = { uninitialized: 0, connecting: 1, online: 2 };
const LONGEST_WAIT_MS = 8000;
const TIMEOUT_MS = 30_000;

/** The little of an Observable that Web Chat uses. */
function observable(start) {
  return {
    subscribe(next, error, complete) {
      const observer = typeof next === "function" ? { next, error, complete } : next;
      start(observer);
      return { unsubscribe() {} };
    },
  };
}

/** The conversation is kept for this tab only, as the computer may be shared. An embedding site may forbid even that. */
function saved(conversation) {
  try {
    if (conversation) sessionStorage.setItem(SAVED, JSON.stringify(conversation));
    return JSON.parse(sessionStorage.getItem(SAVED));
  } catch {
    return conversation;
  }
}

/** Waits, but no longer than until the browser is back online. */
function pause(milliseconds) {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { once: true, signal: AbortSignal.timeout(milliseconds) });
    setTimeout(resolve, milliseconds);
  });
}

/**
 * Makes a `directLine` for Web Chat. `onLost(true)` is called while the server cannot be reached, and `onReset()`
 * when the conversation has been erased or has expired, so that what is on screen must go.
 */
export function connect({ onLost, onReset }) {
  let conversation = saved();
  let watermark = "";
  let emit;
  let queue;

  /** Calls the server until it gives an answer that trying again would not change. */
  async function call(path, method, body) {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${conversation?.token}` };
    for (let wait = 500; ; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
      try {
        const signal = AbortSignal.timeout(TIMEOUT_MS);
        const response = await fetch(BASE + path, { method, headers, body: JSON.stringify(body), signal });
        if (response.status === 429 || response.status >= 500) throw new Error(response.statusText);
        const result = { status: response.status, ...(response.ok && (await response.json())) };
        onLost(false);
        return result;
      } catch {
        onLost(true);
        await pause(wait);
      }
    }
  }

  const activities = () => `/conversations/${conversation.conversationId}/activities`;
  const read = () => call(`${activities()}?watermark=${encodeURIComponent(watermark)}`, "GET");

  function show(page) {
    if (page.reset || page.status === 403) return onReset();
    watermark = page.watermark;
    for (const activity of page.activities) emit(activity);
  }

  async function open() {
    const earlier = conversation && (await read());
    if (earlier?.activities) return show(earlier);
    conversation = saved(await call("/tokens/generate", "POST"));
    if (conversation.token) show(await read());
    else onLost(true);
  }

  async function send(activity, observer) {
    const { id, status } = await call(activities(), "POST", activity);
    if (id) observer.next(id);
    else observer.error(new Error(`The server refused the message (${status}).`));
    show(await read());
  }

  return {
    connectionStatus$: observable((observer) => {
      for (const status of Object.values(STATUS)) observer.next(status);
    }),
    activity$: observable((observer) => {
      emit = (activity) => observer.next(activity);
      queue ??= open();
    }),
    postActivity: (activity) =>
      observable((observer) => {
        queue = queue.then(() => send(activity, observer));
      }),
    end() {},
  };
}
