// The person's own marks, as { marks, here }. `marks` says whether a digit is "out" or "in", and
// `here` lists each [digit, place] that is marked here. No digit's marks depend on another's.

import { NOTES, recall, remember } from "../memory.js";

const TOPIC = `${NOTES} ${location.pathname}`;

export const loadNotes = () => recall(TOPIC) ?? { marks: {}, here: [] };

export function saveNotes(notes) {
  remember(TOPIC, notes);
  remember("has marked", true);
}

export function markOf({ marks, here }, digit, place) {
  if (here.some(([marked, at]) => marked === digit && at === place)) return "here";
  return ["out", "in"].includes(marks[digit]) ? marks[digit] : "";
}

// The digits that are marked "here" for a place.
export function digitsAt({ here }, place) {
  return here.filter(([, at]) => at === place).map(([digit]) => digit);
}

// With two symbols, both are nearly always in the code, so only places are worth noting.
export const marksFor = ({ symbols }) => (symbols.length === 2 ? ["here"] : ["out", "in", "here"]);

// The notes after one more tap on a digit in a place.
export function cycled(notes, digit, place, rules) {
  const order = ["", ...marksFor(rules)];
  const mark = order[(order.indexOf(markOf(notes, digit, place)) + 1) % order.length];
  // Where digits cannot repeat, a digit is "here" in one place at most.
  const stays = ([marked, at]) => marked !== digit || (rules.repeats && at !== place);
  const here = notes.here.filter(stays);
  if (mark === "here") here.push([digit, place]);
  if (!order.includes("in")) return { ...notes, here };
  const isPlaced = here.some(([marked]) => marked === digit);
  return { marks: { ...notes.marks, [digit]: isPlaced ? "in" : mark }, here };
}
