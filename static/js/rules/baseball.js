// The rules of number baseball, as pure functions. static/rules_test.go holds them to internal/baseball.
// A move returns a new game, or throws a Refusal.

/**
 * @typedef {{ length: number, lowest: number }} Variant
 * @typedef {{ variant: Variant, secret: string, guesses: string[], gaveUp: boolean, memo: string[] }} Game
 */

const guessLimit = 100;

/** A Refusal's message is the code of the server's error. */
export class Refusal extends Error {}

/** @param {boolean} allowed @param {string} code */
function check(allowed, code) {
  if (!allowed) throw new Refusal(code);
}

/**
 * deal starts a game.
 * @param {Variant} variant
 * @param {(count: number) => number} below picks a whole number below a count.
 * @returns {Game}
 */
export function deal(variant, below) {
  const unused = [..."0123456789".slice(variant.lowest)];
  const secret = Array.from({ length: variant.length }, () => unused.splice(below(unused.length), 1)).join("");
  return { variant, secret, guesses: [], gaveUp: false, memo: Array(10).fill("") };
}

/** @param {string} secret @param {string} code */
export function judge(secret, code) {
  const strikes = [...code].filter((digit, place) => secret[place] === digit).length;
  return { strikes, balls: [...code].filter((digit) => secret.includes(digit)).length - strikes };
}

/** @param {Game} game */
export function state({ secret, guesses, gaveUp }) {
  if (guesses.at(-1) === secret) return "won";
  if (gaveUp) return "gave-up";
  return guesses.length < guessLimit ? "playing" : "out-of-guesses";
}

/** guess takes a code as it was typed. Spaces are ignored, and full-width digits count. @param {Game} game @param {string} typed */
export function guess(game, typed) {
  const code = typed.replace(/\s/g, "").replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  check(/^\d*$/.test(code), "not-digit");
  check(code.length === game.variant.length, "length");
  check(new Set(code).size === code.length, "duplicate");
  check(game.variant.lowest === 0 || !code.includes("0"), "zero");
  check(state(game) === "playing", "over");
  check(!game.guesses.includes(code), "repeat");
  return { ...game, guesses: [...game.guesses, code] };
}

/** @param {Game} game */
export function giveUp(game) {
  check(state(game) === "playing", "over");
  return { ...game, gaveUp: true };
}

/** note marks a digit as "out", "in" or at a place, or clears the mark if it is there already. @param {Game} game @param {number} digit @param {string} mark */
export function note(game, digit, mark) {
  const marks = ["out", "in", ..."1234".slice(0, game.variant.length)];
  check(digit >= game.variant.lowest && digit <= 9 && marks.includes(mark), "mark");
  return { ...game, memo: game.memo.map((old, i) => (i !== digit ? old : old === mark ? "" : mark)) };
}
