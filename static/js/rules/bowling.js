// The rules of ten-pin bowling, as pure functions. static/rules_test.go holds them to internal/bowling,
// whose Model gives the data. A move returns a new card, or throws a Refusal.

/**
 * @typedef {{ pins: number, foul?: boolean, split?: boolean, leave?: number[] }} Ball
 * @typedef {Ball[]} Frame
 * @typedef {{ standing: number, fresh: boolean, candidates: number[] }} Rack The pins that a ball is bowled at.
 * @typedef {{ bowler: number, frame: number, ball: number }} Box
 * @typedef {"standard" | "current-frame" | "no-tap"} Scoring
 * @typedef {"bowling" | "skipped" | "withdrawn" | "waiting"} Presence
 * @typedef {{ name: string, average: number | null, flat: number }} Profile
 * @typedef {{ basis: number, percent: number }} Formula
 * @typedef {{ profile: Profile, presence: Presence, frames: Frame[], restated: number | null,
 *   earlier: (number | null)[], summedPins: number, summedGames: number }} Bowler
 * @typedef {{ bowler: number } & ({ kind: "frame", index: number, frame: Frame } | { kind: "added" | "moved" }
 *   | { kind: "changed", profile: Profile, presence: Presence })} Change What to put back, to undo a move out of turn order.
 * @typedef {Formula & { scoring: Scoring, summed: number, bowlers: Bowler[], amendments: (Change & { balls: number })[] }} Sheet
 * @typedef {{ sheet: Sheet, date: string, previous: Card | null }} Card
 * @typedef {{ kind: "ball", key?: string, standing?: number[], box?: Box } | { kind: "undo" | "restart" | "end" }
 *   | { kind: "add", profile: Profile, waits: boolean, formula: Formula }
 *   | { kind: "edit", bowler: number, profile: Profile, formula: Formula }
 *   | { kind: "presence", bowler: number, presence: Presence } | { kind: "move-up", bowler: number }
 *   | { kind: "replace", card: Card }} Move
 */

export const maxBowlers = 8;
const allPins = 10;
const maxAmendments = 48;
const maxListed = 9;

/** A Refusal's message is the code of the server's error. */
export class Refusal extends Error {}

/** @type {(allowed: unknown, code: string) => asserts allowed} */
const check = (allowed, code) => {
  if (!allowed) throw new Refusal(code);
};

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @type {<T>(list: T[], index: number, item: T) => T[]} */
const replaced = (list, index, item) => list.map((old, i) => (i === index ? item : old));

// Frames

/** @param {number[]} leave */
export function isSplit(leave) {
  const columns = new Set(leave.map((pin) => [3, 2, 4, 1, 3, 5, 0, 2, 4, 6][pin - 1]));
  const hasEmptyColumn = Math.max(...columns) - Math.min(...columns) >= columns.size;
  // Two pins side by side, with the pin ahead of them down.
  const hasExposedPair = [2, 4, 5, 7, 8, 9].some(
    (left, i) => !leave.includes(i + 1) && leave.includes(left) && leave.includes(left + 1),
  );
  return !leave.includes(1) && (hasEmptyColumn || hasExposedPair);
}

/** @param {Frame} frame @param {number} index @returns {Rack} */
export function rackAt(frame, index) {
  const fresh = { standing: allPins, fresh: true, candidates: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] };
  let rack = fresh;
  for (const { pins, leave } of frame.slice(0, index)) {
    rack =
      pins === rack.standing
        ? fresh
        : { standing: rack.standing - pins, fresh: false, candidates: leave ?? rack.candidates };
  }
  return rack;
}

/** @param {Frame} frame */
export function marks(frame) {
  return frame.map(({ pins, foul }, i) => {
    const rack = rackAt(frame, i);
    if (foul) return "F";
    if (pins === rack.standing) return rack.fresh ? "X" : "/";
    return "-123456789"[pins];
  });
}

/** @param {Scoring} scoring @param {number} index */
export const boxes = (scoring, index) => (index === 9 && scoring !== "current-frame" ? 3 : 2);

/** isMark reports whether a frame is a strike or a spare. @param {Frame} frame */
const isMark = ([first, second]) => first?.pins === allPins || first?.pins + second?.pins === allPins;

/** @param {Scoring} scoring @param {Frame} frame @param {number} index */
function isFull(scoring, frame, index) {
  if (!isMark(frame)) return frame.length === 2;
  return boxes(scoring, index) === 2 || frame.length === 3;
}

/** @param {Rack} rack @param {{ key?: string, standing?: number[] }} entered @returns {Ball} */
function readBall(rack, { key = "", standing }) {
  if (standing) {
    check(standing.length <= rack.standing, "leave");
    return { pins: rack.standing - standing.length, ...(standing.length > 0 && { leave: standing }) };
  }
  if (key === "F") return { pins: 0, foul: true };
  check(/^(\d|10|X|-)$/.test(key) || (key === "/" && !rack.fresh), "pins");
  return { pins: { X: allPins, "/": rack.standing, "-": 0 }[key] ?? Number(key) };
}

/** @param {Rack} rack @param {Ball} ball */
const leaveFits = (rack, { pins, leave }) =>
  !leave || (leave.length === rack.standing - pins && leave.every((pin) => rack.candidates.includes(pin)));

/** @param {Scoring} scoring @param {Frame} frame @param {Ball} ball @returns {Frame} */
function withBall(scoring, frame, ball) {
  const rack = rackAt(frame, frame.length);
  const { pins, foul, leave } = ball;
  check(pins <= rack.standing, "too-many-pins");
  check(leaveFits(rack, ball), "leave");
  if (scoring === "no-tap" && rack.fresh && pins === allPins - 1) return [...frame, { pins: allPins }];
  if (pins === 0) return [...frame, foul ? { pins, foul } : { pins }];
  const split = rack.fresh && (leave ? isSplit(leave) : ball.split);
  return [...frame, { pins, ...(split && { split }), ...(leave && { leave }) }];
}

/**
 * corrected keeps the frame's later balls for as long as they are possible, and mean what they did.
 * @param {Scoring} scoring @param {Frame} frame @param {Box} box @param {Ball} ball
 */
function corrected(scoring, frame, box, ball) {
  const old = frame[box.ball];
  if (ball.pins === old.pins && !ball.foul && !ball.leave && !old.foul) return frame;
  let kept = withBall(scoring, frame.slice(0, box.ball), ball);
  for (const later of frame.slice(box.ball + 1)) {
    const [was, now] = [rackAt(frame, kept.length), rackAt(kept, kept.length)];
    if (isFull(scoring, kept, box.frame) || later.pins > now.standing) break;
    const longer = withBall(scoring, kept, leaveFits(now, later) ? later : { pins: later.pins });
    const isOrWasMark = marks(longer)[kept.length] === "X" || later.pins === was.standing;
    if (now.fresh !== was.fresh && isOrWasMark) break;
    kept = longer;
  }
  return kept;
}

// A bowler's game

/** totals lists the running totals that are known. @param {Scoring} scoring @param {Frame[]} frames */
export function totals(scoring, frames) {
  const known = [0];
  for (const [index, frame] of frames.entries()) {
    // No bonus skips a ball that a correction has left missing.
    const gap = frames.findIndex((later, i) => i >= index && !isFull(scoring, later, i));
    const balls = frames
      .slice(index, gap < 0 ? undefined : gap + 1)
      .flat()
      .map(({ pins }) => pins);
    const counted = isMark(frame) ? 3 : 2;
    let points = sum(balls.slice(0, counted));
    if (scoring === "current-frame" && isMark(frame)) points = balls[0] === allPins ? 3 * allPins : allPins + balls[0];
    else if (balls.length < counted) break;
    known.push(known[index] + points);
  }
  return known.slice(1);
}

/** @param {Sheet} sheet @param {Bowler} bowler */
const ballsTotal = ({ scoring }, { frames }) => totals(scoring, frames).pop() ?? 0;

/** bestPossible is the final score if every ball to come clears its rack. @param {Sheet} sheet @param {Bowler} bowler */
export function bestPossible(sheet, bowler) {
  const frames = bowler.frames.map((frame, index) => {
    const best = [...frame];
    while (!isFull(sheet.scoring, best, index)) best.push({ pins: rackAt(best, best.length).standing });
    return best;
  });
  return ballsTotal(sheet, { ...bowler, frames });
}

/** @param {Sheet} sheet @param {Bowler} bowler */
export const hasFinished = ({ scoring }, { frames }) => frames.every((frame, i) => isFull(scoring, frame, i));

/** @param {Bowler} bowler */
export const hasStarted = ({ frames }) => frames[0].length > 0;

/** @param {Bowler} bowler */
const inGame = ({ presence }) => presence === "bowling" || presence === "skipped";

/** counts reports whether a bowler's game is part of the result. @param {Sheet} sheet @param {Bowler} bowler */
export const counts = (sheet, bowler) => inGame(bowler) || hasFinished(sheet, bowler);

/** feat is the best one that stands, with the strikes that the game ends in. @param {Sheet} sheet @param {Bowler} bowler */
export function feat(sheet, bowler) {
  if (isRestated(sheet, bowler)) return { name: "", strikes: 0 };
  const all = bowler.frames.flatMap(marks).join("");
  const strikes = all.length - all.replace(/X+$/, "").length;
  if (hasFinished(sheet, bowler) && bowler.frames.every(isMark))
    return { name: ballsTotal(sheet, bowler) === 300 ? "perfect" : "clean", strikes };
  return { name: ["", "", "double", "turkey", "streak"][Math.min(strikes, 4)], strikes };
}

// Turns

/** up is the box that the next ball goes in, unless the game is over. @param {Sheet} sheet @returns {Box | undefined} */
export function up({ scoring, bowlers }) {
  for (const presence of ["bowling", "skipped"]) {
    for (let frame = 0; frame < 10; frame++) {
      const bowler = bowlers.findIndex((b) => b.presence === presence && !isFull(scoring, b.frames[frame], frame));
      if (bowler >= 0) return { bowler, frame, ball: bowlers[bowler].frames[frame].length };
    }
  }
}

/** latest is the filled box that comes last in turn order. @param {Sheet} sheet @returns {Box | undefined} */
export function latest({ bowlers }) {
  for (let frame = 9; frame >= 0; frame--) {
    const bowler = bowlers.map(({ frames }) => frames[frame].length > 0).lastIndexOf(true);
    if (bowler >= 0) return { bowler, frame, ball: bowlers[bowler].frames[frame].length - 1 };
  }
}

/** @param {Sheet} sheet @param {Box} box */
export const frameAt = (sheet, box) => sheet.bowlers[box.bowler].frames[box.frame];

/** @param {Sheet} sheet @param {Box} box */
export const isFilled = (sheet, box) => Boolean(sheet.bowlers[box.bowler]?.frames[box.frame]?.[box.ball]);

/** @param {Sheet} sheet @param {Box} box */
function isOutOfTurn(sheet, box) {
  const last = latest(sheet);
  return Boolean(last && (box.frame - last.frame || box.bowler - last.bowler) < 0);
}

/** hasGap reports whether the next ball is one that a correction left missing. @param {Sheet} sheet */
export function hasGap(sheet) {
  const [box, last] = [up(sheet), sheet.amendments.at(-1)];
  if (!box || !last || !isOutOfTurn(sheet, box)) return false;
  const isCorrected =
    last.kind === "frame" && last.bowler === box.bowler && last.index === box.frame && last.frame.length >= box.ball;
  return isCorrected || sheet.bowlers[box.bowler].frames.slice(box.frame + 1).flat().length > 0;
}

/** awaited lists those who keep a game from ending that somebody else has finished. @param {Sheet} sheet */
export function awaited(sheet) {
  const unfinished = sheet.bowlers.filter((bowler) => !hasFinished(sheet, bowler));
  return unfinished.length < sheet.bowlers.length ? unfinished.filter(inGame) : [];
}

// Results

/** @param {Sheet} sheet */
export const gameNumber = (sheet) => sheet.summed + sheet.bowlers[0].earlier.length + 1;

/** @param {Sheet} sheet @param {Bowler} bowler */
const score = (sheet, bowler) => bowler.restated ?? ballsTotal(sheet, bowler);

/** @param {Sheet} sheet @param {Bowler} bowler */
export const isRestated = (sheet, bowler) => score(sheet, bowler) !== ballsTotal(sheet, bowler);

/** @param {Sheet} sheet @param {Bowler} bowler */
const result = (sheet, bowler) => (hasFinished(sheet, bowler) ? score(sheet, bowler) : null);

/** @param {Formula} formula @param {Profile} profile */
const handicapOf = ({ basis, percent }, { average, flat }) =>
  flat + (average === null ? 0 : Math.floor((Math.max(0, basis - average) * percent) / 100));

/** @param {Sheet} sheet @param {Bowler} bowler @param {(number | null)[]} results */
function addUp(sheet, bowler, results) {
  const scores = results.filter((pins) => pins !== null);
  const [scratch, games] = [bowler.summedPins + sum(scores), bowler.summedGames + scores.length];
  const handicap = games * handicapOf(sheet, bowler.profile);
  return { scratch, games, handicap, total: scratch + handicap };
}

/** standing is a bowler's totals. This game is part of the series from their first ball. @param {Sheet} sheet @param {Bowler} bowler */
export function standing(sheet, bowler) {
  const [scratch, handicap] = [score(sheet, bowler), handicapOf(sheet, bowler.profile)];
  const series = addUp(sheet, bowler, [
    ...bowler.earlier,
    hasStarted(bowler) && counts(sheet, bowler) ? scratch : null,
  ]);
  return { scratch, handicap, total: scratch + handicap, series };
}

/** leaders names those with the highest total in this game. @param {Sheet} sheet */
export function leaders(sheet) {
  const counted = sheet.bowlers.filter((bowler) => counts(sheet, bowler));
  const total = Math.max(...counted.map((bowler) => standing(sheet, bowler).total));
  return { total, names: counted.filter((b) => standing(sheet, b).total === total).map((b) => b.profile.name) };
}

/** series has a row for each bowler, with the games that everyone has finished. @param {Sheet} sheet */
export function series(sheet) {
  const rows = sheet.bowlers.map((bowler) => {
    const results = up(sheet) ? bowler.earlier : [...bowler.earlier, result(sheet, bowler)];
    return { name: bowler.profile.name, summedPins: bowler.summedPins, results, ...addUp(sheet, bowler, results) };
  });
  const best = Math.max(...rows.map(({ total }) => total));
  return rows.map((row) => ({ ...row, leads: best > 0 && row.total === best }));
}

// Moves

/** @returns {Frame[]} */
const emptyFrames = () => Array.from({ length: 10 }, () => []);

/** @param {Sheet} sheet */
const ballCount = (sheet) => sheet.bowlers.flatMap(({ frames }) => frames.flat()).length;

/** @param {Sheet} sheet @param {number} i @param {Partial<Bowler>} changes @returns {Sheet} */
const withBowler = (sheet, i, changes) => ({
  ...sheet,
  bowlers: replaced(sheet.bowlers, i, { ...sheet.bowlers[i], ...changes }),
});

/** @param {Sheet} sheet @param {number} bowler @param {number} index @param {Frame} frame */
const withFrame = (sheet, bowler, index, frame) =>
  withBowler(sheet, bowler, { frames: replaced(sheet.bowlers[bowler].frames, index, frame), restated: null });

/** @param {Sheet} sheet @param {Change} change @returns {Sheet} */
const remember = (sheet, change) => ({
  ...sheet,
  amendments: [...sheet.amendments, { ...change, balls: ballCount(sheet) }].slice(-maxAmendments),
});

/** @param {Sheet} sheet @param {Box} box @param {Frame} frame */
const amend = (sheet, box, frame) =>
  remember(withFrame(sheet, box.bowler, box.frame, frame), {
    kind: "frame",
    bowler: box.bowler,
    index: box.frame,
    frame: frameAt(sheet, box),
  });

/** @param {Sheet} sheet @param {{ key?: string, standing?: number[] }} entered */
function roll(sheet, entered) {
  const box = up(sheet);
  check(box, "finished");
  const before = frameAt(sheet, box);
  const frame = withBall(sheet.scoring, before, readBall(rackAt(before, box.ball), entered));
  return isOutOfTurn(sheet, box) ? amend(sheet, box, frame) : withFrame(sheet, box.bowler, box.frame, frame);
}

/** @param {Sheet} sheet @param {Box} box @param {{ key?: string, standing?: number[] }} entered */
function correct(sheet, box, entered) {
  check(isFilled(sheet, box), "no-such-ball");
  const before = frameAt(sheet, box);
  const frame = corrected(sheet.scoring, before, box, readBall(rackAt(before, box.ball), entered));
  return JSON.stringify(frame) === JSON.stringify(before) ? sheet : amend(sheet, box, frame);
}

/** @param {Sheet} sheet @param {number} i @returns {Sheet} */
function swapped(sheet, i) {
  const { bowlers } = sheet;
  return { ...sheet, bowlers: replaced(replaced(bowlers, i - 1, bowlers[i]), i, bowlers[i - 1]) };
}

/** undo takes back the last amendment if no ordinary ball has followed it, and else the latest ball. @param {Sheet} sheet */
function undo(sheet) {
  const last = sheet.amendments.at(-1);
  if (!last || last.balls < ballCount(sheet)) {
    const box = latest(sheet);
    return box && withFrame(sheet, box.bowler, box.frame, frameAt(sheet, box).slice(0, box.ball));
  }
  const rest = { ...sheet, amendments: sheet.amendments.slice(0, -1) };
  if (last.kind === "frame") return withFrame(rest, last.bowler, last.index, last.frame);
  if (last.kind === "changed") return withBowler(rest, last.bowler, { profile: last.profile, presence: last.presence });
  return last.kind === "moved" ? swapped(rest, last.bowler) : { ...rest, bowlers: rest.bowlers.slice(0, -1) };
}

/** restart adds a finished game to the series, and drops an unfinished one. @param {Sheet} sheet @returns {Sheet} */
function restart(sheet) {
  const isOver = !up(sheet);
  const sums = isOver && sheet.bowlers[0].earlier.length === maxListed;
  const bowlers = sheet.bowlers.map((bowler) => {
    const earlier = isOver ? [...bowler.earlier, result(sheet, bowler)] : bowler.earlier;
    const { scratch: summedPins, games: summedGames } = addUp(sheet, bowler, sums ? earlier.splice(0, 1) : []);
    /** @type {Presence} */
    const presence = bowler.presence === "withdrawn" ? "withdrawn" : "bowling";
    return { ...bowler, presence, frames: emptyFrames(), restated: null, earlier, summedPins, summedGames };
  });
  return { ...sheet, bowlers, summed: sheet.summed + Number(sums), amendments: [] };
}

/** @param {Sheet} sheet @param {string} name @param {number} except */
function checkUnique(sheet, name, except) {
  const keyOf = (/** @type {string} */ text) => text.normalize("NFKC").toUpperCase().toLowerCase();
  check(!sheet.bowlers.some((b, i) => i !== except && keyOf(b.profile.name) === keyOf(name)), "duplicate-name");
}

/** join adds a bowler, with no way to undo that. @param {Sheet} sheet @param {Profile} profile @returns {Sheet} */
export function join(sheet, profile) {
  check(sheet.bowlers.length < maxBowlers, "bowlers");
  checkUnique(sheet, profile.name, -1);
  const earlier = sheet.bowlers[0]?.earlier.map(() => null) ?? [];
  /** @type {Bowler} */
  const bowler = {
    profile,
    presence: "bowling",
    frames: emptyFrames(),
    restated: null,
    earlier,
    summedPins: 0,
    summedGames: 0,
  };
  return { ...sheet, bowlers: [...sheet.bowlers, bowler] };
}

/** newSheet needs a bowler before it can be played. @param {Scoring} scoring @param {Formula} formula @returns {Sheet} */
export const newSheet = (scoring, formula) => ({ scoring, ...formula, summed: 0, bowlers: [], amendments: [] });

/** @param {Sheet} sheet @param {number} i @param {{ profile?: Profile, presence?: Presence }} changes */
function change(sheet, i, changes) {
  const { profile, presence } = sheet.bowlers[i];
  const now = { profile, presence, ...changes };
  const sameProfile =
    now.profile.name === profile.name && now.profile.average === profile.average && now.profile.flat === profile.flat;
  if (sameProfile && now.presence === presence) return sheet;
  return remember(withBowler(sheet, i, now), { kind: "changed", bowler: i, profile, presence });
}

/** @param {Sheet} sheet @param {number} i @param {Presence} presence */
function setPresence(sheet, i, presence) {
  const bowler = sheet.bowlers[i];
  const hasMissedIt = presence === "bowling" && bowler.presence === "withdrawn" && !up(sheet) && !hasStarted(bowler);
  const changed = change(sheet, i, { presence: hasMissedIt ? "waiting" : presence });
  check(changed.bowlers.some(inGame), "last-bowler");
  return changed;
}

/** end finishes the game without those who are awaited. The skipped have left, and the others bowl the next. @param {Sheet} before */
function end(before) {
  let sheet = before;
  for (const bowler of awaited(before)) {
    const i = before.bowlers.indexOf(bowler);
    // All who finished may have left, and a sheet needs a bowler.
    if (!sheet.bowlers.some((other, j) => j !== i && inGame(other)))
      sheet = change(
        sheet,
        sheet.bowlers.findIndex((other) => hasFinished(before, other)),
        { presence: "bowling" },
      );
    sheet = change(sheet, i, { presence: bowler.presence === "skipped" ? "withdrawn" : "waiting" });
  }
  return sheet;
}

/** The first average on a sheet brings a formula. @param {Sheet} sheet @param {{ profile: Profile, formula: Formula }} move */
const withFormula = (sheet, { profile, formula }) =>
  profile.average === null || sheet.basis ? sheet : { ...sheet, ...formula };

/** @param {Sheet} sheet @param {Move} move @returns {Sheet} */
function playOnSheet(sheet, move) {
  if ("bowler" in move) check(sheet.bowlers[move.bowler], "no-such-bowler");
  switch (move.kind) {
    case "ball":
      return move.box ? correct(sheet, move.box, move) : roll(sheet, move);
    case "add": {
      const presence = move.waits || !up(sheet) ? "waiting" : "bowling";
      const added = withBowler(join(sheet, move.profile), sheet.bowlers.length, { presence });
      return withFormula(remember(added, { kind: "added", bowler: 0 }), move);
    }
    case "edit":
      if (move.profile.name !== sheet.bowlers[move.bowler].profile.name)
        checkUnique(sheet, move.profile.name, move.bowler);
      return withFormula(change(sheet, move.bowler, { profile: move.profile }), move);
    case "presence":
      return setPresence(sheet, move.bowler, move.presence);
    case "move-up":
      check(move.bowler > 0, "no-such-bowler");
      return remember(swapped(sheet, move.bowler), { kind: "moved", bowler: move.bowler });
    default:
      return end(sheet);
  }
}

/** play makes a move on a date. @param {Card} card @param {Move} move @param {string} date @returns {Card} */
export function play(card, move, date) {
  if (move.kind === "replace") return move.card;
  if (move.kind === "restart")
    return latest(card.sheet) ? { sheet: restart(card.sheet), date: "", previous: { ...card, previous: null } } : card;
  const sheet = move.kind === "undo" ? undo(card.sheet) : playOnSheet(card.sheet, move);
  if (!sheet) {
    check(card.previous, "nothing-to-undo");
    return card.previous;
  }
  // The first to finish dates the card. Its games are then filed, so the restart before it stands.
  const isDue = !card.date && sheet.bowlers.some((bowler) => hasFinished(sheet, bowler));
  return isDue ? { sheet, date, previous: null } : { ...card, sheet };
}
