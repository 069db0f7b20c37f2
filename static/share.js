// Sharing the text in #share. It is shown only when it can be neither shared nor copied.

import { announce, button, one } from "./play/dom.js";

// A laptop's share sheet often has nothing in it, and its owner expects a copy.
const hasShareSheet = () => navigator.share && matchMedia("(pointer: coarse)").matches;

async function share({ target }) {
  const text = one("#share");
  try {
    if (hasShareSheet()) return await navigator.share({ text: text.textContent });
  } catch (error) {
    // The sheet is open already. Any other error may mean that there was nothing to share with.
    if (error.name === "InvalidStateError") return;
  }
  target.textContent = (await copy(text)) ? "Copied" : "Copy the text below";
  announce(target.textContent);
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text.textContent);
    return true;
  } catch {
    // A page on a classroom's plain HTTP has no clipboard object.
    text.hidden = false;
    getSelection().selectAllChildren(text);
    text.hidden = document.execCommand("copy");
    return text.hidden;
  }
}

function offerSharing() {
  if (!one("#share")) return;
  one("#share").hidden = true;
  one("[data-share-here]").prepend(button("Share", share, { class: "primary" }));
}

offerSharing();
document.addEventListener("redrawn", offerSharing);
