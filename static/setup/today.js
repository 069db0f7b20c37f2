// A home page that is left open overnight offers the new day's puzzle.

import { keepUp, localDay, timeLeft } from "../clock.js";
import { one } from "../play/dom.js";

keepUp(() => {
  const [hours, minutes] = timeLeft();
  if (one("#wait")) one("#wait").textContent = hours ? `${hours} h` : `${minutes} min`;
  if (one("#today")?.dataset.today < localDay()) one("#today").replaceWith(one("#new-day").content);
});
