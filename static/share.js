// Sharing the text in #share. It is shown only when it can be neither shared nor copied.

import { announce, button, one } from "./play/dom.js";

async function share({ target }) {
  const text = one("#share");
  try {
    if (navigator.share) return await navigator.share({ text: text.textContent });
    await navigator.clipboard.writeText(text.textContent);
    target.textContent = "Copied";
  } catch (error) {
    if (error.name === "AbortError") return; // The person closed the share sheet.
    // A page on a classroom's plain HTTP has neither a share sheet nor a clipboard object.
    text.hidden = false;
    getSelection().selectAllChildren(text);
    const copied = document.execCommand("copy");
    text.hidden = copied;
    target.textContent = copied ? "Copied" : "Copy the text below";
  }
  announce(target.textContent);
}

function offerSharing() {
  if (!one("#share")) return;
  one("#share").hidden = true;
  one("[data-share-here]").prepend(button("Share", share, { class: "primary" }));
}

offerSharing();
document.addEventListener("redrawn", offerSharing);
