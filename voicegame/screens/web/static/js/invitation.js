// The QR codes: the table's own, and the spymasters' while an invitation lasts.

import { askToOpenNetwork } from "./handout.js";
import { state } from "./link.js";
import { agentOf, shape } from "./shapes.js";
import { $, all, countDown, draw, element, say, titled, write } from "./text.js";

let shown = []; // PINs that have popped up already, so that Close keeps them closed
let playWhenShown; // once play goes on, the table needs its board back, and nobody can reach a TV

export function showJoinLink() {
  for (const figure of all(".join")) {
    figure.hidden = !state.link;
    draw(figure, state.link, () =>
      state.link && [
        element("img", { src: state.link.qr, alt: "" }),
        element("figcaption", {}, say("join"), " ", state.link.url.replace("http://", "").split(/(?=#)/).map((part) => element("small", {}, part))),
      ],
    );
  }
}

export function showInvitation() {
  const dialog = $("#invitation");
  const { address, seconds, codes = [] } = state.invitation || {};
  const place = ({ side }) => ["red", "a", "blue", "b"].indexOf(side); // each code is under its side's tally
  draw($("#codes"), [codes, state.names, state.link], () => [...codes].sort((one, other) => place(one) - place(other)).map(code));
  $("#invite-phones").hidden = Boolean(state.link);
  write($("#invitation-help"), state.link ? say("invite_help", { address }) : say("invite_local"));
  const clock = $("#invitation-time");
  countDown(clock, seconds, true, (time) => write(clock, say("time_left", { time })));
  const play = JSON.stringify(state.history);
  if (codes.some(({ pin }) => !shown.includes(pin))) {
    playWhenShown = play;
    if (!dialog.open) dialog.showModal();
  }
  if (!codes.length || play !== playWhenShown) dialog.close();
  shown = codes.map(({ pin }) => pin);
}

function code({ side, pin, url, qr }) {
  const { hash } = new URL(url);
  return element(
    "section",
    { "data-identity": agentOf(side) },
    element("h3", {}, shape(agentOf(side)), titled(state.names[side])),
    // No phone could follow a code while the game is closed to the network.
    state.link && [element("img", { src: qr, alt: "" }), element("p", {}, `${say("pin")} `, element("b", {}, `${pin.slice(0, 3)} ${pin.slice(3)}`))],
    element("a", { href: `/key${hash}`, target: "_blank", class: state.link ? null : "button" }, say("open_here")),
  );
}

$("#invite-phones").onclick = askToOpenNetwork;
