// The board that is being played. This one object owns its state, and draws it after each change.

import { PATIENCE_MS } from "../site.js";
import { announce, complain, one } from "./dom.js";
import { addControls, draw, notesTip, swapIn } from "./draw.js";
import { post } from "./moves.js";
import { cycled, digitAt, loadNotes, markOf, saveNotes } from "./notes.js";
import * as rows from "./row.js";

const SLOW = "No answer yet. You can wait, or send it again.";
const OVERFULL = "That was too many digits. Delete or change one.";
const NO_SCORE = "Choose how many bulls, and how many cows.";
const NO_SECRET = "Type a secret, or let me pick one.";
const ONLY_NOTES = "Those are your notes. To play them, tap a tile first.";

const placeFor = ({ form }) => one(".current", form) ?? form; // Where a complaint goes.

export class Board {
  input = null; // The row's text field, if a code is due.
  rules = null;
  row = null;
  notes = loadNotes();
  marking = false; // Whether the keys mark digits, and do not type them.
  counting = "bulls"; // Which count of a score the next digit gives.
  latest = null; // The latest move that was sent, as { form, body, isHint, text, answered }.
  sending = null; // The same, for as long as it is being waited for.
  afterwards = []; // What was asked for meanwhile. It is done only if that move lands.

  // Takes up the board that the server has drawn. A row that was not played is kept.
  open(keptRow) {
    this.input = one(".entry input");
    this.counting = "bulls";
    this.marking &&= this.takesNotes;
    if (this.input) {
      const { symbols, length, repeats } = this.input.dataset;
      this.rules = { symbols: [...symbols], length: Number(length), repeats: repeats === "true" };
      this.row = keptRow ?? rows.rowOf(this.input.value, this.rules.length);
      addControls(this);
    }
    draw(this);
  }

  get takesNotes() {
    return this.input?.name === "guess";
  }

  get isSendingMove() {
    return Boolean(this.sending && !this.sending.isHint);
  }

  // A character, or "erase".
  press(key) {
    if (!this.input) return;
    this.input.focus({ preventScroll: true });
    if (!this.marking || key === "erase") this.type(key);
    else if (this.rules.symbols.includes(key)) this.mark(key, this.place);
  }

  type(key) {
    if (!this.input) return;
    if (this.isSendingMove || this.afterwards.length) this.afterwards.push(() => this.type(key));
    else if (key === "erase") this.edit(rows.erased(this.row));
    else this.edit(rows.typed(this.row, key));
  }

  // The tile that is outlined.
  get place() {
    return Math.min(this.row.caret, this.rules.length - 1);
  }

  edit(row) {
    if (!this.isSendingMove) {
      this.row = row;
      this.input.removeAttribute("aria-invalid");
      complain(null);
      announce(row.overfull ? "The row is full." : "");
    }
    draw(this);
  }

  moveTo(place) {
    const last = this.rules.length - 1;
    this.edit(rows.movedTo(this.row, this.marking ? Math.min(place, last) : place));
  }

  // A tap on a tile of the row chooses it, or takes the digit that is noted for it.
  tap(place) {
    const isGap = this.row.cells[place] === rows.GAP;
    const noted = isGap && !this.marking && this.noted[place];
    this.moveTo(place);
    if (noted) this.edit(rows.movedTo(rows.typed(this.row, noted), this.rules.length));
  }

  // Another tab of the same game may have changed the notes, so they are read afresh.
  mark(digit, place) {
    this.notes = cycled(loadNotes(), digit, place, this.rules);
    saveNotes(this.notes);
    const mark = markOf(this.notes, digit, place);
    announce(`${digit}: ${mark === "here" ? `here, in place ${place + 1}` : mark || "clear"}`);
    draw(this);
  }

  reloadNotes() {
    this.notes = loadNotes();
    draw(this);
  }

  toggleMarking() {
    this.marking = !this.marking;
    if (!this.marking) this.row = rows.movedTo(this.row, this.rules.length);
    this.input.focus({ preventScroll: true });
    announce(this.marking ? notesTip(this) : "The keys type again.");
    draw(this);
  }

  typeCount(digit) {
    const choice = one(`[name=${this.counting}][value="${digit}"]`);
    if (!choice) return;
    choice.click();
    choice.focus({ preventScroll: true });
    this.switchCount();
  }

  switchCount() {
    this.counting = this.counting === "bulls" ? "cows" : "bulls";
  }

  // A button with a name, such as Hint, needs nothing else. Any other sends what the form holds.
  submit(form, button) {
    const name = button?.name;
    if (this.sending?.isHint) {
      this.afterwards.push(() => one(name ? `button[name=${name}]` : "[data-key=enter]")?.click());
    }
    if (this.sending) return;
    const body = new URLSearchParams(new FormData(form));
    const refusal = name ? null : this.refusal(form, body);
    if (refusal !== null) return complain(refusal);
    if (name) body.set(name, button.value);
    if (form.contains(this.input)) {
      if (!name) this.row = rows.completed(this.row, this.noted);
      body.set(this.input.name, rows.textOf(this.row).replaceAll(rows.GAP, " "));
    }
    this.send({ form, body, isHint: body.has("hint"), text: this.input && rows.textOf(this.row) });
  }

  // Why the form cannot be sent, or null if it can. An empty row is refused in silence.
  refusal(form, body) {
    if (form.elements.bulls) return body.has("bulls") && body.has("cows") ? null : NO_SCORE;
    if (!form.contains(this.input)) return null;
    if (this.row.overfull) return OVERFULL;
    if (!rows.isEmpty(this.row)) return null;
    if (!this.takesNotes) return NO_SECRET;
    return this.noted.every(Boolean) ? ONLY_NOTES : "";
  }

  // The digit that shows faintly in each place, if any.
  get noted() {
    return this.row.cells.map((_, place) => (this.takesNotes ? digitAt(this.notes, place) : ""));
  }

  async send(move) {
    const isRetry = String(this.latest?.body) === String(move.body) && !this.latest.answered;
    this.latest = move;
    this.sending = move;
    complain(null, placeFor(move));
    draw(this);
    const timer = setTimeout(() => this.giveUp(move, SLOW), PATIENCE_MS);
    const { game, failure, refused } = await post(move.form.action, move.body);
    clearTimeout(timer);
    if (move !== this.latest) return; // The answer to a later move will tell the whole story.
    if (!game) return this.giveUp(move, failure);
    move.answered = true;
    if (isRetry) one(".stale", game)?.remove(); // The first try had landed after all.
    const keptRow = this.rowToKeep(move, one(".entry input", game));
    const afterwards = this.settle();
    swapIn(game, () => this.open(keptRow));
    if (refused && !isRetry) return;
    for (const action of afterwards) action();
  }

  giveUp(move, reason) {
    if (move !== this.sending) return;
    this.settle();
    complain(reason, placeFor(move));
  }

  // The row stays unless it was played. The server hands back a code that it has not played.
  rowToKeep(move, newInput) {
    if (!this.input || newInput?.name !== this.input.name) return null;
    const wasEdited = rows.textOf(this.row) !== move.text;
    return move.isHint || newInput.value || wasEdited ? this.row : null;
  }

  // No move is on its way any more. Returns what was waiting for it.
  settle() {
    this.sending = null;
    draw(this);
    return this.afterwards.splice(0);
  }
}
