// The table's page.

import { showActions } from "./actions.js";
import { Board } from "./board.js";
import { tapCard, tappable } from "./cards.js";
import { isEndingShown, showEnding } from "./ending.js";
import { fit, onLayout, pageThrough } from "./fit.js";
import { isFocusLost, isShown } from "./focus.js";
import { showHeader } from "./header.js";
import { showInvitation, showJoinLink } from "./invitation.js";
import { follow, state, tap } from "./link.js";
import { showMenu } from "./menu.js";
import { showDescribed } from "./pictures.js";
import { showReplies } from "./replies.js";
import { showGames, showLineUp, showTotals } from "./scoreboard.js";
import { showSetUp } from "./set_up.js";
import { $, all, say, write } from "./text.js";
import { showHistory } from "./turns.js";

const board = new Board($("#board"), tapCard);
const refit = () => fit(all("#banner, .in-play, .tally p, .tally small, .actions, #winner"));

function render() {
  document.body.dataset.side = state.winner || state.turn;
  document.body.dataset.phase = state.phase;
  // Duet has two faces, which the review page shows side by side.
  const key = state.final_key.length === 1 ? state.final_key[0].key : {};
  board.show(state, { key, playable: tappable });
  showHeader();
  showLight();
  showEnding(render);
  showActions();
  showHistory($("#history"), state);
  showTotals();
  showGames();
  showLineUp();
  showMenu();
  showSetUp();
  showJoinLink();
  showInvitation();
  $("#tonight").hidden = !state.evening.scoreboard.games;
  $("#paused").hidden = !state.evening.paused;
  $("#resume").hidden = !state.joined;
  document.body.classList.toggle("board-covered", state.evening.paused || isEndingShown());
  refit();
  showReplies();
  showDescribed();
  if (isFocusLost()) (all(".over-board h2").find(isShown) || board).focus();
}

function showLight() {
  document.body.dataset.light = state.light;
  document.body.classList.toggle("no-microphone", !state.microphone);
  write($("#light-name"), say(`light_${state.light}`));
  write($("#heard"), state.heard && say("heard", { text: state.heard }));
}

$("#resume").onclick = () => tap("resume");
onLayout(document.body, () => {
  refit();
  pageThrough($("#say"));
});
follow(render);
