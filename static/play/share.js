// Copies the daily result.

import { announce, button, one } from "./dom.js";

export function addShareButton() {
  const result = one("#share");
  if (!result) return;
  const copy = button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(result.textContent);
      copy.textContent = "Copied";
    } catch {
      // A page on a classroom's plain HTTP has no clipboard object.
      getSelection().selectAllChildren(result);
      copy.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
    announce(copy.textContent);
  });
  result.after(copy);
}
