// The end of a game, large enough for the room to notice.

import { state } from "./link.js";
import { agentOf, shape } from "./shapes.js";
import { $, all, draw, element, say, write } from "./text.js";
import { pick } from "./turns.js";

const PIECES = 36;
const UNATTENDED_MS = 20000; // a TV has nobody to tap it, and the table wants to talk the board over
let putAway = false;
let leaving = null;

export const isEndingShown = () => state.phase === "over" && !putAway && !state.evening.paused && !state.final_key.length;

export function showEnding(render) {
  if (state.phase !== "over") {
    clearTimeout(leaving);
    [putAway, leaving] = [false, null];
  }
  $("#ending").hidden = !isEndingShown();
  if (!isEndingShown()) return;
  const showBoard = () => {
    putAway = true;
    render();
  };
  $("#see-board").onclick = showBoard;
  if (!state.local && !leaving) leaving = setTimeout(showBoard, UNATTENDED_MS);
  const lost = state.winner === "nobody";
  const identity = lost ? "assassin" : agentOf(state.winner);
  const last = state.history.flatMap((turn) => turn.guesses).pop();
  $("#ending").dataset.identity = identity;
  for (const button of all("#ending [data-rematch], #ending [data-set-up]")) button.hidden = !state.joined;
  draw($("#winner"), [identity, state.banner], () => [lost ? null : shape(identity), state.banner]);
  if (state.given_up) write($("#how"), say("given_up"));
  else if (last && last.identity === "assassin") draw($("#how"), last, () => [`${say("met_assassin")} `, pick(last)]);
  else write($("#how"), state.score === null ? "" : say("score", { number: state.score }));
  draw($("#confetti"), identity, () => (lost ? [] : Array.from({ length: PIECES }, () => piece(identity))));
}

function piece(identity) {
  const node = element("i", {}, shape(identity));
  node.style.left = `${Math.random() * 98}%`;
  node.style.fontSize = `${1 + Math.random() * 1.6}em`;
  node.style.animationDelay = `${Math.random() * 2}s`;
  return node;
}
