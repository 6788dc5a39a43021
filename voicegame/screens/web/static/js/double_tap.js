// The second half of a double tap must not land on a button that the first half brought up.
// So the spot under the finger is covered for a moment, while the rest of the page answers at once.

import { all, element } from "./text.js";

const DOUBLE_TAP_MS = 800; // systems allow 500, and an unsteady hand is slower
const BRINGS_UP_BUTTONS = ".card, .answers button, .actions button:not(.talk), #moves button, #cover button, #menu button";

const cover = element("div", { id: "second-tap", onmousedown: (event) => event.preventDefault() });
let lifting;

addEventListener("click", (event) => {
  if (!event.detail || !event.target.closest(BRINGS_UP_BUTTONS)) return;
  cover.style.left = `${event.clientX}px`;
  cover.style.top = `${event.clientY}px`;
  const dialogs = all("dialog[open]");
  (dialogs.find((dialog) => dialog.contains(document.activeElement)) || document.body).append(cover);
  clearTimeout(lifting);
  lifting = setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
});
