// The board that is being played. This one object owns its state, and draws it after each change.

import { PATIENCE_MS } from "../site.js";
import { announce, complain, one } from "./dom.js";
import { addControls, draw, notesTip, swapIn } from "./draw.js";
import { post } from "./moves.js";
import { cycled, digitAt, loadNotes, markOf, saveNotes } from "./notes.js";
import * as rows from "./row.js";

const SLOW = "No answer yet. You can wait, or send it again.";

export class Board {
  input = null; // The row's text field, if a code is due.
  rules = null;
  row = null;
  overfull = false; // Whether the latest key found the row full.
  notes = loadNotes();
  marking = false; // Whether the keys mark digits, and do not type them.
  counting = "bulls"; // Which count of a score the next digit gives.
  sending = null; // The move on its way, as { form, isHint }.
  afterwards = []; // What was asked for meanwhile. It is done only if that move lands.
  unanswered = ""; // The latest move that got no answer.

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
    if (this.marking && key !== "erase") {
      if (this.rules.symbols.includes(key)) this.mark(key, this.place);
    } else if (this.isSendingMove) this.afterwards.push(() => this.press(key));
    else if (key === "erase") this.edit(rows.erased(this.row));
    else if (rows.isFull(this.row)) this.refuseKey();
    else this.edit(rows.typed(this.row, key));
  }

  // The tile that is outlined.
  get place() {
    return Math.min(this.row.caret, this.rules.length - 1);
  }

  edit(row) {
    if (!this.isSendingMove) {
      this.row = row;
      this.overfull = false;
      this.input.removeAttribute("aria-invalid");
      complain(null);
    }
    draw(this);
  }

  refuseKey() {
    this.overfull = true;
    announce("The row is full.");
    draw(this);
  }

  moveTo(place) {
    const last = this.rules.length - 1;
    this.edit(rows.movedTo(this.row, this.marking ? Math.min(place, last) : place));
  }

  // A tap on a tile of the row chooses it, or takes the digit that is noted for it.
  tap(place) {
    const isGap = this.row.cells[place] === rows.GAP;
    const noted = isGap && this.takesNotes && !this.marking && digitAt(this.notes, place);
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

  submit(form, button) {
    const name = button?.name;
    if (this.sending?.isHint) {
      this.afterwards.push(() => one(name ? `button[name=${name}]` : "[data-key=enter]")?.click());
    }
    if (this.sending) return;
    const hasRow = form.contains(this.input);
    const body = new URLSearchParams(new FormData(form));
    if (name) body.set(name, button.value);
    else if (hasRow && rows.isEmpty(this.row)) return;
    else if (form.elements.bulls && !body.has("bulls") && !body.has("cows")) return;
    else if (hasRow && this.takesNotes) {
      const noted = this.row.cells.map((_, place) => digitAt(this.notes, place));
      this.row = rows.completed(this.row, noted);
    }
    if (hasRow) body.set(this.input.name, rows.textOf(this.row).replaceAll(rows.GAP, " "));
    this.send(form, body);
  }

  async send(form, body) {
    const move = { form, isHint: body.has("hint") };
    const sentRow = this.row;
    const isRetry = this.unanswered === String(body);
    const place = one(".current", form) ?? form;
    const giveUp = (reason) => {
      if (this.sending !== move) return;
      this.unanswered = String(body);
      this.settle();
      complain(reason, place);
    };
    this.sending = move;
    complain(null, place);
    draw(this);
    const timer = setTimeout(() => giveUp(SLOW), PATIENCE_MS);
    const { game, failure, refused } = await post(form.action, body);
    clearTimeout(timer);
    if (!form.isConnected) return; // The same move, sent twice, has had its answer.
    if (!game) return giveUp(failure);
    if (isRetry) one(".stale", game)?.remove(); // The first try had landed after all.

    // The server hands back a code that it has not played.
    const field = one(".entry input", game);
    const isUnplayed = move.isHint || field?.value || this.row !== sentRow;
    const keptRow = isUnplayed && field?.name === this.input?.name ? this.row : null;
    const afterwards = this.settle();
    swapIn(game, () => this.open(keptRow));
    if (refused && !isRetry) return;
    for (const action of afterwards) action();
  }

  // No move is on its way any more. Returns what was waiting for it.
  settle() {
    this.sending = null;
    draw(this);
    return this.afterwards.splice(0);
  }
}
