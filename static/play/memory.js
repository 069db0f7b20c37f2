// What the browser remembers about this game. It may refuse to, and the page must still work.

const key = (topic) => `bullscows ${topic} ${location.pathname}`;

export function recall(topic) {
  try {
    return JSON.parse(localStorage.getItem(key(topic)));
  } catch {
    return null;
  }
}

export function remember(topic, value) {
  try {
    if (value) localStorage.setItem(key(topic), JSON.stringify(value));
    else localStorage.removeItem(key(topic));
  } catch {
    // Remembered for this visit only.
  }
}
