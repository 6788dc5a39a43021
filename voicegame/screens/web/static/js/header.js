// Who has how many agents left, whose turn it is, the clue and the timer.

import { state } from "./link.js";
import { shape } from "./shapes.js";
import { $, all, countDown, draw, element, say, titled, write } from "./text.js";

const HURRY_SECONDS = 10;

export function showHeader() {
  showTallies();
  showClue();
  showTimers();
  $(".now").classList.toggle("alone", !$("#clue").textContent && !$("#allowance").textContent && state.timer === null);
}

function showTallies() {
  const tally = (node, kind, name, count, what) => {
    node.dataset.identity = kind;
    draw(node, [kind, name, count], () => [
      element("p", {}, shape(kind), titled(name)),
      element("b", {}, String(count)),
      what && element("small", {}, what),
    ]);
  };
  if (state.mode === "duet") {
    tally($("#first-tally"), "agent", say("agents_left"), state.agents_left.agent);
    tally($("#second-tally"), "turns", say("turns_left"), state.turns_left);
    return;
  }
  for (const [node, side] of [[$("#first-tally"), "red"], [$("#second-tally"), "blue"]]) {
    const named = state.mode === "classic" && state.evening.set_up.teams.find((team) => team.side === side).name;
    const name = named || (state.sides.includes(side) ? state.names[side] : say("dummy"));
    tally(node, side, name, state.agents_left[side], say("agents_left"));
  }
}

function showClue() {
  const clue = state.pending && state.pending.word ? state.pending : state.clue;
  write($("#banner"), state.banner);
  draw($("#clue"), [clue, state.pending], () =>
    clue && [clue.word, " ", element("b", {}, String(clue.number === "unlimited" ? say("unlimited") : clue.number)), clue === state.pending ? "?" : null],
  );
  $("#clue").classList.toggle("rejected", clue === state.clue && state.history.slice(-1).some((turn) => turn.rejected));
  const guesses = state.guesses_left === null ? "" : say("guesses_left", { number: state.guesses_left });
  write($("#allowance"), state.score === null ? guesses : say("score", { number: state.score }));
}

function showTimers() {
  for (const timer of all(".timer")) {
    timer.hidden = state.timer === null;
    countDown(timer, state.timer, !state.evening.paused, (time, left) => {
      write(timer, time);
      timer.classList.toggle("hurry", left <= HURRY_SECONDS);
    });
  }
}
