// What a spymaster has entered and the game has not taken yet. It outlives a reload, and ends with the seat.

import { token } from "./seat.js";
import { keepInTab, keptInTab } from "./storage.js";

export const OVERDUE_MS = 1500; // then the page says that it is not sent

export function unsent(name, nothing) {
  const read = () => {
    const [owner, value] = JSON.parse(keptInTab(name) || "[]");
    return owner === token() ? value : JSON.parse(JSON.stringify(nothing));
  };
  return [read, (value) => keepInTab(name, JSON.stringify([token(), value]))];
}
