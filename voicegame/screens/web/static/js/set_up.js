// The start screen. It opens by itself until the table has chosen a game, and from the menu at any time.

import { downloadSheet } from "./handout.js";
import { state, tap } from "./link.js";
import { isUnderWay, leaveGame } from "./new_games.js";
import { ownWords, showKeptWords } from "./own_words.js";
import { adjustForm, buildForm, fillForm, readForm } from "./set_up_form.js";
import { $, all, draw, say, setLabels } from "./text.js";

const dialog = $("#set-up");
const form = $("#set-up form");
let before; // the form as it was filled in
let touched = false;
let wasSettingUp = false;
let openedOn; // the game, and whether it had begun

const progress = () => JSON.stringify([state.words, state.mode, state.history.length > 0]);

export function showSetUp() {
  const settingUp = state.joined && state.evening.setting_up;
  if (settingUp && !wasSettingUp) open();
  if (dialog.open && !touched) {
    // Somebody may be choosing by voice or on another page, and nobody can reach a TV to close it.
    if (!settingUp && (wasSettingUp || openedOn !== progress())) dialog.close();
    else refill();
  }
  wasSettingUp = settingUp;
}

function refill() {
  const { choices, set_up: shown } = state.evening;
  draw($("#fields"), choices, buildForm);
  fillForm(form, shown);
  before = readForm(form);
  showKeptWords();
}

function open(part) {
  touched = false;
  openedOn = progress();
  refill();
  $("#save-set-up").hidden = state.evening.setting_up;
  if (!dialog.open) dialog.showModal();
  for (const fold of all("#fields details")) fold.open = fold.id === `${part}-fold`;
  (part ? $(`#${part}-fold summary`) : $("#set-up-title")).focus();
}

// The screen speaks a language as soon as it is chosen, for the guest who can't read the old one.
async function speak(language) {
  const response = await fetch(`/labels/${language}`).catch(() => null);
  const labels = response && response.ok && (await response.json()).labels;
  if (labels && language === (dialog.open ? readForm(form).language : state.language)) setLabels(language, labels);
}

// Only what was changed here is sent, so that it undoes nothing that was said meanwhile.
async function wishes(start) {
  const now = readForm(form);
  const words = now.card_kind === "words" && now.lists.includes("own") ? await ownWords() : {};
  const changed = Object.entries(now).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]));
  const key = start && !$("#key-field").hidden ? { key: now.key } : {};
  return words && { ...Object.fromEntries(changed), ...(now.language === before.language ? {} : { lists: now.lists }), ...key, ...words, start };
}

async function send(start) {
  const wished = await wishes(start);
  if (!wished) return;
  const apply = async (seen) => {
    if (form.getAttribute("aria-busy") === "true") return;
    form.setAttribute("aria-busy", true); // a new language, or the computer's first game, takes a while to load
    const taken = await tap("set_up", { word: JSON.stringify(wished), seen });
    form.setAttribute("aria-busy", false);
    if (!taken) return;
    dialog.close();
    if (wished.list_text) $("#pasted").value = "";
    if (wished.key === "paper") downloadSheet();
  };
  if (start || wished.cards) leaveGame(say("play"), apply);
  else apply(state.version);
}

for (const button of all("[data-set-up]")) button.onclick = () => open(button.dataset.setUp);
form.addEventListener("input", () => (touched = true));
form.addEventListener("change", ({ target }) => {
  adjustForm(form, target.name);
  if (target.name === "language") speak(target.value);
  if (target.value === "own" && target.checked) $("#own-words").scrollIntoView({ block: "nearest" });
});
form.addEventListener("toggle", ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }), true);
form.addEventListener("invalid", ({ target }) => (target.closest("details").open = true), true);
form.onsubmit = (event) => {
  event.preventDefault();
  // Enter in a name's field must not leave the game that is being played.
  send(!isUnderWay() || document.activeElement.tagName !== "INPUT");
};
$("#save-set-up").onclick = () => form.reportValidity() && send(false);
$("#leave-set-up").onclick = () => dialog.close();
dialog.addEventListener("close", () => speak(state.language));
