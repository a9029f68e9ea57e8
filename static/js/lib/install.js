// Offers, once, under a finished game, to put Strike on the home screen.
import { find, on, onPress } from "./dom.js";
import { read, write } from "./storage.js";

/** @type {(Event & { prompt(): void }) | undefined} */
let installer;
// Only iOS has this, and it has no prompt.
const needsSteps = "standalone" in navigator && !navigator.standalone;
let isOffered = false;

function offer() {
  const [ending, template] = [find("#ending"), find("#install-offer")];
  isOffered &&= Boolean(ending);
  if (!ending || !template || find("#install") || !(installer || needsSteps)) return;
  isOffered ||= !read("localStorage", "install-offered") && write("localStorage", "install-offered", true);
  if (!isOffered) return;
  ending.append(template.content.cloneNode(true));
  find(installer ? "#install button" : "#install [data-steps]").hidden = false;
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installer = /** @type {typeof installer} */ (event);
  offer();
});

onPress("[data-action=install]", () => {
  installer?.prompt();
  installer = undefined;
  find("#install").remove();
});

on("game:drawn", offer);
offer();
