// The rules of bowling and the drawing of a sheet. A sheet's page fetches them once it is usable: see lib/local-scoring.js.
export { cardAfter, tryMove } from "./lib/sheet-moves.js";
export { drawSheet } from "./lib/sheet-view.js";
export { frameAt, isFilled, rackAt, standing, up } from "./rules/bowling.js";
