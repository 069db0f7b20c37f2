// The daily puzzle: the player's own day, the time to the next, and sharing the result.

import { zoneIsNew } from "../site.js";
import { announce, button, one } from "./dom.js";

const MINUTE_MS = 60_000;
const localDay = () =>
  new Date(Date.now() - new Date().getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);

function keepTime() {
  const earlier = one("#game").dataset.day < localDay();
  const minutes = Math.floor((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE_MS);
  one("#earlier").hidden = !earlier;
  if (!one("#next")) return;
  one("#next").hidden = earlier;
  one("#next span").textContent = `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

async function share({ target }) {
  const result = one("#share");
  try {
    if (navigator.share) return await navigator.share({ text: result.textContent });
    await navigator.clipboard.writeText(result.textContent);
    target.textContent = "Copied";
  } catch (error) {
    if (error.name === "AbortError") return; // The person closed the share sheet.
    // A page on a classroom's plain HTTP has neither a share sheet nor a clipboard object.
    getSelection().selectAllChildren(result);
    target.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
  announce(target.textContent);
}

function enhance() {
  keepTime();
  one(".result .actions")?.prepend(button("Share", share, { class: "primary" }));
}

// On a first visit the server could only guess the day. Now it knows the zone, so ask again.
const { day, today } = one("#game").dataset;
if (zoneIsNew && day === today && day !== localDay()) location.replace(one("#earlier a").href);
else {
  enhance();
  document.addEventListener("redrawn", enhance);
  document.addEventListener("visibilitychange", keepTime);
  setInterval(keepTime, MINUTE_MS / 4);
}
