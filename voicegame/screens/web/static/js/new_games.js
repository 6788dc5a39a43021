// Whatever deals again is asked about first while a game is under way.

import { offer } from "./ask.js";
import { state } from "./link.js";
import { say } from "./text.js";

export const isUnderWay = () => state.history.length > 0 && state.phase !== "over";

// `deal` is given the version of the state that the table agreed to leave.
export function leaveGame(label, deal) {
  if (isUnderWay()) offer(say("ask_rematch"), { note: say("undo_brings_back"), choices: [[label, deal]] });
  else deal(state.version);
}
