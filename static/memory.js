// What the browser remembers. It may refuse to, and then a memory lasts for this visit only.

const thisVisit = new Map();
const PREFIX = "bullscows ";

// Names the history that this page was drawn for. An error page may have none.
export const HISTORY = document.documentElement.dataset.history;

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

// Forgets every topic that starts with these words.
export function forget(start) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX + start));
    for (const name of names) localStorage.removeItem(name);
  } catch {
    // Then nothing was remembered either.
  }
}
