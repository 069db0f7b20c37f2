// The daily puzzle: the player's own day, and the time to the next.

import { zoneIsNew } from "../site.js";
import { one } from "./dom.js";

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

// On a first visit the server could only guess the day. Now it knows the zone, so ask again.
const { day, today } = one("#game").dataset;
if (zoneIsNew && day === today && day !== localDay()) location.replace(one("#earlier a").href);
else {
  keepTime();
  document.addEventListener("redrawn", keepTime);
  document.addEventListener("visibilitychange", keepTime);
  setInterval(keepTime, MINUTE_MS / 4);
}
