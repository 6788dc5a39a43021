// The review page: each clue, what was meant and what was guessed, and the board as the game left it.

import { confirm } from "./ask.js";
import { Board } from "./board.js";
import { follow, state, tap } from "./link.js";
import "./looks.js";
import { showTotals } from "./scoreboard.js";
import { $, draw, element, say, write } from "./text.js";
import { pick, turnTitle } from "./turns.js";

let wasOver = null;

function render() {
  const over = state.phase === "over";
  // Opening the page is the request. A page that was left open asks for nothing, since a loss may yet be undone.
  if (wasOver === null && over && state.joined && !state.review.length) tap("review");
  if (wasOver && !over) location.assign("/");
  wasOver = over;
  const score = state.score === null ? "" : ` ${say("score", { number: state.score })}`;
  document.body.dataset.side = state.winner || "";
  write($("#outcome"), over ? state.banner + score : say("review_later"));
  $("#rematch").hidden = !over || !state.joined;
  $("#show-review").hidden = !over || !state.joined || state.review.length > 0;
  $("#show-key").hidden = !over || !state.joined || state.final_key.length > 0;
  const turns = state.review.length ? state.review : state.history.map((turn) => ({ turn, explained: [], notes: [] }));
  const faces = state.final_key.length ? state.final_key : [{}];
  draw($("#turns"), [over, turns, state.names], () => (over ? turns.map(reviewed) : []));
  draw($("#keys"), [over, faces, state.names], () => (over ? faces.map(face) : []));
  showTotals();
}

function reviewed({ turn, explained, notes }) {
  const row = (label, content) => [element("dt", {}, say(label)), element("dd", { class: "picks" }, content)];
  return element(
    "li",
    { class: "panel", "data-side": turn.side },
    element("h2", {}, turnTitle(state, turn)),
    element(
      "dl",
      {},
      explained.length ? row("meant", explained.map((word) => element("span", { class: "pick" }, `${word} `))) : null,
      row("guessed", turn.guesses.length ? turn.guesses.map((guess) => pick(guess)) : say("nothing")),
      turn.cover && row(turn.rejected ? "penalty" : "dummy_took", pick(turn.cover)),
    ),
    notes.map(({ remark, word }) => element("p", { class: "note" }, say(`note_${remark}`, { word }))),
  );
}

function face({ side, key }) {
  const name = state.final_key.length > 1 ? say("key_of", { side: state.names[side] }) : say("board");
  const grid = element("div", { class: "board" });
  new Board(grid).show(key ? { ...state, revealed: {} } : state, { key, name });
  return element("section", {}, element("h2", {}, name), grid);
}

$("#rematch").onclick = () => tap("rematch");
$("#show-review").onclick = () => tap("review");
$("#show-key").onclick = () => confirm(say("ask_show_key"), [say("show_key"), "show_key"]);
follow(render);
