// An iPhone's home-screen app has no way back from a download, so files go to the share sheet.

import { element, one } from "./play/dom.js";

const fetched = new Map();

async function fileAt(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  const naming = response.headers.get("Content-Disposition");
  const inAnyScript = naming.match(/filename\*=UTF-8''(.+)/)?.[1];
  const name = inAnyScript ? decodeURIComponent(inAnyScript) : naming.match(/="?([^"]+)/)[1];
  return new File([await response.text()], name, { type: "text/plain" });
}

async function save(address, control) {
  // Plain HTTP has no share sheet, but a window of its own has a Done button.
  if (!navigator.share) return open(address);
  one("#not-saved")?.remove();
  try {
    if (!fetched.has(address)) fetched.set(address, await fileAt(address));
    await navigator.share({ files: [fetched.get(address)] });
    fetched.clear(); // A correction can change a log.
  } catch ({ name }) {
    if (name === "AbortError" || name === "InvalidStateError") return fetched.clear();
    // After a slow answer the tap no longer counts. The file is here now, so the next one works.
    const attributes = { id: "not-saved", class: "error", role: "alert" };
    control.after(element("span", attributes, "It was not saved. Tap again."));
  }
}

addEventListener("click", (event) => {
  const control = event.target.closest("a[download], .save button");
  if (!control) return;
  event.preventDefault();
  const { href, form } = control;
  save(href ?? `${form.action}?${new URLSearchParams(new FormData(form))}`, control);
});
