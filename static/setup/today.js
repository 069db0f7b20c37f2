// When the player's day is not the one that the page was drawn for, the server draws it again.

import { keepUp, localDay, timeLeft } from "../clock.js";
import { one } from "../play/dom.js";

let drawnFor = one("#today").dataset.today;

async function redraw() {
  const page = await (await fetch(location.pathname)).text();
  const fresh = one("#today", new DOMParser().parseFromString(page, "text/html"));
  if (!fresh) return;
  one("#today").replaceWith(fresh);
  drawnFor = localDay();
}

keepUp(() => {
  const [hours, minutes] = timeLeft();
  if (one("#wait")) one("#wait").textContent = hours ? `${hours} h` : `${minutes} min`;
  if (drawnFor !== localDay()) redraw().catch(() => {}); // Offline, the next look tries again.
});
