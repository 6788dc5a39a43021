// What a browser remembers. One that forbids storage still plays, until the page is closed.

function memory(storage) {
  const unstored = {};
  const kept = (name) => {
    try {
      return window[storage].getItem(name) || unstored[name] || "";
    } catch {
      return unstored[name] || "";
    }
  };
  const keep = (name, value) => {
    try {
      window[storage].setItem(name, value);
    } catch {
      unstored[name] = value;
    }
  };
  return [kept, keep];
}

export const [kept, keep] = memory("localStorage");
export const [keptInTab, keepInTab] = memory("sessionStorage");

// To a browser, the game's HTTP and HTTPS addresses are two sites. So the link between them carries what was kept.
const CARRIED = ["code", "device", "theme", "print"];
const CARRIED_IN_TAB = ["token", "concealed"];

export const carrying = () =>
  `#!${new URLSearchParams([...CARRIED.map((name) => [name, kept(name)]), ...CARRIED_IN_TAB.map((name) => [name, keptInTab(name)])])}`;

if (location.hash.startsWith("#!")) {
  for (const [name, value] of new URLSearchParams(location.hash.slice(2))) {
    if (value && CARRIED.includes(name)) keep(name, value);
    if (value && CARRIED_IN_TAB.includes(name)) keepInTab(name, value);
  }
  history.replaceState(null, "", location.pathname);
}
