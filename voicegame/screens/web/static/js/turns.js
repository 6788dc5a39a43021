// A clue and what came of it, for the list of old clues and for the review.

import { agentOf, shape } from "./shapes.js";
import { clueText, draw, element, say, titled, unseen } from "./text.js";

export function pick({ word, identity }, remark = "") {
  return element(
    "span",
    { class: "pick", "data-identity": identity },
    shape(identity),
    word + remark,
    unseen(`, ${say(`identity.${identity}`)}. `),
  );
}

function picks(turn) {
  return [...turn.guesses.map((guess) => pick(guess)), ...(turn.cover ? [pick(turn.cover, ` (${say("covered")})`)] : [])];
}

export function turnTitle(state, turn) {
  const unclued = state.mode === "duet" && turn.guesses.length ? "sudden_death" : "no_clue";
  return [
    element("span", { class: "giver" }, shape(agentOf(turn.side)), titled(state.names[turn.side])),
    " ",
    element("b", {}, turn.clue ? clueText(turn.clue) : say(unclued)),
    turn.rejected ? ` (${say("rejected")})` : null,
  ];
}

// The newest comes first.
export function showHistory(list, state) {
  const item = (turn, index) => {
    const meant = state.review[index] ? state.review[index].meant : [];
    return element(
      "li",
      { "data-side": turn.side },
      element("p", {}, turnTitle(state, turn)),
      element("p", { class: "picks" }, picks(turn)),
      meant.length ? element("p", { class: "meant" }, `${say("meant")}: ${meant.join(", ")}`) : null,
    );
  };
  draw(list, [state.history, state.names, state.review], () =>
    state.history.length ? state.history.map(item).reverse() : element("li", { class: "empty" }, say("no_clues")),
  );
}
