// The buttons under the board, which are those that can be used just now.

import { confirm } from "./ask.js";
import { offerDisputes } from "./disputes.js";
import { isEndingShown } from "./ending.js";
import { offerKey } from "./handout.js";
import { post, state, tap } from "./link.js";
import { mountTalk } from "./talk.js";
import { $, draw, element, say, titled } from "./text.js";

const MOST_OPTIONS_WITH_NO = 3; // a longer list is a set-up question, and fills a small panel

// The game's microphone is the better one for a screen that stands in the room, and a phone's own for its holder.
const usesOwnMicrophone = () => state.hears && (!state.microphone || (!state.local && matchMedia("(pointer: coarse)").matches));

export function showActions() {
  document.body.classList.toggle("own-microphone", Boolean(usesOwnMicrophone()));
  const questioned = state.asking || state.options.length > 0;
  const free = state.joined && !questioned && !state.evening.paused;
  const ended = state.phase === "over" && !isEndingShown();
  const offers = {
    "#yes": state.joined && state.asking && !state.options.length,
    "#no": state.joined && questioned && state.options.length <= MOST_OPTIONS_WITH_NO,
    "#get-key": free && state.phase === "clue" && !state.history.length && state.claimed.length < state.sides.length,
    "#end-turn": free && state.phase === "guess" && state.guessed,
    "#review": !questioned && ended,
    "#rematch": free && ended,
    "#undo": free && (state.history.length > 0 || state.phase === "over" || state.evening.can_go_back),
    "#talk": state.joined && state.microphone && !state.evening.paused && !usesOwnMicrophone(),
  };
  for (const [button, offered] of Object.entries(offers)) $(button).hidden = !offered;
  offerDisputes(state, { ownTurn: free, rivalsTurn: free });
  const options = state.joined ? state.options : [];
  draw($("#options"), options, () => options.map(optionButton));
}

function optionButton(option, index) {
  return element("button", { class: "main", onclick: () => tap("choice", { number: index + 1 }) }, titled(option));
}

mountTalk($("#own-talk"));
$("#yes").onclick = () => tap("yes");
$("#no").onclick = () => tap("no");
$("#get-key").onclick = offerKey;
$("#end-turn").onclick = () => confirm(say("ask_end_turn"), [say("end_turn"), "end_turn"]);
$("#undo").onclick = () =>
  state.evening.can_go_back ? confirm(say("ask_last_game"), [say("last_game"), "last_game"]) : confirm(say("ask_undo"), [say("undo"), "undo"]);
$("#talk").onclick = () => post("/talk");
addEventListener("keydown", (event) => {
  if (event.key !== " " || event.repeat || event.target !== document.body || $("#talk").hidden) return;
  event.preventDefault();
  post("/talk");
});
