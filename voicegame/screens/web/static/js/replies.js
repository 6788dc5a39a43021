// What the game says: the caption, and a short log for a table that has no loudspeaker or looked away.

import { pageThrough } from "./fit.js";
import { state, tap } from "./link.js";
import { $, all, draw, element } from "./text.js";

const TOO_BRIEF_MS = 2000; // a reply that was up for less stays in the caption, before the next
const LINES_BESIDE_BOARD = 3;

let shown = null; // the reply in the caption, and since when

export function showReplies() {
  const earlier = state.log.filter(({ number }) => number !== state.replies);
  const last = earlier[earlier.length - 1];
  const wasBrief = shown && (state.replies > shown.replies + 1 || Date.now() - shown.at < TOO_BRIEF_MS);
  const unread = wasBrief && last && last.number === state.replies - 1 && !last.asked && !state.speaks && !state.asking ? last.say : "";
  // A new child makes a live region speak, also when the same reply comes twice.
  const changed = draw($("#say"), [state.replies, state.say], () => [
    unread ? element("span", { class: "unread", "aria-hidden": "true" }, `${unread} `) : null,
    element("span", {}, state.say),
  ]);
  if (changed) {
    shown = { replies: state.replies, at: Date.now() };
    pageThrough($("#say"));
  }
  const lines = (entries) => entries.map(({ say }) => element("li", {}, say));
  $("#lately").hidden = state.speaks || !earlier.length;
  draw($("#lately ol"), earlier, () => lines(earlier.slice(-LINES_BESIDE_BOARD).reverse()));
  draw($("#log ol"), state.log, () => lines(state.log).reverse());
  if (state.log.length) $("#log li").id = "latest";
}

// An answer may be longer than the caption, so it opens the log.
export async function askAndShow(act, fields) {
  if (await tap(act, fields)) $("#log").showModal();
}

for (const opener of all(".caption, #open-log")) opener.addEventListener("click", () => $("#log").showModal());

// The table needs its board back when play goes on, and nobody can reach a TV.
let moves;
addEventListener("state", () => {
  if (moves !== (moves = JSON.stringify([state.words, state.history]))) $("#log").close();
});
