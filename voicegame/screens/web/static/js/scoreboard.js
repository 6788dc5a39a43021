// The evening's score: the wins so far, how each game ended, and who is on which team.

import { state } from "./link.js";
import { agentOf, shape } from "./shapes.js";
import { $, all, draw, element, say, titled } from "./text.js";

const modeName = (mode) => titled(say(`mode.${mode}`));

export function showTotals() {
  const { teams, together } = state.evening.scoreboard;
  const total = (identity, name, count) =>
    element("span", { class: "total", "data-identity": identity }, shape(identity), element("span", {}, `${name} `), element("b", {}, `${count} `));
  for (const node of all(".totals")) {
    draw(node, [teams, together], () => [
      ...teams.map(({ side, name, wins }) => total(side || "bystander", titled(name), wins)),
      ...together.map(({ mode, won, lost }) => total("agent", modeName(mode), say("won_of", { won, games: won + lost }))),
    ]);
  }
}

export function showGames() {
  const { rows, best_scores: best } = state.evening.scoreboard;
  const game = ({ mode, winner, name, score }, index) => {
    const identity = winner === "nobody" ? "assassin" : agentOf(winner);
    return element(
      "li",
      {},
      element("span", {}, `${index + 1}. ${modeName(mode)} `),
      score === null ? null : element("small", {}, `${say("score", { number: score })} `),
      element("span", { class: "pick", "data-identity": identity }, shape(identity), titled(name) || say(winner === "nobody" ? "lost" : "won")),
    );
  };
  draw($("#games"), [rows, best], () => [
    ...(rows.length ? rows.map(game) : [element("li", {}, say("no_games"))]),
    best.length ? element("li", { class: "note" }, say("best_scores", { scores: best.join(", ") })) : null,
  ]);
}

// Until the first clue needs the room. The spymaster comes first.
export function showLineUp() {
  const teams = state.mode === "classic" ? state.evening.set_up.teams.filter(({ players }) => players.length) : [];
  const team = ({ side, players: [spymaster, ...others] }) =>
    element(
      "li",
      { "data-side": side },
      element("p", { class: "giver" }, shape(side), titled(state.names[side])),
      element("p", {}, `${say("spymaster")}: `, element("b", {}, spymaster)),
      element("p", {}, others.join(", ")),
    );
  $("#line-up").hidden = !teams.length || state.history.length > 0;
  draw($("#line-up ol"), [teams, state.names], () => teams.map(team));
}
