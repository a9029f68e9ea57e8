// What every page does. Each page also works without scripts.
import "./lib/taps.js";
import "./lib/typed.js";
import "./lib/zone.js";
import "./lib/offline.js";
