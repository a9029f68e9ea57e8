// What every page does. Each page also works without scripts.
import "./taps.js";
import "./typed.js";
import "./zone.js";
import "./offline.js";
