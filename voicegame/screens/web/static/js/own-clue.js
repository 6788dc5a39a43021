// Typing a clue on a spymaster's page: a private warning before any penalty, and a correction until the first guess.

import { refusal, request, state, warn } from "./link.js";
import { asNumber, numberKeys } from "./numbers.js";
import { $, draw, element, say, write } from "./text.js";
import { OVERDUE_MS, unsent } from "./unsent.js";

const RETRY_MS = 2000;
const READING_MS = 700;

const form = $("#own-clue");
const fields = form.elements;
// `due` is set from Send until the game has taken the clue. `at` is where the game then stood.
const [read, save] = unsent("clue", { word: "", number: "", due: false, at: "", warned: null });
let sending = false;
let overdue = true; // not in the first moment, so that a clue that goes at once isn't called unsent
let correcting = false;

// Unlike the version, this stays while the table merely asks a question.
const standing = () => JSON.stringify([state.history, state.phase]);

export function showOwnClue(seat) {
  const ownTurn = state.turn === seat.side;
  const mayCorrect = ownTurn && state.phase === "guess" && !state.guessed;
  let clue = read();
  if (clue.due && !sending && clue.at !== standing()) {
    const arrived = state.history.some((turn) => turn.clue && turn.clue.word === clue.word.trim().toLowerCase());
    if (!arrived) warn(say("phone.clue_too_late", { word: clue.word }));
    clue = arrived ? clear() : change({ due: false });
  }
  correcting = mayCorrect && (correcting || clue.due);
  form.hidden = !(correcting || (ownTurn && state.phase === "clue"));
  $("#correct").hidden = !mayCorrect || correcting;
  $("#keep-clue").hidden = !correcting;
  draw($("#numbers"), null, numberKeys);
  if (fields.word.value !== clue.word) fields.word.value = clue.word;
  for (const choice of fields.number) choice.checked = choice.value === clue.number;
  write($("#clue-status"), clue.due && overdue ? say("phone.unsent") : clue.warned || "");
  write($("#send-clue"), say(clue.warned ? "phone.send_anyway" : "send"));
  if (clue.due && !sending) retry();
}

function change(changes) {
  save({ ...read(), ...changes });
  return read();
}

function clear() {
  correcting = false;
  return change({ word: "", number: "", due: false, warned: null });
}

const refresh = () => state.seat && showOwnClue(state.seat);

let retrying = null;
function retry() {
  retrying = retrying || setTimeout(() => {
    retrying = null;
    send();
  }, RETRY_MS);
}

async function send() {
  const clue = read();
  if (sending || !clue.due || clue.at !== standing()) return;
  sending = true;
  const response = await deliver(clue);
  if (response && !response.ok) warn(await refusal(response));
  if (response && read().word === clue.word) change({ due: false });
  sending = false;
  refresh();
}

// Resolves to null if the game could not be reached, or was ahead of this page.
async function deliver({ word, number, warned }) {
  const [act, seen] = [state.phase === "clue" ? "clue" : "correct", state.version];
  const judged = await request("/seat/judge", { word });
  if (!judged || !judged.ok) return judged;
  const { verdict, reason } = await judged.json();
  if (verdict !== "valid" && !warned) {
    change({ warned: `${reason} ${say(`phone.clue_${verdict}`)}` });
    fields.word.focus();
    $("#send-clue").disabled = true; // the second half of a double tap must not send it anyway
    setTimeout(() => ($("#send-clue").disabled = false), READING_MS);
    return judged;
  }
  const response = await request("/tap", { act, seen, word, number: asNumber(number) });
  if (response && response.ok) {
    clear();
    warn("");
    $("#title").focus();
  }
  return response && response.status === 409 ? null : response;
}

form.oninput = (event) => {
  const warned = event.target === fields.word ? null : read().warned;
  change({ word: fields.word.value, number: fields.number.value, due: false, warned });
  refresh();
};
form.onsubmit = (event) => {
  event.preventDefault();
  change({ due: true, at: standing() });
  overdue = false;
  setTimeout(() => {
    overdue = true;
    refresh();
  }, OVERDUE_MS);
  send();
};
$("#correct").onclick = () => {
  correcting = true;
  change({ word: state.clue.word, number: String(state.clue.number), warned: null });
  refresh();
  fields.word.focus();
};
$("#keep-clue").onclick = () => {
  clear();
  refresh();
  $("#correct").focus();
};
