// Taking a spymaster's seat, and keeping it or handing it on for the next game.

import { connect, onFragment, post, state } from "./link.js";
import { keep, keepInTab, kept, keptInTab } from "./storage.js";
import { $, say, write } from "./text.js";

let scanned = null; // the side and PIN in the link
let wasSeated = false;

// Each tab has its own seat. A new tab is offered the browser's latest, and shows nothing of it before a tap.
export const token = () => keptInTab("token") || kept("token");
export const ownSeat = () => (!scanned && keptInTab("token") && state.seat) || null;

// A claim takes a tap that names the side, since a camera may have caught the other side's code.
export function showClaim() {
  const seat = ownSeat();
  const offered = (scanned || state.seat || {}).side;
  const before = scanned ? null : state.seat_before;
  document.body.dataset.side = offered || before || "";
  $("#claim").hidden = Boolean(seat);
  $("#next-game").hidden = !before;
  $("#claim-as").hidden = !state.names[offered];
  write($("#claim-as"), say("claim_as", { side: state.names[offered] }));
  write($("#keep-seat"), say("phone.keep_seat", { side: state.names[before] }));
  wasSeated = Boolean(seat) || (wasSeated && !scanned);
  write($("#ended"), seat || !wasSeated || before ? "" : say("claim_ended"));
}

function take(given) {
  keep("token", given);
  keepInTab("token", given);
  connect();
}

async function claim(path, body) {
  const response = await post(path, body);
  const given = response && (await response.json()).token;
  scanned = null;
  $("#pin").value = "";
  if (given) take(given);
  else dispatchEvent(new Event("seat"));
}

$("#claim-as").onclick = () => (scanned ? claim("/claim", { pin: scanned.pin }) : take(token()));
$("#keep-seat").onclick = () => claim("/seat/keep");
$("#hand-on").onclick = () => post("/seat/hand-on");
$("#claim").onsubmit = (event) => {
  event.preventDefault();
  claim("/claim", { pin: $("#pin").value });
};
onFragment((fragment) => {
  const [side, pin] = fragment.split("-");
  scanned = { side, pin };
  if (state) dispatchEvent(new Event("seat"));
});
