// When the player's day is not the one that the page was drawn for, the server draws it again.

import { keepUp, localDay, timeLeft } from "../clock.js";
import { one } from "../play/dom.js";

async function redraw() {
  const page = await (await fetch(location.pathname)).text();
  const fresh = one("#today", new DOMParser().parseFromString(page, "text/html"));
  if (fresh) one("#today").replaceWith(fresh);
}

keepUp(() => {
  const [hours, minutes] = timeLeft();
  if (one("#wait")) one("#wait").textContent = hours ? `${hours} h` : `${minutes} min`;
  // If this fails, or the server's day has yet to turn, the next look tries again.
  if (one("#today").dataset.today !== localDay()) redraw().catch(() => {});
});
