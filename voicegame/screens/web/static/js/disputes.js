// The buttons that the table's page and a spymaster's page share: the clue, and disputes over it.

import { askForClue } from "./ask.js";
import { tap } from "./link.js";
import { $ } from "./text.js";

$("#give-clue").onclick = askForClue;
for (const act of ["challenge", "allow", "reject", "skip"]) $(`#${act}`).onclick = () => tap(act);

export function offerDisputes(state, { ownTurn, rivalsTurn }) {
  const penalty = state.phase === "cover" && state.mode === "classic";
  $("#give-clue").hidden = !(ownTurn && state.phase === "clue");
  $("#challenge").hidden = !(rivalsTurn && state.phase === "guess" && !state.guessed);
  $("#allow").hidden = !(ownTurn && (state.phase === "ruling" || penalty));
  $("#reject").hidden = !(ownTurn && state.phase === "ruling");
  $("#skip").hidden = !(ownTurn && penalty);
}
