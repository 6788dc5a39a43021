// What the game says: the caption, and a short log for a table that has no loudspeaker or looked away.

import { pageThrough } from "./fit.js";
import { state, tap } from "./link.js";
import { $, all, draw, element } from "./text.js";

const TOO_BRIEF_MS = 2000; // a reply that was up for less stays in the caption, before the next
const MOST_UNREAD = 2;
const LINES_BESIDE_BOARD = 2;

let shown = null; // the numbers of the first and the last reply in the caption, and since when

export function showReplies() {
  if (!shown || shown.last !== state.replies) {
    const first = !shown ? state.replies : Date.now() - shown.since < TOO_BRIEF_MS ? shown.first : shown.last + 1;
    shown = { first, last: state.replies, since: Date.now() };
  }
  const earlier = state.log.filter(({ number }) => number !== state.replies);
  // A question stands alone, so that nobody answers the wrong one.
  const unread = state.asking ? [] : earlier.filter(({ number, asked }) => number >= shown.first && !asked).slice(-MOST_UNREAD);
  // A new child makes a live region speak, also when the same reply comes twice.
  const changed = draw($("#say"), [state.replies, state.say], () => [
    ...unread.map(({ say }) => element("span", { class: "unread", "aria-hidden": "true" }, `${say} `)),
    element("span", {}, state.say),
  ]);
  if (changed) pageThrough($("#say"));
  const lines = (entries) => entries.map(({ say }) => element("li", {}, say));
  $("#lately").hidden = !earlier.length;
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
