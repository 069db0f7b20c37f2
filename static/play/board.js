// The board that is being played. This one object owns its state, and draws it after each change.
//
// Whatever the person does to the row goes through `ask`, and is done in that order. While a move
// is on its way the rest wait. So what is played never depends on how quickly the server answers.

import { PATIENCE_MS } from "../site.js";
import { announce, complain, one } from "./dom.js";
import { addControls, draw, notesTip, swapIn } from "./draw.js";
import { post } from "./moves.js";
import { cycled, loadNotes, markOf, saveNotes } from "./notes.js";
import * as rows from "./row.js";

const SLOW = "No answer yet, so the keys are waiting. You can wait too, or send it again.";
const OVERFULL = "That was too many digits. Delete or change one.";
const NO_SCORE = "Choose how many bulls, and how many cows.";
const NO_SECRET = "Type a secret, or let me pick one.";
const MARKING = "The keys are marking digits. Press Notes to type a guess.";

const placeFor = ({ form }) => one(".current", form) ?? form; // Where a complaint goes.

export class Board {
  input = null; // The row's text field, if a code is due.
  rules = null;
  row = null;
  notes = loadNotes();
  marking = false; // Whether the keys mark digits, and do not type them.
  counting = "bulls"; // Which count of a score the next digit gives.
  move = null; // The move that has no answer yet, as { form, body, button, tries, stalled }.
  waiting = []; // What has been asked for since.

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

  get isSending() {
    return Boolean(this.move && !this.move.stalled);
  }

  // The tile that is outlined.
  get place() {
    return Math.min(this.row.caret, this.rules.length - 1);
  }

  ask(action) {
    this.waiting.push(action);
    this.catchUp();
  }

  catchUp() {
    while (!this.move && this.waiting.length) {
      const action = this.waiting.shift();
      if (this.input) action(); // The game may have ended meanwhile.
    }
    draw(this);
  }

  // A character, "erase" or "enter".
  press(key) {
    if (!this.input) return;
    this.input.focus({ preventScroll: true });
    if (key === "enter") return this.submit(this.input.form, "");
    this.ask(() => {
      if (key === "erase") this.setRow(rows.erased(this.row));
      else if (!this.marking) this.setRow(rows.typed(this.row, key));
      else if (this.rules.symbols.includes(key)) this.mark(key, this.place);
    });
  }

  // `change` takes the row as it will then be, and returns a new one.
  edit(change) {
    this.ask(() => this.setRow(change(this.row)));
  }

  replaceRow(text) {
    this.edit(({ cells }) => rows.rowOf(text, cells.length));
  }

  // `placeFrom` takes the caret, and returns its new place. Marking always has a tile outlined.
  moveCaret(placeFrom) {
    this.edit((row) => {
      const place = placeFrom(row.caret);
      return rows.movedTo(row, this.marking ? Math.min(place, row.cells.length - 1) : place);
    });
  }

  // A tap means the tile that was under it, which is gone once the row has been played.
  tapTile(place) {
    if (!this.move || this.move.button === "hint") this.moveCaret(() => place);
  }

  escape() {
    this.ask(() => {
      if (this.marking) this.setMarking(false);
      else this.setRow(rows.rowOf("", this.rules.length));
    });
  }

  toggleMarking() {
    this.ask(() => this.setMarking(!this.marking));
  }

  setRow(row) {
    this.row = row;
    this.input.removeAttribute("aria-invalid");
    complain(null);
    one(".current").scrollIntoView({ block: "nearest" }); // Nobody should type blind.
    announce(row.overfull ? "The row is full." : "");
  }

  setMarking(marking) {
    this.marking = marking;
    if (!marking) this.row = rows.movedTo(this.row, this.rules.length);
    complain(null);
    announce(marking ? notesTip(this) : "The keys type again.");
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

  // `button` is the name of the one that was pressed, such as "hint". Guess and Score have none.
  submit(form, button) {
    const { move } = this;
    const isAgain = move?.button === button;
    if (move?.stalled && !this.input) return this.start(form, button); // It may be another score.
    if (move?.stalled && isAgain) return this.send(move);
    const isDoubleTap = isAgain && button !== "hint" && !this.waiting.length;
    if (isDoubleTap) return;
    if (this.input) this.ask(() => this.start(this.input.form, button));
    else if (!move) this.start(form, button);
  }

  start(form, button) {
    if (button && !one(`button[name=${button}]`, form)) return; // It has gone since it was pressed.
    const body = new URLSearchParams(new FormData(form));
    const refusal = button ? null : this.refusal(form, body);
    if (refusal !== null) return complain(refusal);
    if (button) body.set(button, "y");
    if (button === "hint" && this.marking) this.setMarking(false);
    if (this.input) body.set(this.input.name, rows.textOf(this.row).replaceAll(rows.GAP, " "));
    this.move = { form, body, button, tries: 0 };
    this.send(this.move);
  }

  // Why the form cannot be sent, or null if it can. An empty row is refused in silence.
  refusal(form, body) {
    if (form.elements.bulls) return body.has("bulls") && body.has("cows") ? null : NO_SCORE;
    if (!this.input) return null;
    if (this.row.overfull) return OVERFULL;
    if (!rows.isEmpty(this.row)) return null;
    if (!this.takesNotes) return NO_SECRET;
    return this.marking ? MARKING : "";
  }

  // A move may be sent again, since its version lets it land only once. The first answer counts.
  async send(move) {
    move.tries += 1;
    move.stalled = false;
    complain(null, placeFor(move));
    draw(this);
    const timer = setTimeout(() => this.stall(move), PATIENCE_MS);
    const { game, failure } = await post(move.form.action, move.body);
    clearTimeout(timer);
    if (move !== this.move) return;
    this.move = null;
    if (!game) return this.fail(move, failure);
    if (move.tries > 1) one(".stale", game)?.remove(); // The first try had landed after all.
    const keptRow = this.rowToKeep(move, one(".entry input", game));
    swapIn(game, move.button === "hint", () => this.open(keptRow));
    this.catchUp();
  }

  // Nobody knows yet whether it was played, so the row stays as it is, and the keys go on waiting.
  stall(move) {
    if (move !== this.move) return;
    move.stalled = true;
    draw(this);
    complain(SLOW, placeFor(move));
  }

  // It is taken as a refusal. If it did land, the next move is out of date, and shows the game.
  fail(move, reason) {
    this.catchUp();
    if (!this.move) complain(reason, placeFor(move));
  }

  // The row stays unless it was played. The server hands back a code that it has not played.
  rowToKeep(move, newInput) {
    if (!this.input || newInput?.name !== this.input.name) return null;
    return move.button === "hint" || newInput.value ? this.row : null;
  }
}
