// Each identity has the shape that it has in the terminal and on paper, so that colour is never the only sign.

const SVG = "http://www.w3.org/2000/svg";
const PATHS = {
  red: "M12 0 24 12 12 24 0 12z",
  blue: "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22z",
  agent: "M12 2 23 21H1z",
  bystander: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm0 3a7 7 0 1 1 0 14 7 7 0 0 1 0-14z",
  assassin: "m5.5 1 6.5 6.5L18.5 1 23 5.5 16.5 12l6.5 6.5-4.5 4.5-6.5-6.5L5.5 23 1 18.5 7.5 12 1 5.5z",
  turns: "M4 1h16v5l-6 6 6 6v5H4v-5l6-6-6-6z",
};

export function shape(name) {
  const svg = document.createElementNS(SVG, "svg");
  const path = document.createElementNS(SVG, "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}

export const agentOf = (side) => (side === "red" || side === "blue" ? side : "agent");
export const otherSide = { red: "blue", blue: "red", a: "b", b: "a" };
