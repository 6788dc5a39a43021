// What the game heard from this phone, its reply, and the buttons that answer it.

import { state, tap } from "./link.js";
import { draw, element, say, titled, write } from "./text.js";

const LINGER_MS = 8000; // a question stays until it is answered

const heard = element("p", { class: "heard", role: "status" });
const reply = element("p", { class: "reply" });
const buttons = element("div", { class: "buttons answers" });
export const answerPanel = element("div", { id: "answer", class: "empty" }, heard, reply, buttons);

let own = null; // the reply's number, and the version of the game that it left
let lingering;

export async function showAnswer(response) {
  const [line, text] = [await response.json(), decodeURIComponent(response.headers.get("x-heard"))];
  own = { replies: Number(response.headers.get("x-replies")), gaveClue: line.clue && !own.hadClue };
  answerPanel.classList.remove("empty");
  write(heard, text ? say("heard", { text }) : say("phone.heard_nothing"));
  write(reply, line.say || state.say);
  update();
}

export function forgetAnswer() {
  clearTimeout(lingering);
  own = { replies: Infinity, hadClue: Boolean(state.clue) };
  answerPanel.classList.add("empty");
  write(heard, "");
  draw(buttons, null, () => null);
}

function update() {
  if (!own || state.replies < own.replies) return;
  const asked = state.asking || state.options.length > 0;
  if (!own.version && !asked) lingering = setTimeout(forgetAnswer, LINGER_MS);
  own.version = own.version || state.version;
  if (own.version !== state.version) return forgetAnswer();
  draw(buttons, own.version, () => choices(asked));
}

// A clue stands once it is read back, so its Yes has nothing to send.
function choices(asked) {
  const button = (label, onclick, main) => element("button", { type: "button", class: main && "main", onclick }, label);
  const no = button(say("no"), () => tap("no"));
  if (state.options.length) {
    return [...state.options.map((option, index) => button(titled(option), () => tap("choice", { number: index + 1 }), true)), no];
  }
  if (asked) return [no, button(say("yes"), () => tap("yes"), true)];
  return own.gaveClue && state.phase === "guess" ? [no, button(say("yes"), forgetAnswer, true)] : null;
}

addEventListener("state", update);
