// The words that a spymaster means: for the clue that is still to come, and for each one that was given.

import { request, state } from "./link.js";
import { agentOf } from "./shapes.js";
import { $, all, clueText, draw, element } from "./text.js";
import { OVERDUE_MS, unsent } from "./unsent.js";

const RETRY_MS = 2000;

// `next` is for this side's first clue at or after turn `from`. `waiting` and `latest` go by a turn's index.
const [read, save] = unsent("marks", { next: [], from: 0, waiting: {}, latest: null });
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
let sending = false;
let wasInPlay = null;

export function showMarks(seat) {
  const clues = state.history.flatMap(({ side, clue }, turn) => (side === seat.side && clue ? [[turn, clueText(clue)]] : []));
  const turns = clues.map(([turn]) => turn);
  const marks = settled(read(), seat, turns);
  const inPlay = Boolean(state.clue) && turns.includes(state.history.length - 1);
  save(marks);
  $("#next-marks").hidden = inPlay || state.phase === "over" || state.phase === "sudden_death";
  boxes($("#next-marks .buttons"), agentsAt(seat, state.history.length), marks.next);
  $("#marks").hidden = !clues.length;
  if (inPlay !== wasInPlay) $("#marks").open = wasInPlay = inPlay;
  draw($("#marked-clue"), clues, () => clues.map(([value, text]) => element("option", { value }, text)).reverse());
  const turn = Number($("#marked-clue").value);
  boxes($("#marks .buttons"), clues.length ? agentsAt(seat, turn) : [], marks.waiting[turn] || seat.meant[turn] || []);
  if (!Object.keys(marks.waiting).length) $("#marks-unsent").hidden = true;
  send();
}

// Brings what is kept up to date with the game. A clue that was corrected or undone leaves its marks to the next.
function settled({ next, from, waiting, latest }, seat, turns) {
  if (latest && !(turns.includes(latest.turn) && (waiting[latest.turn] || seat.meant[latest.turn]))) {
    [next, from, latest] = [latest.words, latest.turn, null];
  }
  const given = turns.find((turn) => turn >= from);
  if (next.length && given !== undefined) {
    latest = { turn: given, words: (waiting[given] = next) };
    next = [];
  }
  for (const turn of Object.keys(waiting).map(Number)) {
    if (!turns.includes(turn) || same(waiting[turn], seat.meant[turn])) delete waiting[turn];
  }
  return { next, from: Math.min(from, state.history.length), waiting, latest };
}

function agentsAt(seat, turn) {
  const picks = state.history.slice(0, turn).flatMap(({ guesses, cover }) => (cover ? [...guesses, cover] : guesses));
  const gone = picks.map(({ word }) => word).filter((word) => Object.keys(state.revealed).includes(word));
  return state.words.filter((word) => seat.key[word] === agentOf(seat.side) && !gone.includes(word));
}

function boxes(node, words, marked) {
  draw(node, words, () => words.map((value) => element("label", { class: "choice" }, element("input", { type: "checkbox", value }), value)));
  for (const box of node.querySelectorAll("input")) box.checked = marked.includes(box.value);
}

// One at a time, so that the latest wins.
async function send() {
  const [[turn, options] = []] = Object.entries(read().waiting);
  if (sending || !options || !state.seat) return;
  sending = true;
  const overdue = setTimeout(() => ($("#marks-unsent").hidden = false), OVERDUE_MS);
  const response = await request("/tap", { act: "mean", number: Number(turn), options });
  const taken = Boolean(response && response.ok);
  clearTimeout(overdue);
  $("#marks-unsent").hidden = taken;
  const marks = read();
  if (taken && same(marks.waiting[turn], options)) {
    if (state.seat) state.seat.meant[turn] = options;
    delete marks.waiting[turn];
    save(marks);
  }
  setTimeout(() => {
    sending = false;
    send();
  }, taken ? 0 : RETRY_MS);
}

const ticked = (panel) => all(`${panel} input:checked`).map((box) => box.value);

$("#next-marks .buttons").onchange = () => save({ ...read(), next: ticked("#next-marks"), from: state.history.length });
$("#marks .buttons").onchange = () => {
  const [marks, turn, words] = [read(), Number($("#marked-clue").value), ticked("#marks")];
  const latest = $("#marked-clue").selectedIndex ? marks.latest : { turn, words };
  save({ ...marks, waiting: { ...marks.waiting, [turn]: words }, latest });
  send();
};
$("#marked-clue").onchange = () => showMarks(state.seat);
