// Sharing the text in #share. It is shown only when it can be neither shared nor copied.

import { announce, button, one } from "./play/dom.js";

// A laptop's share sheet often has nothing in it, and its owner expects a copy.
const hasShareSheet = () => navigator.share && matchMedia("(pointer: coarse)").matches;

// The sheet may be cancelled, or have nothing in it. Either way, a copy needs a tap of its own.
function share({ target }) {
  navigator.share({ text: one("#share").textContent }).catch(({ name }) => {
    const isStillOpen = name === "InvalidStateError";
    if (!isStillOpen && !one("#copy")) target.after(button("Copy", copy, { id: "copy" }));
  });
}

async function copy({ target }) {
  const text = one("#share");
  try {
    await navigator.clipboard.writeText(text.textContent);
    text.hidden = true;
  } catch {
    // A page on a classroom's plain HTTP has no clipboard object.
    text.hidden = false;
    getSelection().selectAllChildren(text);
    text.hidden = document.execCommand("copy");
  }
  target.textContent = text.hidden ? "Copied" : "Copy the text below";
  announce(target.textContent);
}

function offerSharing() {
  if (!one("#share")) return;
  one("#share").hidden = true;
  const action = hasShareSheet() ? share : copy;
  one("[data-share-here]").prepend(button("Share", action, { class: "primary" }));
}

offerSharing();
document.addEventListener("redrawn", offerSharing);
