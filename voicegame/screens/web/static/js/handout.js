// The ways in which the spymasters can get the key.

import { offer } from "./ask.js";
import { state, tap } from "./link.js";
import { element, say } from "./text.js";

export const WAYS = ["phones", "screen", "paper", "earphone"];

// The printer and the earphone are for those who sit at the game's own computer.
export const isOffered = (way) => state.local || way === "phones" || way === "screen";

export function askToOpenNetwork() {
  offer(say("ask_network"), { note: say("key_phones_help"), choices: [[say("let_phones_in"), "use_phones"]] });
}

export function downloadSheet() {
  element("a", { href: "/sheet.pdf", download: "" }).click();
}

export function offerKey() {
  const acts = {
    phones: state.link ? "invite" : askToOpenNetwork,
    screen: "invite",
    paper: async (seen) => (await tap("use_paper", { seen })) && downloadSheet(),
    earphone: "use_earphone",
  };
  offer(say("ask_key"), {
    choices: WAYS.filter(isOffered).map((way) => [say(`key_${way}`), acts[way]]),
    asides: state.claimed.map((side) => [say("invite_again", { side: state.names[side] }), "invite", { side }]),
  });
}
