// Dialogs that lead to a move. Each is aimed at the state in which it opened, and closes when the game moves on.

import "./double_tap.js";
import { state, tap, warn } from "./link.js";
import { asNumber, numberKeys } from "./numbers.js";
import { figure } from "./pictures.js";
import { element, fill, say } from "./text.js";

const dialog = element("dialog", { id: "question", "aria-labelledby": "question-title" });
document.body.append(dialog);
let seen = null;

addEventListener("state", () => {
  if (!dialog.open || seen === state.version) return;
  dialog.close();
  warn(say("stale"));
});

function open(title, ...content) {
  seen = state.version;
  fill(dialog, element("h2", { id: "question-title" }, title), ...content);
  dialog.classList.toggle("pictured", Boolean(dialog.querySelector("figure")));
  dialog.showModal();
}

function send(act, fields) {
  if (!dialog.open) return;
  dialog.close();
  return typeof act === "function" ? act(seen) : tap(act, { ...fields, seen });
}

const cancel = (attributes) =>
  element("button", { type: "button", onclick: () => dialog.close(), ...attributes }, say("cancel"));

const button = (kind) => ([label, act, fields]) => element("button", { class: kind, onclick: () => send(act, fields) }, label);

// Each choice is [label, act, fields], where the act may be a function of the state's version.
// Focus starts on Cancel, so that a key held down reveals nothing. The `card` that it is about is shown, if it is a picture.
export function offer(question, { card, note, choices, asides = [] }) {
  const [no, yes] = [cancel({ autofocus: "" }), choices.map(button("main"))];
  open(
    question,
    figure(card),
    note && element("p", { class: "note" }, note),
    choices.length > 1 ? element("div", { class: "buttons answers several" }, yes, no) : element("div", { class: "buttons answers" }, no, yes),
    element("div", { class: "buttons asides" }, asides.map(button("quiet"))),
  );
}

export const confirm = (question, ...choices) => offer(question, { choices });

export function confirmCover(word) {
  offer(say("ask_cover", { word: shouted(word) }), { card: word, choices: [[say("cover"), "cover", { word }]] });
}

export const shouted = (word) => word.toLocaleUpperCase(document.documentElement.lang);

export function askForClue() {
  const word = element("input", { id: "clue-word", required: "", maxlength: 80, autocomplete: "off" });
  const onsubmit = (event) => {
    event.preventDefault();
    send("clue", { word: word.value, number: asNumber(new FormData(event.target).get("number")) });
  };
  open(
    say("give_clue"),
    element(
      "form",
      { onsubmit },
      element("label", { for: word.id }, say("clue_word")),
      word,
      element("fieldset", {}, element("legend", {}, say("clue_number")), element("div", { class: "keypad" }, numberKeys())),
      element("div", { class: "buttons answers" }, cancel(), element("button", { class: "main" }, say("send"))),
    ),
  );
}
