// Notes can spell a secret out, so those of a history leave the browser when it signs out.

import { forget, HISTORY } from "../memory.js";

addEventListener("submit", ({ submitter }) => {
  if (submitter?.name === "leave") forget(`notes ${HISTORY}`);
});
