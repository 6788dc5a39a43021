// What a tap on a card offers the table: a guess when one is due, what the word means, and a swap before the first clue.

import { offer, shouted } from "./ask.js";
import { choose, playable } from "./guessing.js";
import { state } from "./link.js";
import { askAndShow } from "./replies.js";
import { say } from "./text.js";

export const tappable = (word) => state.joined && !state.evening.paused && state.phase !== "over" && !Object.keys(state.revealed).includes(word);

export function tapCard(word) {
  const meaning = [say("meaning"), () => askAndShow("define", { word })];
  if (playable(word)) return choose(word, [meaning]);
  const swap = state.evening.can_swap ? [[say("swap"), "swap", { word }]] : [];
  offer(shouted(word), { choices: [meaning, ...swap] });
}
