// The table's menu: the evening, this game, the timer, and joining.

import { confirm } from "./ask.js";
import { askToOpenNetwork, offerKey } from "./handout.js";
import { connect, keep, onFragment, state, tap, warn } from "./link.js";
import "./looks.js";
import { mountLoudspeaker } from "./loudspeaker.js";
import { leaveGame } from "./new_games.js";
import { askAndShow } from "./replies.js";
import { $, all, say, titled } from "./text.js";
import { showHistory } from "./turns.js";

const menu = $("#menu");
let joining = false;

export function showMenu() {
  for (const part of all("[data-for]")) part.hidden = (part.dataset.for === "players") !== state.joined;
  const over = state.phase === "over";
  const offers = {
    "#timers": state.joined && !over,
    "#stop-timer": state.timer !== null,
    "#pause": !state.evening.paused && !over,
    "#open-key": !over,
    "#last-move": state.history.length > 0,
    "#give-up": state.history.length > 0 && !over,
    "#let-in": !state.link,
  };
  for (const [part, offered] of Object.entries(offers)) $(part).hidden = !offered;
  showHistory($("#menu-history"), state);
  if (joining && state.joined) menu.close();
  if (joining && !state.joined) warn(say("wrong_code"));
  joining = false;
}

function join(code) {
  keep("code", code.split("#").pop().trim().toLowerCase().slice(0, 40));
  joining = true;
  if (state) connect();
}

function giveUp() {
  const team = (side) => [titled(say("side_gives_up", { side: state.names[side] })), "give_up", { side }];
  confirm(say("ask_give_up"), ...(state.mode === "classic" ? ["red", "blue"].map(team) : [[say("give_up"), "give_up"]]));
}

$("#open-menu").onclick = () => {
  const seconds = state.evening.set_up.timer_seconds;
  $("#minutes").value = Math.floor(seconds / 60);
  $("#seconds").value = seconds % 60;
  menu.showModal();
};
menu.addEventListener("click", (event) => event.target.closest(".leaves button") && menu.close(), true);
for (const button of all("[data-act]")) button.onclick = () => tap(button.dataset.act);
for (const button of all("[data-rematch]")) button.onclick = () => leaveGame(say("rematch"), (seen) => tap("rematch", { seen }));
$("#last-move").onclick = () => askAndShow("last_move");
$("#give-up").onclick = giveUp;
$("#open-key").onclick = offerKey;
$("#let-in").onclick = askToOpenNetwork;
$("#open-scoreboard").onclick = () => $("#scoreboard").showModal();
$("#read-scoreboard").onclick = () => tap("scoreboard");
$("#any-timer").onsubmit = (event) => {
  event.preventDefault();
  menu.close();
  tap("timer", { seconds: Number($("#minutes").value) * 60 + Number($("#seconds").value) || null });
};
$("#command").onsubmit = async (event) => {
  event.preventDefault();
  menu.close();
  if (await tap(null, { word: $("#line").value })) $("#line").value = "";
};
$("#enter-code").onsubmit = (event) => {
  event.preventDefault();
  join($("#code").value);
};
mountLoudspeaker($("#looks .buttons"));
onFragment(join);
