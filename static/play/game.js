// A person's game. The server draws everything; these modules add to forms that work without them.

import { all, announce, one, position } from "./dom.js";
import { addKeys } from "./keys.js";
import { send } from "./moves.js";
import { addNotes } from "./notes.js";
import { Row } from "./row.js";

function enhance() {
  const input = one(".entry input");
  const row = input && new Row(input);
  addKeys(row);
  addNotes(row);
}

function show(game) {
  const identity = (turn) => `${turn.dataset.side} ${position(turn)}`;
  const seen = new Set(all("[data-guess]").map(identity));
  for (const turn of all("[data-guess]", game))
    turn.classList.toggle("fresh", !seen.has(identity(turn)));
  one("#guess:not([aria-invalid])", game)?.removeAttribute("aria-describedby"); // The announcer says it now.
  const focus = one(".result h2", game) ?? one("[autofocus]", game);
  for (const control of all("[autofocus]", game)) control.autofocus = false;
  const keysTop = () => one(".stage .controls")?.getBoundingClientRect().top;
  const before = keysTop();
  one("#game").replaceWith(game);
  enhance();
  document.dispatchEvent(new Event("redrawn"));
  scrollBy(0, keysTop() - before || 0); // With large text the board grows, and the keys must stay.
  if (one(".playing")) return;

  focus?.focus({ preventScroll: true });
  const alert = one("[role=alert]"); // It speaks for itself.
  (alert ?? one(".result h2"))?.scrollIntoView({ block: "nearest" });
  announce(alert ? "" : (one("#hints li:last-child") ?? one("#news")).textContent);
}

document.addEventListener("submit", (event) => {
  if (!event.target.elements.version) return;
  event.preventDefault();
  send(event.target, event.submitter, show);
});

enhance();
