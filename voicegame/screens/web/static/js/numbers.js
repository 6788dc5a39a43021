// The keypad for a clue's number.

import { element, say } from "./text.js";

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "unlimited"];

export const numberKeys = () =>
  NUMBERS.map((value) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "number", value, required: "" }),
      element("span", { class: "button" }, value === "unlimited" ? say("unlimited") : String(value)),
    ),
  );

export const asNumber = (value) => (value === "unlimited" ? value : Number(value));
