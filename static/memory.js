// What the browser remembers. It may refuse to, and then a memory lasts for this visit only.

const thisVisit = new Map();
const PREFIX = "bullscows ";

// Names the history that this page was drawn for. An error page may have none.
export const HISTORY = document.documentElement.dataset.history;
// A puzzle has one address for everyone, so notes are filed by history.
export const NOTES = `notes ${HISTORY}`;

export function recall(topic) {
  try {
    return thisVisit.get(topic) ?? JSON.parse(localStorage.getItem(PREFIX + topic));
  } catch {
    return null;
  }
}

export function remember(topic, value) {
  try {
    localStorage.setItem(PREFIX + topic, JSON.stringify(value));
  } catch {
    thisVisit.set(topic, value);
  }
}

// Notes can spell a secret out, so those of every other history must go.
export function forgetOthersNotes() {
  try {
    for (const name of Object.keys(localStorage)) {
      const isNotes = name.startsWith(`${PREFIX}notes `);
      if (isNotes && !name.startsWith(PREFIX + NOTES)) localStorage.removeItem(name);
    }
  } catch {
    // Then nothing was remembered either.
  }
}
