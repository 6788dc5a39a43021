// What a tap on a card offers the table: a guess when one is due, what the card means or shows, and a swap before the first clue.

import { offer, shouted } from "./ask.js";
import { choose, playable } from "./guessing.js";
import { state, tap } from "./link.js";
import { isPicture } from "./pictures.js";
import { askAndShow } from "./replies.js";
import { say } from "./text.js";

const isOpen = (word) => state.joined && !state.evening.paused && state.phase !== "over" && !Object.keys(state.revealed).includes(word);

// The game knows nothing of the table's own pictures.
export const tappable = (word) => isOpen(word) && (explanations(word).length > 0 || playable(word));

function explanations(word) {
  if (isPicture(word)) return [[say("read_aloud"), () => tap("describe", { word })]];
  return state.card_kind === "words" ? [[say("meaning"), () => askAndShow("define", { word })]] : [];
}

export function tapCard(word) {
  if (playable(word)) return choose(word, explanations(word));
  const swap = state.evening.can_swap ? [[say("swap"), "swap", { word }]] : [];
  offer(shouted(word), { card: word, choices: [...explanations(word), ...swap] });
}
