// The start screen's questions, and how they follow from one another. Inputs are named as the set-up's fields are.

import { check, chosen, flag, fold, group, inputs, line, offerOnly, option, worded } from "./fields.js";
import { isOffered, WAYS } from "./handout.js";
import { state } from "./link.js";
import { ownWordsField } from "./own_words.js";
import { shape } from "./shapes.js";
import { $, element, say } from "./text.js";

const OWN = "own";
const CARD_KINDS = ["words", "pictures", "own_pictures"];
const COLOURS = ["red", "blue"];
const KINDS = ["compounds", "names", "acronyms", "homophones"];
const MODE_FOR = { four: "classic", three: "classic", two: "duet", one: "coop" };
const SEATS = {
  classic: ["red spymaster", "red guesser", "blue spymaster", "blue guesser"],
  coop: ["spymaster", "guesser"],
  duet: ["partner"],
};
const SEATS_BESIDE_ONE = { classic: ["red spymaster", "blue spymaster", "blue guesser"], coop: ["spymaster"], duet: ["partner"] };

export function buildForm() {
  const { languages, lists, levels, listens } = state.evening.choices;
  const each = (name, values, prefix, more = () => {}) =>
    values.map((value) => option(name, value, prefix + String(value).replace(" ", "_"), more(value)));
  const isStandard = ({ id, language }) => id === language;
  const listName = (list) => {
    const label = `choice.list.${isStandard(list) ? "standard" : list.id}`;
    return say(label) ? label : element("span", {}, list.name);
  };
  const team = (side) =>
    element(
      "section",
      { class: "team", "data-side": side, role: "group", "aria-labelledby": `${side}-team` },
      element("h3", { class: "giver", id: `${side}-team` }, shape(side), worded("span", `team_${side}`)),
      line(`${side}-name`, "team_name"),
      line(`${side}-spymaster`, "spymaster"),
      line(`${side}-players`, "other_players", { maxlength: 600 }),
    );
  return [
    group("who", "who_plays", each("who", Object.keys(MODE_FOR), "who_", (who) => ({ hint: `who_${who}_hint` }))),
    group("mode", "mode", each("mode", Object.keys(SEATS), "mode.", (mode) => ({ hint: `${mode}_hint` }))),
    group("card_kind", "card_kind", each("card_kind", CARD_KINDS, "card_kind_")),
    group("language", "language", languages.map(({ id, name }) => option("language", id, element("span", { lang: id }, name)))),
    group(
      "lists",
      "words",
      [...lists.filter(isStandard), ...lists.filter((list) => !isStandard(list) && list.id !== OWN)].map((list) => option("lists", list.id, listName(list))),
      option("lists", OWN, "own_words"),
      flag("mix", "mix_lists"),
      ownWordsField(),
    ),
    group("key", "get_key", each("key", WAYS, "key_")),
    fold("teams", "teams", element("div", { id: "two-teams" }, COLOURS.map(team)), line("players", "players", { maxlength: 600 })),
    fold(
      "computer",
      "computer",
      group("seats", "computer_seats", each("seats", Object.values(SEATS).flat(), "seat_", () => ({ type: "checkbox" }))),
      group("level", "level", each("level", levels, "choice.level.")),
    ),
    fold(
      "rules",
      "house_rules",
      KINDS.map((kind) => group(kind, `choice.kind.${kind}`, each(kind, ["allow", "ask", "forbid"], "stance_"))),
      group("duet_turns", "duet_turns", [9, 10, 11].map((turns) => option("duet_turns", turns, element("span", {}, String(turns))))),
    ),
    fold(
      "timer",
      "timer",
      element(
        "div",
        { class: "buttons" },
        line("timer_seconds", "timer_seconds", { type: "number", min: 1, max: 24 * 3600, required: "" }),
        flag("timer_every_turn", "timer_every_turn"),
        flag("timer_forfeits", "timer_forfeits"),
      ),
    ),
    fold("listening", "listening", group("listen", "listen", each("listen", listens, "choice.listen.")), line("wake_word", "wake_word")),
  ];
}

export function fillForm(form, shown) {
  const { mode, seats, house_rules: rules } = shown;
  const type = (name, text) => (inputs(form, name)[0].value = text);
  const isSeated = (seat) => seats.some((held) => held === seat || (mode === "classic" && seat.endsWith(` ${held}`)));
  const held = SEATS[mode].filter(isSeated);
  const alone = mode === "classic" ? held.length >= 3 : held.length > 0;
  check(form, "who", [alone ? "one" : mode !== "classic" ? "two" : shown.three_players ? "three" : "four"]);
  check(form, "seats", held);
  check(form, "mix", shown.lists.length > 1 ? ["on"] : []);
  for (const input of inputs(form, "lists")) input.type = shown.lists.length > 1 ? "checkbox" : "radio";
  check(form, "lists", shown.lists);
  check(form, "key", [shown.key === "ask" ? "phones" : shown.key]);
  for (const name of ["mode", "card_kind", "language", "level", "listen"]) check(form, name, [shown[name]]);
  for (const name of [...KINDS, "duet_turns"]) check(form, name, [rules[name]]);
  check(form, "timer_forfeits", rules.timer_forfeits ? ["on"] : []);
  check(form, "timer_every_turn", shown.timer_every_turn ? ["on"] : []);
  for (const { side, name, players } of shown.teams) {
    type(`${side}-name`, name);
    type(`${side}-spymaster`, players[0] || "");
    type(`${side}-players`, players.slice(1).join(", "));
  }
  type("players", shown.players.join(", "));
  type("timer_seconds", shown.timer_seconds);
  type("wake_word", shown.wake_word);
  adjustForm(form);
}

// `changed` names the input that somebody has just changed, if any.
export function adjustForm(form, changed) {
  const one = (name) => chosen(form, name)[0];
  const { lists, computer_languages: spoken } = state.evening.choices;
  const language = one("language");
  const computerPlays = spoken.includes(language) && one("card_kind") !== "own_pictures";
  if (!computerPlays && one("who") === "one") check(form, "who", ["two"]);
  offerOnly(form, "who", (who) => who !== "one" || computerPlays);
  if (changed === "who") check(form, "mode", [MODE_FOR[one("who")]]);
  // Duet has no pictures, so whichever was not just chosen gives way.
  if (one("mode") === "duet" && one("card_kind") !== "words") {
    if (changed === "card_kind" || changed === "who") check(form, "mode", ["coop"]);
    else check(form, "card_kind", ["words"]);
  }
  const mode = one("mode");
  if (changed === "who" || changed === "mode") check(form, "seats", one("who") === "one" ? SEATS_BESIDE_ONE[mode] : []);
  if (changed === "mode" && mode === "classic" && one("who") === "two") check(form, "who", ["four"]);
  offerOnly(form, "seats", (seat) => computerPlays && SEATS[mode].includes(seat));

  offerOnly(form, "key", (way) => isOffered(way) || way === one("key"));

  const offered = [OWN, ...lists.filter((list) => list.language === language).map(({ id }) => id)];
  const kept = chosen(form, "lists");
  for (const input of inputs(form, "lists")) input.type = one("mix") ? "checkbox" : "radio";
  offerOnly(form, "lists", (id) => offered.includes(id) || (changed !== "language" && kept.includes(id)));
  if (!one("lists")) check(form, "lists", [language]);

  $("#lists-field").hidden = one("card_kind") !== "words";
  $("#own-words").hidden = !chosen(form, "lists").includes(OWN);
  $("#computer-fold").hidden = !computerPlays;
  $("#key-field").hidden = mode === "coop" && chosen(form, "seats").includes("spymaster");
  $("#key-help").hidden = $("#key-field").hidden;
  $("#two-teams").hidden = mode !== "classic";
  $("#duet_turns-field").hidden = mode !== "duet";
  inputs(form, "players")[0].parentNode.hidden = mode === "classic";
  $("#key-help").dataset.label = `key_${one("key")}_help`;
  $("#key-help").textContent = say($("#key-help").dataset.label);
}

export function readForm(form) {
  const one = (name) => chosen(form, name)[0];
  const text = (name) => inputs(form, name)[0].value.trim();
  const names = (...fields) => fields.map(text).join().split(/[,;]/).map((name) => name.trim()).filter(Boolean);
  return {
    ...Object.fromEntries(["mode", "card_kind", "language", "key", "level", "listen"].map((name) => [name, one(name)])),
    lists: chosen(form, "lists"),
    seats: chosen(form, "seats"),
    three_players: one("who") === "three",
    players: names("players"),
    teams: COLOURS.map((side) => ({ side, name: text(`${side}-name`), players: names(`${side}-spymaster`, `${side}-players`) })),
    wake_word: text("wake_word"),
    timer_seconds: Number(text("timer_seconds")),
    timer_every_turn: Boolean(one("timer_every_turn")),
    house_rules: {
      ...Object.fromEntries(KINDS.map((kind) => [kind, one(kind)])),
      duet_turns: Number(one("duet_turns")),
      timer_forfeits: Boolean(one("timer_forfeits")),
    },
  };
}
