// A card's drawing: on the board, and enlarged after a tap or when the game describes it.

import { state } from "./link.js";
import { element, fill, say, titled } from "./text.js";

const DESCRIBED_MS = 12000; // nobody can reach a TV to close it

export const isPicture = (word) => Object.keys(state.pictures).includes(word);

const source = (word) => `/pictures/${state.pictures[word].id}.svg`;

export const drawing = (word) => element("img", { class: "drawing", src: source(word), alt: `${titled(word)}. ${state.pictures[word].description}` });

// Null for a word.
export function figure(word) {
  if (!isPicture(word)) return null;
  const caption = element("figcaption", {}, state.pictures[word].description, element("small", {}, say("pictures.credit")));
  return element("figure", { class: "enlarged" }, element("img", { class: "drawing", src: source(word), alt: "" }), caption);
}

const dialog = element("dialog", { id: "picture", "aria-labelledby": "picture-title", "aria-describedby": "picture-caption", onclick: () => dialog.close() });
document.body.append(dialog);
let shown = null;
let closing;

export function enlarge(word) {
  clearTimeout(closing);
  shown = state.version;
  const close = element("div", { class: "buttons answers" }, element("button", {}, say("close")));
  fill(dialog, element("h2", { id: "picture-title" }, titled(word)), figure(word), close);
  dialog.querySelector("figcaption").id = "picture-caption";
  if (!dialog.open) dialog.showModal();
}

addEventListener("state", () => shown === state.version || dialog.close());

// It stays until the game says something else. A page that has only just opened has not asked for it.
let replies = null;
export function showDescribed() {
  const isNew = replies !== null && replies !== state.replies;
  replies = state.replies;
  if (!isNew) return;
  dialog.close();
  if (!state.enlarged || document.querySelector("dialog[open]")) return;
  enlarge(state.enlarged);
  closing = setTimeout(() => dialog.close(), DESCRIBED_MS);
}
