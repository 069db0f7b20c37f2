// What the browser remembers. It may refuse to, and then a memory lasts for this visit only.

const thisVisit = new Map();

export function recall(topic) {
  try {
    return thisVisit.get(topic) ?? JSON.parse(localStorage.getItem(`bullscows ${topic}`));
  } catch {
    return null;
  }
}

export function remember(topic, value) {
  try {
    localStorage.setItem(`bullscows ${topic}`, JSON.stringify(value));
  } catch {
    thisVisit.set(topic, value);
  }
}
