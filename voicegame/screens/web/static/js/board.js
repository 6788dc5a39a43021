// The grid, with row and column names and arrow-key movement.

import { fit, onLayout } from "./fit.js";
import { drawing, enlarge, isPicture } from "./pictures.js";
import { shape } from "./shapes.js";
import { draw, element, say, unseen } from "./text.js";

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

export class Board {
  constructor(node, choose = null) {
    this.node = node;
    this.choose = choose;
    this.cards = [];
    node.setAttribute("role", "grid");
    node.addEventListener("keydown", (event) => this.move(event));
    node.addEventListener("focusin", (event) => {
      for (const card of this.cards) card.tabIndex = card === event.target ? 0 : -1;
    });
    onLayout(node, () => this.fit());
  }

  // `key` adds what is not yet revealed. `playable` says which words a tap may choose. On any other picture it enlarges.
  show(state, { key = {}, playable = () => false, name = say("board") } = {}) {
    this.node.setAttribute("aria-label", name);
    this.columns = state.columns;
    this.mayChoose = (word) => Boolean(this.choose) && playable(word);
    const fresh = draw(this.node, [state.words, state.columns], () => this.rows(state.words));
    const changed = state.words.filter((word, index) => {
      const card = this.cards[index];
      const [found, secret] = [own(state.revealed, word), own(key, word)];
      const missed = found ? [] : state.sides.filter((side) => (state.missed[side] || []).includes(word));
      card.dataset.identity = found || secret || "";
      card.classList.toggle("turned", Boolean(found) && (card.classList.contains("turned") || !fresh));
      card.classList.toggle("found", Boolean(found));
      card.classList.toggle("covered", Boolean(found && secret));
      card.classList.toggle("asked", state.pending === word || state.options.includes(word));
      if (this.choose) card.setAttribute("aria-disabled", !playable(word) && !isPicture(word));
      const tags = [
        ...(found || secret ? [identityTag(found || secret, found && secret)] : []),
        ...missed.map((side) => missedTag(side, state.names[side])),
      ];
      return draw(card, [word, tags], () => [this.faces[index], ...tags.map(tag)]);
    });
    if (changed.length) this.fit();
  }

  rows(words) {
    this.faces = words.map((word) => (isPicture(word) ? drawing(word) : element("span", { class: word.includes(" ") ? "word phrase" : "word" }, word)));
    this.cards = words.map((word, index) =>
      element(this.choose || isPicture(word) ? "button" : "div", {
        class: isPicture(word) ? "card pictured" : "card",
        tabindex: index ? -1 : 0,
        onclick: () => (this.mayChoose(word) ? this.choose(word) : isPicture(word) && enlarge(word)),
      }),
    );
    const cells = this.cards.map((card) => element("div", { role: "gridcell" }, card));
    const row = (...children) => element("div", { role: "row" }, ...children);
    const { columns } = this;
    return [
      row(element("div", { role: "gridcell" }), upTo(columns).map((number) => header("column", number))),
      ...upTo(words.length / columns).map((number) => row(header("row", number), cells.slice((number - 1) * columns, number * columns))),
    ];
  }

  focus() {
    this.cards.find((card) => card.tabIndex === 0).focus();
  }

  move(event) {
    const index = this.cards.indexOf(event.target);
    const [column, last] = [index % this.columns, this.cards.length - 1];
    const next = {
      ArrowLeft: column > 0 ? index - 1 : index,
      ArrowRight: column < this.columns - 1 ? index + 1 : index,
      ArrowUp: index - this.columns,
      ArrowDown: index + this.columns,
      Home: event.ctrlKey ? 0 : index - column,
      End: event.ctrlKey ? last : index - column + this.columns - 1,
    }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    if (this.cards[next]) this.cards[next].focus();
  }

  fit() {
    if (!this.cards.length) return;
    this.node.style.setProperty("--card-height", `${this.cards[0].offsetHeight}px`);
    this.node.style.setProperty("--card-width", `${this.cards[0].offsetWidth}px`);
    fit([...this.node.querySelectorAll(".word, .tag")]);
  }
}

// A board word may be "constructor".
const own = (table, word) => (Object.keys(table).includes(word) ? table[word] : null);

function identityTag(identity, covered) {
  const name = say(`identity.${identity}`);
  return { identity, shown: covered ? say("covered") : name, spoken: covered ? `${say("covered")}, ${name}` : name };
}

function missedTag(giver, side) {
  return { identity: "bystander", shown: say("missed_short", { side }), spoken: say("missed", { side }), giver };
}

function tag({ identity, shown, spoken, giver }) {
  const text = element("span", { "aria-hidden": "true" }, shown);
  return element("span", { class: "tag", "data-missed": giver }, unseen(`, ${spoken}`), shape(identity), text);
}

function header(kind, number) {
  const digit = element("span", { "aria-hidden": "true" }, String(number));
  return element("div", { role: `${kind}header` }, digit, unseen(say(kind, { number })));
}
