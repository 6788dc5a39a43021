// The table's menu: the timer, new games, the table's own words, and joining.

import { confirm } from "./ask.js";
import { connect, keep, onFragment, state, tap, warn } from "./link.js";
import { $, all, draw, element, say, write } from "./text.js";
import { showHistory } from "./turns.js";

const menu = $("#menu");
let joining = false;
let pasted = null; // the state that a paste was aimed at

export function showMenu() {
  for (const part of all("[data-for]")) part.hidden = (part.dataset.for === "players") !== state.joined;
  $("#start-timer").hidden = state.timer !== null;
  $("#stop-timer").hidden = state.timer === null;
  $("#pause").hidden = state.light === "paused";
  $("#resume").hidden = state.light !== "paused";
  const claimed = state.claimed || [];
  draw($("#new-phones"), [claimed, state.names], () =>
    claimed.map((side) =>
      element("button", { onclick: () => act("invite", { side }) }, say("invite_again", { side: state.names[side] })),
    ),
  );
  showHistory($("#menu-history"), state);
  if (joining && state.joined) menu.close();
  if (joining && !state.joined) warn(say("wrong_code"));
  joining = false;
  showPasteReply();
}

// A list that is refused stays in its box, with the game's reason below it.
function showPasteReply() {
  if (!pasted || state.replies === pasted.replies) return;
  if (state.version === pasted.version) write($("#words-reply"), state.say);
  else $("#words").close();
  pasted = null;
}

function act(name, fields) {
  menu.close();
  return tap(name, fields);
}

function join(code) {
  keep("code", code.split("#").pop().trim().toLowerCase().slice(0, 40));
  joining = true;
  if (state) connect();
}

$("#open-menu").onclick = () => menu.showModal();
for (const button of all("[data-act]")) button.onclick = () => act(button.dataset.act);
for (const button of all("[data-new]")) {
  button.onclick = () => {
    menu.close();
    confirm(say("ask_rematch"), [button.textContent, button.dataset.new]);
  };
}
$("#open-words").onclick = () => {
  menu.close();
  write($("#words-reply"), "");
  $("#words").showModal();
};
for (const button of all("[data-paste]")) {
  button.onclick = () => {
    pasted = state;
    tap(button.dataset.paste, { word: $("#pasted").value });
  };
}
$("#command").onsubmit = async (event) => {
  event.preventDefault();
  if (await act(null, { word: $("#line").value })) $("#line").value = "";
};
$("#enter-code").onsubmit = (event) => {
  event.preventDefault();
  join($("#code").value);
};
onFragment(join);
