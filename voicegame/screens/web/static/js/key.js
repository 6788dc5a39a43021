// A spymaster's page: claiming a side, the key, marks and covers.

import { confirmCover, shouted } from "./ask.js";
import { Board } from "./board.js";
import { offerDisputes } from "./disputes.js";
import { connect, follow, keep, kept, onFragment, post, state, tap } from "./link.js";
import "./looks.js";
import { agentOf, otherSide, shape } from "./shapes.js";
import { $, all, caption, clueText, draw, element, say, titled, write } from "./text.js";

const board = new Board($("#board"));
let scanned = null; // the side and PIN in the link
let seated = false;

function render() {
  const seat = scanned ? null : state.seat;
  $("#claim").hidden = Boolean(seat);
  $("#seat").hidden = $("#hide").hidden = !seat;
  document.body.dataset.side = (seat || scanned || {}).side || "";
  write($("#title"), seat ? say("key_of", { side: state.names[seat.side] }) : say("spymaster"));
  if (seat) showSeat(seat);
  else showClaim();
  if (Boolean(seat) !== seated) $("#title").focus();
  seated = Boolean(seat);
}

// The claim takes a tap that names the side, since a camera may have caught the other side's code.
function showClaim() {
  if (seated && !scanned) write($("#ended"), say("claim_ended"));
  $("#claim-as").hidden = !state.names[(scanned || {}).side];
  write($("#claim-as"), say("claim_as", { side: state.names[(scanned || {}).side] }));
  for (const node of all("#groups, #board, #say, .secret .buttons")) draw(node, null, () => null);
}

async function claim(pin) {
  const response = await post("/claim", { pin });
  if (response) keep("token", (await response.json()).token);
  scanned = null;
  $("#pin").value = "";
  write($("#ended"), "");
  if (response) connect();
  else render();
}

function showSeat(seat) {
  const left = (identity) => state.words.filter((word) => seat.key[word] === identity && !isCovered(word));
  const ownTurn = state.turn === seat.side;
  const covering = state.phase === "cover" && ownTurn;
  const coverable = covering ? left(state.mode === "coop" ? otherSide[seat.side] : seat.side) : [];
  write($("#banner"), state.banner);
  write($("#clue"), state.clue ? shouted(clueText(state.clue)) : "");
  caption($("#say"), state);
  showGroups(seat, left);
  offerDisputes(state, { ownTurn, rivalsTurn: state.mode === "classic" && !ownTurn });
  $("#cover").hidden = !covering;
  draw($("#cover .buttons"), coverable, () =>
    coverable.map((word) => element("button", { onclick: () => confirmCover(word) }, word)),
  );
  showMarks(seat);
  board.show(state, { key: seat.key });
}

const isCovered = (word) => Object.keys(state.revealed).includes(word);

// In the order that a screen reader should read them: the danger first.
function showGroups(seat, left) {
  const rival = otherSide[seat.side];
  const duet = state.mode === "duet";
  const groups = [
    ["assassin", say(duet ? "assassins" : "assassin")],
    [agentOf(seat.side), say("your_agents")],
    ...(duet ? [] : [[rival, state.mode === "coop" ? say("dummy") : titled(state.names[rival])]]),
    ["bystander", say("bystanders")],
  ].map(([identity, title]) => [identity, title, left(identity)]);
  draw($("#groups"), groups, () =>
    groups.flatMap(([identity, title, words]) => [
      element("h2", { class: "pick", "data-identity": identity }, shape(identity), `${title} (${words.length})`),
      element("p", {}, words.join(", ") || say("none_left")),
    ]),
  );
}

function showMarks(seat) {
  const select = $("#marked-clue");
  const clues = state.history.flatMap(({ side, clue }, index) => (side === seat.side && clue ? [[index, clueText(clue)]] : []));
  $("#marks").hidden = !clues.length;
  draw(select, clues, () => clues.map(([value, text]) => element("option", { value }, text)).reverse());
  if (!clues.length) return;
  const turn = Number(select.value);
  const earlier = state.history.slice(0, turn).flatMap(({ guesses, cover }) => [...guesses, cover || {}]);
  const gone = earlier.map(({ word }) => word).filter(isCovered);
  const agents = state.words.filter((word) => seat.key[word] === agentOf(seat.side) && !gone.includes(word));
  draw($("#marks .buttons"), [turn, agents], () =>
    agents.map((value) => element("label", { class: "choice" }, element("input", { type: "checkbox", value }), value)),
  );
  if (!marking) for (const box of all("#marks input")) box.checked = (seat.meant[turn] || []).includes(box.value);
}

// Marks go out one after another, and the boxes are left alone meanwhile, so that quick taps all count.
let marking = 0;
let sent = Promise.resolve();
$("#marks .buttons").onchange = async () => {
  const marks = { number: Number($("#marked-clue").value), options: all("#marks :checked[type]").map((box) => box.value) };
  marking += 1;
  const taken = await (sent = sent.then(() => tap("mean", { ...marks, seen: null })));
  marking -= 1;
  if (!taken) render();
};

$("#marked-clue").onchange = render;
$("#title").tabIndex = -1;
$("#hide").onclick = () => $("#hide").setAttribute("aria-pressed", document.body.classList.toggle("concealed"));
$("#claim-as").onclick = () => claim(scanned.pin);
$("#claim").onsubmit = (event) => {
  event.preventDefault();
  claim($("#pin").value);
};
onFragment((fragment) => {
  const [side, pin] = fragment.split("-");
  scanned = { side, pin };
  if (state) render();
});
follow(render, () => kept("token"));
