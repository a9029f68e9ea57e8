// @ts-nocheck
// Where each ball goes on a sheet, and how it is marked. Scores are the server's alone.
// A frame is { marks, leaves, waitingFrom }: its marks, the pins that each ball left if they were named, and if it has
// changed, its first ball that is not saved. A sheet is { scoring, rows }, and a row is { name, frames, sitsOut }.
const allPins = 10;

const pinsOf = (mark, rack) => (mark === "X" || mark === "/" ? rack.standing : Number(mark) || 0);

// rackAfter returns the pins that the ball after these marks is bowled at.
export function rackAfter(marks) {
  let rack = { standing: allPins, fresh: true };
  for (const mark of marks) {
    const standing = rack.standing - pinsOf(mark, rack);
    rack = standing === 0 ? { standing: allPins, fresh: true } : { standing, fresh: false };
  }
  return rack;
}

function isFinished({ marks }, index, scoring) {
  const cleared = /[X/]/.test(marks);
  if (index === 9 && scoring !== "current-frame" && cleared) return marks.length === 3;
  return cleared || marks.length === 2;
}

function upAmong({ rows, scoring }, sitsOut) {
  for (let frame = 0; frame < 10; frame++) {
    const bowler = rows.findIndex((row) => row.sitsOut === sitsOut && !isFinished(row.frames[frame], frame, scoring));
    if (bowler >= 0) return { bowler, frame, ball: rows[bowler].frames[frame].marks.length };
  }
}

// up returns the box that the next ball goes in, or nothing once the game is over.
export const up = (sheet) => upAmong(sheet, undefined) ?? upAmong(sheet, "skipped");

// withBall returns a frame with one more ball, or nothing if that is not possible.
// The ball is a key of the keypad, or the list of pins left standing.
function withBall(frame, ball, scoring) {
  const rack = rackAfter(frame.marks);
  const named = Array.isArray(ball);
  let pins = named ? rack.standing - ball.length : ball === "X" ? allPins : pinsOf(ball, rack);
  const candidates = frame.leaves[frame.marks.length - 1];
  const rises = named && candidates && ball.some((pin) => !candidates.includes(pin));
  if (pins < 0 || pins > rack.standing || rises || (ball === "/" && rack.fresh)) return;
  if (scoring === "no-tap" && rack.fresh && pins === allPins - 1) pins = allPins;
  const clears = pins === rack.standing;
  const mark = ball === "F" ? "F" : clears ? (rack.fresh ? "X" : "/") : "-123456789"[pins];
  const leaves = [...frame.leaves, named && !clears && pins > 0 ? ball : undefined];
  return { marks: frame.marks + mark, leaves, waitingFrom: Math.min(frame.waitingFrom ?? 3, frame.marks.length) };
}

function withFrame(sheet, { bowler, frame }, changed) {
  if (!changed) return;
  const rows = sheet.rows.map((row, i) =>
    i === bowler ? { ...row, frames: Object.assign([...row.frames], { [frame]: changed }) } : row,
  );
  return { ...sheet, rows, before: sheet };
}

// Each move returns the new sheet, or nothing if it cannot be made.

export function roll(sheet, ball) {
  const box = up(sheet);
  return box && withFrame(sheet, box, withBall(sheet.rows[box.bowler].frames[box.frame], ball, sheet.scoring));
}

// correct keeps the frame's later balls for as long as they are possible, and mean the same.
export function correct(sheet, box, ball) {
  const { marks, leaves } = sheet.rows[box.bowler].frames[box.frame];
  let frame = withBall({ marks: marks.slice(0, box.ball), leaves: leaves.slice(0, box.ball) }, ball, sheet.scoring);
  // A correction that changes nothing is not one to undo.
  const left = frame?.leaves[box.ball];
  if (frame && marks.startsWith(frame.marks) && (!left || `${left}` === `${leaves[box.ball]}`)) return sheet;
  for (let i = box.ball + 1; frame && i < marks.length && !isFinished(frame, box.frame, sheet.scoring); i++) {
    const was = rackAfter(marks.slice(0, i));
    const later = marks[i] === "F" ? "F" : String(pinsOf(marks[i], was));
    const kept = withBall(frame, later, sheet.scoring);
    const changesRack = was.fresh !== rackAfter(frame.marks).fresh;
    if (!kept || (changesRack && (kept.marks.endsWith("X") || /[X/]/.test(marks[i])))) break;
    frame = kept;
  }
  return withFrame(sheet, box, frame);
}

// undo goes back a waiting move, or else takes the next of the steps that the server has listed.
export function undo(sheet) {
  if (sheet.before) return sheet.before;
  const [step, ...undoSteps] = sheet.undoSteps;
  if (!step) return;
  const undone = step.reduce((s, { box, frame }) => withFrame(s, box, { ...frame, waitingFrom: 3 }), sheet);
  return { ...undone, undoSteps, before: undefined, isOtherGame: sheet.isOtherGame || step.length > 1 };
}

export function nextGame(sheet) {
  const blank = (row) => ({
    ...row,
    sitsOut: row.sitsOut === "withdrawn" ? row.sitsOut : undefined,
    frames: row.frames.map(() => ({ marks: "", leaves: [], waitingFrom: 3 })),
  });
  return { ...sheet, rows: sheet.rows.map(blank), isOtherGame: true, before: sheet };
}
