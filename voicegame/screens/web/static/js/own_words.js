// The table's own words. They are shown as the game reads them, before any is dealt.

import { worded } from "./fields.js";
import { refusal, request, state } from "./link.js";
import { $, element, fill, say } from "./text.js";

const TYPING_MS = 300;
let waiting;
let latest = { text: "", preview: null };

export function ownWordsField() {
  const oninput = () => {
    clearTimeout(waiting);
    waiting = setTimeout(preview, TYPING_MS);
  };
  const pasted = element("textarea", { id: "pasted", rows: 4, spellcheck: "false", "aria-describedby": "preview", oninput });
  return element("div", { id: "own-words" }, worded("label", "own_words_help", { for: "pasted" }), pasted, element("div", { id: "preview", role: "status" }));
}

export function showKeptWords() {
  const number = state.evening.own_words;
  if (!$("#pasted").value) fill($("#preview"), number ? element("p", {}, say("own_words_kept", { number })) : null);
}

// Resolves to what the game makes of the text in the box, or to null if it can't be used.
async function preview() {
  const text = $("#pasted").value;
  if (!text.trim()) return showKeptWords();
  const response = await request("/preview", { text, language: document.documentElement.lang });
  const read = response && response.ok ? await response.json() : null;
  const shown = read ? described(read) : element("p", { class: "problem" }, await refusal(response));
  if (text !== $("#pasted").value) return null;
  fill($("#preview"), shown);
  latest = { text, preview: read };
  return read;
}

function described({ count, words, cards, warnings }) {
  const chips = [...words, ...(count > words.length ? ["…"] : [])].map((word) => element("span", { class: "pick" }, `${word} `));
  return [
    element("p", {}, element("b", {}, say(cards ? "preview_cards" : "preview_list", { number: count }))),
    ...warnings.map((warning) => element("p", { class: "problem" }, warning)),
    element("p", { class: cards ? "picks laid-out" : "picks" }, chips),
  ];
}

// Resolves to the set-up's fields for these words, or to null while there is something to look at first.
export async function ownWords() {
  const text = $("#pasted").value;
  if (!text.trim() && state.evening.own_words) return {};
  clearTimeout(waiting);
  const read = latest.text === text && latest.preview ? latest.preview : await preview();
  if (read) return read.cards ? { cards: text, lists: null } : { list_text: text };
  $("#pasted").focus();
  return null;
}
