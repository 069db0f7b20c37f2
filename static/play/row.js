// Editing the row that is being typed. Each function takes a row and returns a new one.
//
// A row is { cells, caret, overfull }. A cell holds one character, or GAP. The caret is the place
// that the next key fills, or the number of cells once there is nothing left to fill. A row is
// overfull from when a key finds no room until a cell is changed.

export const GAP = "_";
const GAP_SIGNS = /[_?]/g;
// A dash at either end is a minus sign, which the server refuses.
const SEPARATORS = /[\s,，、\p{Cf}]|(?<!^)[-–](?!$)/gu;

const halfWidth = (text) => text.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
const withCell = (cells, place, value) => cells.map((cell, at) => (at === place ? value : cell));

export const isEmpty = ({ cells }) => cells.every((cell) => cell === GAP);
const isFull = ({ cells, caret }) => caret >= cells.length;
export const textOf = ({ cells }) => cells.join("").replace(/_+$/, "");

// What a key or a paste stands for: "０-1 ?" gives "01_".
export function tidied(text) {
  return halfWidth(text).replace(SEPARATORS, "").replace(GAP_SIGNS, GAP);
}

export function rowOf(text, length) {
  const given = [...tidied(text)];
  const cells = Array.from({ length }, (_, place) => given[place] ?? GAP);
  return { cells, caret: nextGap(cells, 0), overfull: given.length > length };
}

// The first gap from this place on, or else the first of all, or else the end.
function nextGap(cells, from) {
  const gaps = [...cells.keys()].filter((place) => cells[place] === GAP);
  return gaps.find((place) => place >= from) ?? gaps[0] ?? cells.length;
}

export function typed(row, character) {
  if (isFull(row)) return { ...row, overfull: true };
  const cells = withCell(row.cells, row.caret, character);
  return { cells, caret: nextGap(cells, row.caret + 1) };
}

// Erases at the caret, or else before it, or else at the end.
export function erased({ cells, caret }) {
  const filled = [...cells.keys()].filter((place) => cells[place] !== GAP);
  const place = filled.findLast((place) => place <= caret) ?? filled.at(-1) ?? 0;
  return { cells: withCell(cells, place, GAP), caret: place };
}

// Empties the tile at the caret, and no other.
export function cleared(row) {
  return isFull(row) ? row : { cells: withCell(row.cells, row.caret, GAP), caret: row.caret };
}

// Past the last tile, the caret returns to the first gap.
export function movedTo(row, place) {
  return { ...row, caret: place < row.cells.length ? Math.max(0, place) : nextGap(row.cells, 0) };
}

// Whether the rules forbid what is in this place.
export function isWrong({ cells }, place, { symbols, repeats }) {
  const cell = cells[place];
  if (cell === GAP) return false;
  return !symbols.includes(cell) || (!repeats && cells.indexOf(cell) !== cells.lastIndexOf(cell));
}
