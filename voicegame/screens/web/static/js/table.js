// The table's page.

import { confirm } from "./ask.js";
import { Board } from "./board.js";
import { offerDisputes } from "./disputes.js";
import { fit, onLayout, pageThrough } from "./fit.js";
import { choose, playable } from "./guessing.js";
import { showInvitation, showJoinLink } from "./invitation.js";
import { follow, post, state, tap } from "./link.js";
import "./looks.js";
import { showMenu } from "./menu.js";
import { shape } from "./shapes.js";
import { $, all, caption, countDown, draw, element, say, titled, write } from "./text.js";
import { showHistory } from "./turns.js";

const HURRY_SECONDS = 10;
const MOST_OPTIONS_WITH_NO = 3; // a longer list is a set-up question, and fills a small panel
const board = new Board($("#board"), choose);
const refit = () => fit(all("#banner, .in-play, .tally p, .actions"));

function render() {
  document.body.dataset.side = state.winner || state.turn;
  document.body.dataset.phase = state.phase;
  // Duet has two faces, which the review page shows side by side.
  const key = state.final_key.length === 1 ? state.final_key[0].key : {};
  board.show(state, { key, playable });
  showTallies();
  showClue();
  showLight();
  showActions();
  showHistory($("#history"), state);
  showMenu();
  showJoinLink();
  showInvitation();
  refit();
  if (caption($("#say"), state)) pageThrough($("#say"));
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
    const name = state.sides.includes(side) ? state.names[side] : say("dummy");
    tally(node, side, name, state.agents_left[side], say("agents_left"));
  }
}

function showClue() {
  const clue = state.pending && state.pending.word ? state.pending : state.clue;
  write($("#banner"), state.banner);
  draw($("#clue"), [clue, state.pending], () =>
    clue && [clue.word, " ", element("b", {}, String(clue.number === "unlimited" ? say("unlimited") : clue.number)), clue === state.pending ? "?" : null],
  );
  const guesses = state.guesses_left === null ? "" : say("guesses_left", { number: state.guesses_left });
  write($("#allowance"), state.score === null ? guesses : say("score", { number: state.score }));
  const timer = $("#timer");
  timer.hidden = state.timer === null;
  countDown(timer, state.timer, state.light !== "paused", (time, left) => {
    write(timer, time);
    timer.classList.toggle("hurry", left <= HURRY_SECONDS);
  });
}

function showLight() {
  document.body.dataset.light = state.light;
  write($("#light-name"), say(`light_${state.light}`));
  write($("#heard"), state.heard && say("heard", { text: state.heard }));
}

function showActions() {
  const questioned = state.asking || state.options.length > 0;
  const free = state.joined && !questioned;
  const offers = {
    "#yes": state.joined && state.asking && !state.options.length,
    "#no": state.joined && questioned && state.options.length <= MOST_OPTIONS_WITH_NO,
    "#end-turn": free && state.phase === "guess" && state.guessed,
    "#review": !questioned && state.phase === "over",
    "#rematch": free && state.phase === "over",
    "#undo": free && state.history.length > 0,
    "#talk": state.joined && state.light !== "off",
  };
  for (const [button, offered] of Object.entries(offers)) $(button).hidden = !offered;
  offerDisputes(state, { ownTurn: free, rivalsTurn: free });
  const options = state.joined ? state.options : [];
  draw($("#options"), options, () => options.map(optionButton));
}

function optionButton(option, index) {
  return element("button", { class: "main", onclick: () => tap("choice", { number: index + 1 }) }, titled(option));
}

$("#yes").onclick = () => tap("yes");
$("#no").onclick = () => tap("no");
$("#end-turn").onclick = () => confirm(say("ask_end_turn"), [say("end_turn"), "end_turn"]);
$("#undo").onclick = () => confirm(say("ask_undo"), [say("undo"), "undo"]);
$("#rematch").onclick = () => confirm(say("ask_rematch"), [say("rematch"), "rematch"]);
$("#talk").onclick = () => post("/talk");
addEventListener("keydown", (event) => {
  if (event.key !== " " || event.repeat || event.target !== document.body || $("#talk").hidden) return;
  event.preventDefault();
  post("/talk");
});

onLayout(document.body, () => {
  refit();
  pageThrough($("#say"));
});
follow(render);
