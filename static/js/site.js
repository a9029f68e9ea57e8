// @ts-nocheck
// What every page does. Each page also works without scripts.
import "./lib/taps.js";
import "./lib/typed.js";
import "./lib/zone.js";
import "./lib/offline.js";
import "./lib/install.js";

// Back to the answer to a post would show the browser's own error. This makes it fetch the screen instead.
if ("posted" in document.body.dataset) history.replaceState(null, "", document.querySelector("[name=next]").value);
