// The daily puzzle: the player's own day, and the time to the next.

import { keepUp, localDay, timeLeft } from "../clock.js";
import { zoneIsNew } from "../site.js";
import { one } from "./dom.js";

function showTime() {
  const earlier = one("#game").dataset.day < localDay();
  const [hours, minutes] = timeLeft();
  one("#earlier").hidden = !earlier;
  if (!one("#next")) return;
  one("#next").hidden = earlier;
  one("#next span").textContent = `${hours} h ${minutes} min`;
}

// On a first visit the server could only guess the day. Now it knows the zone, so ask again.
const wasWrong = zoneIsNew && one("#game").dataset.today !== localDay();
if (wasWrong && location.hash === "#guessed-day") location.replace(one("#earlier a").href);
else if (wasWrong) location.reload();
else {
  keepUp(showTime);
  document.addEventListener("redrawn", showTime);
}
