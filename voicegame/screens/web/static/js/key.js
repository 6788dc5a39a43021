// A spymaster's page: the key, and every move of that seat.

import { confirm, confirmCover, shouted } from "./ask.js";
import { Board } from "./board.js";
import "./earbuds.js";
import { choose, playable } from "./guessing.js";
import { follow, state, tap } from "./link.js";
import "./looks.js";
import { showMarks } from "./marks.js";
import { showOwnClue } from "./own-clue.js";
import { ownSeat, showClaim, token } from "./seat.js";
import { agentOf, otherSide, shape } from "./shapes.js";
import { keepInTab, keptInTab } from "./storage.js";
import { mountTalk } from "./talk.js";
import { $, all, caption, clueText, countDown, draw, element, say, titled, write } from "./text.js";
import { showHistory } from "./turns.js";

let board = null;
let seated = false;

function render() {
  const seat = ownSeat();
  showClaim();
  document.body.classList.toggle("seated", Boolean(seat));
  $("#seat").hidden = $("#hide").hidden = !seat;
  write($("#title"), seat ? say("key_of", { side: state.names[seat.side] }) : say("spymaster"));
  if (seat) showSeat(seat);
  else for (const node of all("#groups, #board, #say, #hint, .secret .buttons")) draw(node, undefined, () => null);
  if (Boolean(seat) !== seated) $("#title").focus();
  seated = Boolean(seat);
}

function showSeat(seat) {
  const concealed = Boolean(keptInTab("concealed"));
  const left = (identity) => state.words.filter((word) => seat.key[word] === identity && !isCovered(word));
  document.body.classList.toggle("concealed", concealed);
  write($("#hide"), say(concealed ? "claim" : "hide_key"));
  showStatus();
  showGroups(seat, left);
  showMoves(seat, left);
  const hint = seat.hint ? say("phone.hint", { word: seat.hint.word, words: seat.hint.targets.join(", ") }) : "";
  draw($("#hint"), hint, () => hint);
  showOwnClue(seat);
  showMarks(seat);
  showHistory($("#history"), state);
  showBoard(seat, concealed);
}

const isCovered = (word) => Object.keys(state.revealed).includes(word);

// Only in Duet does a spymaster guess too. With the key hidden, the words stay.
function showBoard(seat, concealed) {
  const chooser = state.mode === "duet" ? choose : null;
  if (!board || board.chooser !== chooser) {
    const node = element("div", { id: "board", class: "board" });
    $("#board").replaceWith(node);
    board = { chooser, grid: new Board(node, chooser) };
  }
  board.grid.show(state, { key: concealed ? {} : seat.key, playable });
}

function showStatus() {
  write($("#banner"), state.banner);
  write($("#clue"), state.clue ? shouted(clueText(state.clue)) : "");
  write($("#allowance"), state.guesses_left === null ? "" : say("guesses_left", { number: state.guesses_left }));
  write($("#turns-left"), state.turns_left === null ? "" : `${say("turns_left")}: ${state.turns_left}`);
  write($("#agents-left"), state.mode === "duet" ? `${say("agents_left")}: ${state.agents_left.agent}` : "");
  $("#timer").hidden = state.timer === null;
  countDown($("#timer"), state.timer, state.light !== "paused", (time) => write($("#timer"), say("time_left", { time })));
  caption($("#say"), state);
}

function showMoves(seat, left) {
  const ownTurn = state.turn === seat.side;
  const [classic, ruling] = [state.mode === "classic", ownTurn && state.phase === "ruling"];
  const covering = ownTurn && state.phase === "cover";
  const offers = {
    "#ask-hint": ownTurn && state.phase === "clue" && !seat.hint,
    "#challenge": classic && !ownTurn && state.phase === "guess" && !state.guessed,
    "#allow": ruling || (classic && covering),
    "#reject": ruling,
    "#skip": classic && covering,
    "#end-turn": state.mode === "duet" && !ownTurn && state.phase === "guess" && state.guessed,
    "#rematch": state.phase === "over",
    "#review": state.phase === "over",
    "#cover": covering,
  };
  for (const [control, offered] of Object.entries(offers)) $(control).hidden = !offered;
  const coverable = covering ? left(state.mode === "coop" ? otherSide[seat.side] : seat.side) : [];
  draw($("#cover .buttons"), coverable, () =>
    coverable.map((word) => element("button", { onclick: () => confirmCover(word) }, word)),
  );
}

// In the order that a screen reader should read them: the danger first.
function showGroups(seat, left) {
  const rival = otherSide[seat.side];
  const duet = state.mode === "duet";
  const groups = [
    ["assassin", say(duet ? "assassins" : "assassin")],
    [agentOf(seat.side), say("your_agents")],
    ...(duet ? [] : [[rival, state.mode === "coop" ? say("dummy") : titled(state.names[rival])]]),
    ["bystander", say("bystanders")],
  ].map(([identity, title]) => [identity, title, left(identity)]);
  draw($("#groups"), groups, () =>
    groups.flatMap(([identity, title, words]) => [
      element("h2", { class: "pick", "data-identity": identity }, shape(identity), `${title} (${words.length})`),
      element("p", {}, words.join(", ") || say("none_left")),
    ]),
  );
}

for (const act of ["challenge", "allow", "reject", "skip"]) $(`#${act}`).onclick = () => tap(act);
$("#ask-hint").onclick = () => tap("hint");
$("#end-turn").onclick = () => confirm(say("ask_end_turn"), [say("end_turn"), "end_turn"]);
$("#rematch").onclick = () => confirm(say("ask_rematch"), [say("rematch"), "rematch"]);
$("#hide").onclick = () => {
  keepInTab("concealed", keptInTab("concealed") ? "" : "yes");
  render();
};
addEventListener("seat", render);
mountTalk($("#talking"));
follow(render, token);
