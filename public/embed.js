// Puts the web chat behind a button on another site: <script src="https://HOST/embed.js" defer></script>
(() => {
  const { src, dataset } = document.currentScript;
  const { label = "Ask a question", closeLabel = "Close chat" } = dataset;
  const button = document.createElement("button");
  const frame = document.createElement("iframe");
  // Styles set this way are allowed by the embedding site's Content-Security-Policy.
  const floating = "position:fixed;right:16px;z-index:2147483000;border:0;box-shadow:0 6px 28px #0004;";
  button.style.cssText = `${floating}bottom:16px;height:48px;padding:0 22px;border-radius:24px;cursor:pointer;
    background:#14524b;color:#fff;font:600 16px system-ui,sans-serif`;
  frame.style.cssText = `${floating}bottom:76px;width:min(420px,100vw - 32px);height:min(680px,100dvh - 92px);
    border-radius:14px;background:#fff`;
  frame.title = label;
  button.type = "button";

  function show(open) {
    if (open && !frame.src) frame.src = new URL("/", src).href;
    frame.style.display = open ? "block" : "none";
    button.textContent = open ? closeLabel : label;
    button.setAttribute("aria-expanded", String(open));
  }

  button.addEventListener("click", () => show(frame.style.display === "none"));
  show(false);
  if (document.body) document.body.append(button, frame);
  else addEventListener("DOMContentLoaded", () => document.body.append(button, frame));
})();
