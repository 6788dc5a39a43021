// Hold to talk, or tap to start and tap to send. The sound goes to the game, and never to the browser's own recogniser.

import { post, request, state, warn } from "./link.js";
import * as microphone from "./microphone.js";
import { explainHttps } from "./secure.js";
import { answerPanel, forgetAnswer, showAnswer } from "./talk-answer.js";
import { element, say, write } from "./text.js";

const TAP_MS = 400; // a shorter press is a tap
const TAIL_MS = 100; // the last sound is still on its way from the microphone
const MOST_SECONDS = 15;

// Its name for a screen reader never changes, or that voice would speak into the microphone.
const hint = element("span", { "aria-hidden": "true" });
const button = element("button", { id: "hold", type: "button", "data-name": "phone.talk" }, element("i"), hint);

let stage = "idle"; // then "opening", "held" or "tapped", and "sending"
let downAt = null;
let question, announced, limit;

// Shows the button in `node` while the game can take this device's speech.
export function mountTalk(node) {
  node.classList.add("talking");
  node.append(answerPanel, button);
  addEventListener("state", () => {
    node.hidden = !state.hears || (isSecureContext && !(navigator.mediaDevices && window.AudioWorkletNode));
    show(stage);
  });
}

function show(next) {
  button.dataset.stage = stage = next;
  write(hint, say(`phone.talk_${stage}`));
}

async function start() {
  forgetAnswer();
  dispatchEvent(new Event("talk"));
  show("opening");
  try {
    await microphone.open();
  } catch (error) {
    microphone.close();
    show("idle");
    return warn(say(error.name === "NotAllowedError" ? "phone.microphone_refused" : "phone.no_microphone"));
  }
  question = state.question;
  announced = request("/hold", { held: true });
  microphone.record();
  limit = setTimeout(send, MOST_SECONDS * 1000);
  if (navigator.vibrate) navigator.vibrate(30);
  if (downAt === null) microphone.beep();
  show(downAt === null ? "tapped" : "held");
}

async function send() {
  clearTimeout(limit);
  show("sending");
  await Promise.all([announced, new Promise((resolve) => setTimeout(resolve, TAIL_MS))]);
  const response = await post(`/hear?question=${question}`, microphone.finish(MOST_SECONDS));
  if (response) await showAnswer(response);
  show("idle");
}

function toggle() {
  if (stage === "idle") start();
  else if (stage === "tapped" || stage === "held") send();
}

function press() {
  downAt = performance.now();
  toggle();
}

function letGo() {
  const wasTap = performance.now() - downAt < TAP_MS;
  downAt = null;
  if (stage !== "held") return;
  if (wasTap) show("tapped");
  else send();
}

// A screen reader, a switch or a keyboard may send a click with no press before it.
let pressed = false; // whether the next click belongs to a press
let forget;
button.addEventListener("pointerdown", (event) => {
  if (!isSecureContext || event.button || !event.isPrimary) return;
  clearTimeout(forget);
  pressed = true;
  button.setPointerCapture(event.pointerId);
  press();
});
for (const name of ["pointerup", "pointercancel"]) {
  button.addEventListener(name, () => {
    if (downAt !== null) letGo();
    forget = setTimeout(() => (pressed = false), TAP_MS); // a long press on a touch screen brings no click
  });
}
button.onclick = () => {
  if (!isSecureContext) explainHttps();
  else if (!pressed) toggle();
  pressed = false;
};
button.onkeydown = (event) => event.repeat && event.preventDefault();
button.oncontextmenu = (event) => event.preventDefault();

document.addEventListener("visibilitychange", () => {
  if (!document.hidden || stage === "opening" || stage === "sending") return;
  microphone.close();
  if (stage === "idle") return;
  clearTimeout(limit);
  request("/hold", { held: false });
  show("idle");
});
