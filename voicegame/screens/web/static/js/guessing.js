// Which cards a tap may choose, and the confirmation that follows. A spymaster's own page guesses only in Duet.

import { confirmCover, offer, shouted } from "./ask.js";
import { state } from "./link.js";
import { otherSide } from "./shapes.js";
import { say, titled } from "./text.js";

const isMissed = (word, giver) => (state.missed[giver] || []).includes(word);
const mayGuess = (side) => !state.seat || (state.mode === "duet" && state.seat.side === side);

// In sudden death a side's guess is judged by the other side's face.
function guessersOf(word) {
  const open = (giver) => !state.finished.includes(giver) && !isMissed(word, giver);
  return state.sides.filter((side) => mayGuess(side) && open(otherSide[side]));
}

export function playable(word) {
  if (!(state.joined || state.seat) || Object.keys(state.revealed).includes(word)) return false;
  if (state.phase === "sudden_death") return guessersOf(word).length > 0;
  if (state.phase === "cover") return !state.seat;
  return state.phase === "guess" && mayGuess(otherSide[state.turn]) && !isMissed(word, state.turn);
}

export function choose(word, asides = []) {
  if (state.phase === "cover") return confirmCover(word);
  const choices =
    state.phase === "sudden_death"
      ? guessersOf(word).map((side) => [titled(say("side_guesses", { side: state.names[side] })), "guess", { word, side }])
      : [[say("guess"), "guess", { word }]];
  offer(say("ask_guess", { word: shouted(word) }), { card: word, choices, asides });
}
