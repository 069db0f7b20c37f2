// Shows a Board's state on the page. Nothing that is written here is ever read back.

import { recall } from "../memory.js";
import { all, announce, button, element, identity, one, position } from "./dom.js";
import { markOf, marksFor } from "./notes.js";
import { GAP, isWrong, textOf } from "./row.js";

// The keys and Notes, which would do nothing without a script.
export function addControls(board) {
  const key = (name, text, more) => button(text, null, { "data-key": name, tabindex: -1, ...more });
  const { symbols } = board.rules;
  const digits = symbols.length === 10 ? [...symbols.slice(1), symbols[0]] : symbols;
  one(".keypad").prepend(
    element("div", { class: "digits" }, ...digits.map((digit) => key(digit, digit))),
    key("erase", "⌫", { "aria-label": "Delete" }),
  );
  one(".digits").style.setProperty("--key-columns", Math.max(2, Math.ceil(digits.length / 2)));
  board.input.inputMode = "none"; // A phone's own keyboard would cover the board.
  if (!board.takesNotes) return;
  one(".tools").append(button("Notes", () => board.toggleMarking(), { id: "notes" }));
  one(".slot").append(element("p", { id: "tip", class: "tip" }));
}

export function draw(board) {
  const { classList } = one("#game");
  classList.toggle("noting", board.takesNotes);
  classList.toggle("marking", board.marking);
  classList.toggle("sending", board.isSendingMove);
  for (const form of all("#game form:has([name=version])")) {
    form.ariaBusy = form === board.sending?.form ? "true" : null;
  }
  for (const tile of all("[data-digit]")) {
    showMark(tile, markOf(board.notes, tile.dataset.digit, position(tile)));
  }
  if (board.input) drawRow(board);
  if (board.takesNotes) drawNotes(board);
}

function showMark(target, mark) {
  if (mark) target.dataset.mark = mark;
  else delete target.dataset.mark;
}

// The row is a text field for screen readers and pasting, and tiles for the eye.
function drawRow({ input, row, rules, place, isSendingMove }) {
  const text = textOf(row);
  if (input.value !== text) input.value = text;
  // In Safari this would also take the focus.
  if (document.activeElement === input) input.setSelectionRange(row.caret, row.caret + 1);
  const entry = input.parentNode;
  entry.classList.add("tiled");
  entry.classList.toggle("overfull", Boolean(row.overfull));
  one(".status").textContent = isSendingMove ? "Sending…" : row.overfull ? "Row full" : "";
  all("b", entry).forEach((tile, at) => {
    tile.textContent = row.cells[at].replace(GAP, "");
    tile.classList.toggle("one", row.cells[at] === "1");
    tile.classList.toggle("caret", at === place);
    tile.classList.toggle("wrong", isWrong(row, at, rules));
  });
}

function drawNotes(board) {
  for (const key of all(".digits button")) {
    const mark = markOf(board.notes, key.dataset.key);
    showMark(key, mark);
    key.setAttribute("aria-description", mark);
  }
  all(".entry b").forEach((tile, place) => {
    tile.dataset.here = board.noted[place];
  });
  one("#notes").setAttribute("aria-pressed", board.marking);
  one("#tip").textContent = notesTip(board);
}

export function notesTip({ rules, marking }) {
  const marks = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(marksFor(rules));
  if (marking) {
    return `The keys now mark a digit ${marks}. “Here” is the outlined place, which you can move.`;
  }
  const isNewToNotes = one("[data-digit]") && !recall("has marked");
  return isNewToNotes ? `Tap a played digit to mark it ${marks}.` : "";
}

// Puts the server's new drawing of the game in place of the old. `open` brings it to life.
export function swapIn(game, open) {
  const seen = new Set(all("[data-guess]").map(identity));
  for (const turn of all("[data-guess]", game)) {
    turn.classList.toggle("fresh", !seen.has(identity(turn)));
  }
  // The announcer says the news now, and the focus is moved below without scrolling.
  one("#guess:not([aria-invalid])", game)?.removeAttribute("aria-describedby");
  const focus = one(".result h2", game) ?? one("[autofocus]", game);
  for (const control of all("[autofocus]", game)) control.autofocus = false;

  const keysTop = () => one(".stage .controls")?.getBoundingClientRect().top;
  const before = keysTop();
  one("#game").replaceWith(game);
  open();
  scrollBy(0, keysTop() - before || 0); // Where the page has grown, the keys must stay.
  // Playback cancels this event, since it has its own way to tell the game.
  if (!document.dispatchEvent(new Event("redrawn", { cancelable: true }))) return;

  focus?.focus({ preventScroll: true });
  const alert = one("[role=alert]"); // It speaks for itself.
  (alert ?? one(".result .primary, #hints"))?.scrollIntoView({ block: "nearest" });
  announce(alert ? "" : (one("#hints li:last-child") ?? one("#news")).textContent);
}
