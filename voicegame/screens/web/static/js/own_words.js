// The table's own words. They are shown as the game reads them, before any is dealt.

import { group, option, worded } from "./fields.js";
import { refusal, request, state } from "./link.js";
import { $, element, fill, say } from "./text.js";

const TYPING_MS = 300;
let waiting;
let column = "";
let latest = { text: "", column, preview: null };

export function ownWordsField() {
  const oninput = () => {
    column = "";
    clearTimeout(waiting);
    waiting = setTimeout(preview, TYPING_MS);
  };
  const onchange = (event) => {
    column = event.target.value;
    preview();
  };
  const pasted = element("textarea", { id: "pasted", rows: 4, spellcheck: "false", "aria-describedby": "preview", oninput });
  return element("div", { id: "own-words" }, worded("label", "own_words_help", { for: "pasted" }), pasted, element("div", { id: "columns", onchange }), element("div", { id: "preview", role: "status" }));
}

export function showKeptWords() {
  const number = state.evening.own_words;
  if (!$("#pasted").value) fill($("#preview"), number ? element("p", {}, say("own_words_kept", { number })) : null);
}

// Resolves to what the game makes of the text in the box, or to null if it can't be used.
async function preview() {
  const text = $("#pasted").value;
  const wished = column;
  if (!text.trim()) {
    offer([]);
    return showKeptWords();
  }
  const response = await request("/preview", { text, column, language: document.documentElement.lang });
  const read = response && response.ok ? await response.json() : null;
  const shown = read ? described(read) : element("p", { class: "problem" }, await refusal(response));
  if (text !== $("#pasted").value || wished !== column) return null;
  if (!column) offer(read ? read.columns : []);
  fill($("#preview"), shown);
  latest = { text, column, preview: read && read.count ? read : null };
  return latest.preview;
}

// A list with several columns, such as two languages.
function offer(columns) {
  const each = columns.map(({ number, name }) => option("column", number, element("span", {}, name)));
  fill($("#columns"), each.length ? group("column", "own_words_column", ...each, option("column", "all", "own_words_all")) : null);
}

function described({ count, words, cards, warnings }) {
  const chips = [...words, ...(count > words.length ? ["…"] : [])].map((word) => element("span", { class: "pick" }, `${word} `));
  return [
    count ? element("p", {}, element("b", {}, say(cards ? "preview_cards" : "preview_list", { number: count }))) : null,
    ...warnings.map((warning) => element("p", { class: "problem" }, warning)),
    element("p", { class: cards ? "picks laid-out" : "picks" }, chips),
  ];
}

// Resolves to the set-up's fields for these words, or to null while there is something to look at first.
export async function ownWords() {
  const text = $("#pasted").value;
  if (!text.trim() && state.evening.own_words) return {};
  clearTimeout(waiting);
  const read = latest.text === text && latest.column === column && latest.preview ? latest.preview : await preview();
  if (read) return read.cards ? { cards: text, column, lists: null } : { list_text: text, column };
  $("#pasted").focus();
  return null;
}
