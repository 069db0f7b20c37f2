// The row being typed: a text field whose characters and caret show in the tiles behind it.
// A space in the field is an empty tile, which the server ignores.

import { all, complain } from "./dom.js";

const EMPTY = " ";
const SEPARATORS = /[\s,，、\p{Cf}]|(?<!^)[-–](?!$)/gu;
export const halfWidth = (text) => text.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));

export class Row {
  constructor(input) {
    this.input = input;
    this.tiles = all("b", input.parentNode);
    this.symbols = [...input.dataset.symbols];
    this.repeats = "repeats" in input.dataset;
    input.inputMode = "none"; // A phone's own keyboard would cover the board.
    input.oninput = (event) => (event.isComposing ? this.draw() : this.tidy());
    input.addEventListener("compositionend", () => this.tidy());
    input.onclick = (event) => event.detail && this.tap(event.clientX);
    const gap = this.cells.indexOf(EMPTY);
    this.write(input.value, gap < 0 ? input.value.length : gap);
  }

  get cells() {
    return [...this.input.value.padEnd(this.tiles.length, EMPTY)];
  }

  // The tile that the caret is in.
  get place() {
    return Math.min(this.input.selectionStart, this.tiles.length - 1);
  }

  // Puts a digit at the caret. It pushes others aside if there is room, and else replaces one.
  type(digit) {
    const { selectionStart: at, selectionEnd: end } = this.input;
    const cells = this.cells.fill(EMPTY, at, end);
    const room = cells.indexOf(EMPTY, at);
    if (!this.symbols.includes(digit)) return complain(`“${digit}” does not belong in a code.`);
    if (at >= this.tiles.length) return;
    cells.splice(room < 0 ? at : room, 1);
    if (!this.repeats && cells.includes(digit)) {
      return complain(`${digit} is in the row already. Use each digit only once.`);
    }
    cells.splice(at, 0, digit);
    const next = [cells.indexOf(EMPTY, at), cells.indexOf(EMPTY)].find((place) => place >= 0);
    this.edit(cells, next ?? (room === at && at === end ? cells.length : at + 1));
  }

  erase() {
    const { selectionStart: at, selectionEnd: end } = this.input;
    const cells = this.cells;
    if (at < end) return this.edit(cells.fill(EMPTY, at, end), at);
    if (at === 0 && cells[0] !== EMPTY) return;
    const filled = [...cells.keys()].filter((place) => cells[place] !== EMPTY);
    const place = filled.findLast((place) => place < at) ?? filled.at(-1) ?? 0;
    this.edit(cells.fill(EMPTY, place, place + 1), place);
  }

  // A tap on a tile selects its digit, or takes the one that is noted for that place.
  tap(x) {
    const place = Math.max(
      0,
      this.tiles.findLastIndex((tile) => tile.getBoundingClientRect().left <= x),
    );
    const noted =
      this.cells[place] === EMPTY &&
      !this.input.closest(".marking") &&
      this.tiles[place].dataset.here;
    this.choose(place);
    if (noted) this.type(noted);
    if (noted && this.cells.includes(EMPTY)) this.choose(this.cells.indexOf(EMPTY));
  }

  choose(place) {
    if (place < 0 || place >= this.tiles.length) return;
    this.write(
      this.input.value.trimEnd().padEnd(place, EMPTY),
      place,
      place + (this.cells[place] !== EMPTY),
    );
  }

  // After a paste, or an input method.
  tidy() {
    const clean = (text) => halfWidth(text).replace(SEPARATORS, "");
    const { value, selectionStart } = this.input;
    this.edit([...clean(value)], clean(value.slice(0, selectionStart)).length);
  }

  edit(cells, caret) {
    complain(null);
    this.input.removeAttribute("aria-invalid");
    this.write(cells.join("").trimEnd().padEnd(caret, EMPTY), caret);
  }

  write(text, start = text.length, end = start) {
    this.input.value = text;
    this.input.setSelectionRange(start, end);
    this.draw();
  }

  draw() {
    const { cells, tiles, input } = this;
    input.parentNode.classList.toggle("tiled", cells.length <= tiles.length);
    tiles.forEach((tile, place) => {
      tile.textContent = halfWidth(cells[place] ?? EMPTY).trim();
      tile.classList.toggle("one", tile.textContent === "1");
      tile.classList.toggle("caret", place === this.place);
      tile.classList.toggle(
        "after-caret",
        place === input.selectionStart && place === input.selectionEnd,
      );
    });
  }
}
