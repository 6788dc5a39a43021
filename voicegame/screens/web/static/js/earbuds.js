// The key, spoken in the spymaster's own earbuds. A page can't tell those from a loudspeaker. So it plays a harmless
// sentence and asks, and it asks again after anything that may have moved the sound.

import { post, state, warn } from "./link.js";
import { $, all, say } from "./text.js";
import { wav } from "./wav.js";

// A phone pauses whatever is playing when its earbuds go. So something always plays, for long enough to count as media.
const SILENCE = URL.createObjectURL(wav(new Float32Array(8000 * 10), 8000));
const player = $("#earbuds audio");

let stage = "off"; // then "asking" and "trusted"
let latest = 0; // a step that is overtaken on its way stays silent

function show(next, focus) {
  stage = next;
  for (const part of all("#earbuds [data-stage]")) part.hidden = part.dataset.stage !== stage;
  if (focus) $(focus).focus();
}

function play(source) {
  if (player.src !== SILENCE) URL.revokeObjectURL(player.src);
  player.loop = source === SILENCE;
  player.src = source;
  player.play().catch((error) => error.name === "AbortError" || distrust()); // aborted: the next source took over
}

function hush() {
  latest += 1;
  if (stage !== "off") play(SILENCE);
}

async function speak(step) {
  hush();
  const own = latest;
  const response = await post("/seat/speak", { step });
  const sound = response && (await response.blob());
  if (sound && own === latest && stage !== "off") play(URL.createObjectURL(sound));
  return Boolean(sound);
}

function stop(focus) {
  latest += 1;
  show("off", focus);
  player.pause();
  player.removeAttribute("src"); // or a headset's Play button would go on with the key
  player.load();
}

function distrust() {
  if (stage === "off") return;
  stop($("#earbuds").contains(document.activeElement) && "#earbuds-test");
  warn(say("phone.earbuds_changed"));
}

async function test() {
  show("asking", "#earbuds-question");
  if (!(await speak(null))) stop("#earbuds-test");
}

$("#earbuds-test").onclick = $("#earbuds-again").onclick = test;
$("#earbuds-no").onclick = $("#earbuds-stop").onclick = () => stop("#earbuds-test");
$("#earbuds-yes").onclick = () => {
  hush();
  show("trusted", "#earbuds [data-step=key_next]");
};
for (const button of all("#earbuds [data-step]")) button.onclick = () => stage === "trusted" && speak(button.dataset.step);

player.onended = () => stage === "off" || play(SILENCE);
player.onpause = () => player.ended || !player.paused || distrust();
if (navigator.mediaDevices) navigator.mediaDevices.addEventListener("devicechange", distrust);
document.addEventListener("visibilitychange", distrust);
addEventListener("microphone", distrust); // opening it may send a phone's sound elsewhere
addEventListener("talk", hush);
addEventListener("state", () => state.seat || stage === "off" || stop());
show("off");
