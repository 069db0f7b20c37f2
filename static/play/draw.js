// Shows a Board's state on the page. Nothing that is written here is ever read back.

import { recall } from "../memory.js";
import { all, announce, button, element, identity, one, position } from "./dom.js";
import { digitsAt, markOf, marksFor } from "./notes.js";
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
  classList.toggle("sending", board.isSending && board.move.button !== "hint");
  for (const form of all("#game form:has([name=version])")) {
    form.ariaBusy = board.isSending && form === board.move.form ? "true" : null;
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
function drawRow({ input, row, rules, place, isSending }) {
  const text = textOf(row);
  if (input.value !== text) input.value = text;
  // In Safari this would also take the focus.
  if (document.activeElement === input) input.setSelectionRange(row.caret, row.caret + 1);
  const entry = input.parentNode;
  entry.classList.add("tiled");
  entry.classList.toggle("overfull", Boolean(row.overfull));
  one(".status").textContent = isSending ? "Sending…" : row.overfull ? "Row full" : "";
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
  drawNotedSecret(board);
  one("#notes").setAttribute("aria-pressed", board.marking);
  one("#tip").textContent = notesTip(board);
}

// A digit that is marked "here" shows in the hidden secret, and never in the row.
function drawNotedSecret({ notes, rules }) {
  const noted = Array.from({ length: rules.length }, (_, place) => digitsAt(notes, place));
  const secret = one(".mine .target [role=img]");
  all("b", secret).forEach((tile, place) => {
    tile.textContent = noted[place].join("/") || "?";
    tile.classList.toggle("noted", noted[place].length > 0);
  });
  const read = noted.map((digits) => digits.join(" or ") || "unknown").join(", ");
  secret.setAttribute("aria-label", notes.here.length ? `Hidden. Your notes: ${read}` : "Hidden");
}

export function notesTip({ rules, marking }) {
  const marks = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(marksFor(rules));
  const place = one("#hints") ? "" : " “Here” is the outlined place, which you can move.";
  if (marking) return `The keys now mark a digit ${marks}.${place}`;
  const isNewToNotes = one("[data-digit]") && !recall("has marked");
  return isNewToNotes ? `Tap a played digit to mark it ${marks}.` : "";
}

// Puts the server's new drawing of the game in place of the old. `open` brings it to life.
export function swapIn(game, isHint, open) {
  const seen = new Set(all("[data-guess]").map(identity));
  for (const turn of all("[data-guess]", game)) {
    turn.classList.toggle("fresh", !seen.has(identity(turn)));
  }
  // The announcer says the news now, and the focus is moved below without scrolling.
  one("#guess:not([aria-invalid])", game)?.removeAttribute("aria-describedby");
  const next = one(".result h2", game) ?? one("[autofocus]", game);
  // A tool keeps the focus. In the row, an Enter that was meant for the tool would play a guess.
  const tool = document.activeElement.closest(".tools > *")?.id;
  for (const control of all("[autofocus]", game)) control.autofocus = false;

  // Where the page has grown, what was pressed must stay under the finger.
  const top = () => one(isHint ? ".tools" : ".stage .controls")?.getBoundingClientRect().top;
  const before = top();
  one("#game").replaceWith(game);
  open();
  scrollBy(0, top() - before || 0);
  // Playback cancels this event, since it has its own way to tell the game.
  if (!document.dispatchEvent(new Event("redrawn", { cancelable: true }))) return;

  const focus = (tool && one(`#${tool} summary, button#${tool}`)) || next;
  focus?.focus({ preventScroll: true });
  const alert = one("[role=alert]"); // It speaks for itself.
  (alert ?? one(".result .primary, #hints"))?.scrollIntoView({ block: "nearest" });
  announce(alert ? "" : (one("#hints li:last-child") ?? one("#news")).textContent);
}
