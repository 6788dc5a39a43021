// The review page: each clue, what was meant and what was guessed.

import { confirm } from "./ask.js";
import { Board } from "./board.js";
import { follow, state, tap } from "./link.js";
import "./looks.js";
import { $, draw, element, say, write } from "./text.js";
import { picks, turnTitle } from "./turns.js";

function render() {
  const over = state.phase === "over";
  const score = state.score === null ? "" : ` ${say("score", { number: state.score })}`;
  document.body.dataset.side = state.winner || "";
  write($("#outcome"), over ? state.banner + score : say("review_later"));
  $("#show-review").hidden = !over || !state.joined || state.review.length > 0;
  $("#show-key").hidden = !over || !state.joined || state.final_key.length > 0;
  draw($("#turns"), [state.review, state.names], () => state.review.map(reviewed));
  draw($("#keys"), [state.final_key, state.names], () => state.final_key.map(face));
}

function reviewed({ turn, meant, notes }) {
  const row = (label, content, otherwise) => [
    element("dt", {}, say(label)),
    element("dd", { class: "picks" }, content.length ? content : say(otherwise)),
  ];
  return element(
    "li",
    { class: "panel", "data-side": turn.side },
    element("h2", {}, turnTitle(state, turn)),
    element(
      "dl",
      {},
      turn.clue && row("meant", meant.map((word) => element("span", { class: "pick" }, `${word} `)), "not_marked"),
      row("guessed", picks(turn), "nothing"),
    ),
    notes.map(({ remark, word }) => element("p", { class: "note" }, say(`note_${remark}`, { word }))),
  );
}

function face({ side, key }) {
  const name = state.final_key.length > 1 ? say("key_of", { side: state.names[side] }) : say("board");
  const grid = element("div", { class: "board" });
  new Board(grid).show({ ...state, revealed: {} }, { key, name });
  return element("section", {}, element("h2", {}, name), grid);
}

$("#show-review").onclick = () => tap("review");
$("#show-key").onclick = () => confirm(say("ask_show_key"), [say("show_key"), "show_key"]);
follow(render);
