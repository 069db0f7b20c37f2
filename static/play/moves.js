// Sends a move without leaving the page.

const OFFLINE = "The server did not answer. Check your connection and send it again.";

// Gives the game as the server now draws it, or else the reason why there is none.
export async function post(address, body) {
  try {
    const headers = { Prefer: "return=representation" };
    const response = await fetch(address, { method: "POST", body, headers });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const failure = page.querySelector("[role=alert]")?.textContent ?? OFFLINE;
    return { game: page.getElementById("game"), failure };
  } catch {
    return { failure: OFFLINE };
  }
}
