// The player's own date, and the time that it has left.

const MINUTE_MS = 60_000;

export const localDay = () =>
  new Date(Date.now() - new Date().getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);

// The hours and minutes until midnight.
export function timeLeft() {
  const minutes = Math.floor((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE_MS);
  return [Math.floor(minutes / 60), minutes % 60];
}

// A sleeping phone runs no timers, so this also looks when the page is seen again.
export function keepUp(show) {
  show();
  document.addEventListener("visibilitychange", show);
  setInterval(show, MINUTE_MS / 4);
}
