// Draws a sheet's rows and its series from the model, as templates/bowlingview does on the server.
import * as rules from "../rules/bowling.js";
import { element } from "./dom.js";
import { digitsOf } from "./sheet-moves.js";
import { text } from "./texts.js";

/**
 * @typedef {rules.Sheet} Sheet
 * @typedef {object} View
 * @property {Sheet} sheet
 * @property {Sheet} [saved] The same game as the server has it.
 * @property {rules.Box} [current] The box that the keypad fills.
 * @property {(box: rules.Box) => string} correction The address at which a box is corrected.
 */

/** @param {number} pins */
export const signed = (pins) => (pins < 0 ? `${pins}` : `+${pins}`);

/** @param {string} words */
const forReaders = (words) => element("span", { class: "sr" }, words);

/** @param {View} view */
export function monitor(view) {
  const { sheet } = view;
  const tag = (/** @type {string} */ words) => element("span", { class: "tag" }, words);
  const caption = element(
    "header",
    { id: "caption", class: "caption" },
    element("h1", {}, text("bowling.title")),
    rules.gameNumber(sheet) > 1 && tag(text("sheet.game", { Game: rules.gameNumber(sheet) })),
    sheet.scoring !== "standard" && tag(text(`scoring.${sheet.scoring}`)),
    sheet.basis > 0 && tag(text("sheet.formula", { Percent: sheet.percent, Basis: sheet.basis })),
    element(
      "ol",
      { class: "ruler", "aria-hidden": "true" },
      Array.from({ length: 10 }, (_, i) => element("li", {}, i + 1)),
    ),
  );
  const rows = sheet.bowlers.map((_, index) => row(view, index));
  return element("div", { class: "monitor" }, caption, element("div", { class: "sheet" }, rows));
}

/** @param {View} view @param {number} index */
function row(view, index) {
  const { sheet, current } = view;
  const bowler = sheet.bowlers[index];
  const totals = rules.totals(sheet.scoring, bowler.frames);
  const attributes = {
    id: `row-${index}`,
    "data-bowler": bowler.profile.name,
    "data-max": rules.bestPossible(sheet, bowler),
    "data-up": current?.bowler === index,
    "data-sits-out": bowler.presence !== "bowling" && bowler.presence,
  };
  const frames = bowler.frames.map((_, i) => frame(view, { bowler: index, frame: i, ball: 0 }, totals[i] ?? ""));
  return element("section", attributes, heading(sheet, index), element("ol", {}, frames));
}

/** @param {Sheet} sheet @param {number} index */
function heading(sheet, index) {
  const bowler = sheet.bowlers[index];
  const { profile, presence } = bowler;
  const { scratch, handicap, total, series } = rules.standing(sheet, bowler);
  const { name: feat, strikes } = rules.feat(sheet, bowler);
  const [bowls, counts] = [presence === "bowling", rules.counts(sheet, bowler)];
  const notes = [
    !bowls && element("span", { class: "feat away" }, text(`presence.${presence}`)),
    bowls &&
      feat !== "" &&
      element(
        "span",
        { id: `row-${index}-${feat}${strikes}`, class: `feat ${feat}` },
        text(`feat.${feat}`, { Count: strikes }),
      ),
    bowls &&
      !rules.hasFinished(sheet, bowler) &&
      element("span", {}, `${text("sheet.max")} ${rules.bestPossible(sheet, bowler)}`),
    rules.isRestated(sheet, bowler) && element("span", { "data-restated": true }, text("sheet.restated")),
    counts &&
      (profile.average !== null || profile.flat !== 0) &&
      element(
        "span",
        { "data-handicap": handicap },
        `${text("sheet.scratch")} ${scratch} · ${text("sheet.handicap")} ${signed(handicap)}`,
      ),
    rules.gameNumber(sheet) > 1 &&
      series.games > 0 &&
      element(
        "span",
        { "data-series": series.scratch },
        text("sheet.series", { Count: series.games, Total: series.total }),
      ),
  ];
  const figure = counts && element("strong", {}, forReaders(text("sheet.total")), ` ${total}`);
  return element("header", {}, element("h2", {}, profile.name), element("p", {}, notes), figure);
}

/** @param {View} view @param {rules.Box} first @param {number | string} total */
function frame({ sheet, saved, current, correction }, first, total) {
  const balls = rules.frameAt(sheet, first);
  const marks = rules.marks(balls);
  const savedMarks = rules.marks(saved?.bowlers[first.bowler]?.frames[first.frame] ?? []);
  const boxes = Array.from({ length: rules.boxes(sheet.scoring, first.frame) }, (_, ball) => {
    const [digits, mark, split] = [digitsOf({ ...first, ball }), marks[ball], balls[ball]?.split];
    const isCurrent = current !== undefined && digitsOf(current) === digits;
    const classes = [
      split ? "split" : { X: "strike", "/": "spare", F: "foul" }[mark],
      mark && mark !== savedMarks[ball] && "unsaved",
    ];
    const attributes = { id: isCurrent && "now", "aria-current": isCurrent && "true", "data-box": mark && digits };
    return element(
      "i",
      { ...attributes, class: classes.filter(Boolean).join(" ") || false },
      mark,
      split && forReaders(text("sheet.split")),
    );
  });
  const attributes = {
    id: `f${first.bowler}${first.frame}`,
    "data-frame": first.frame + 1,
    "data-marks": marks.join(""),
    "data-total": total,
    "data-split": balls.some(({ split }) => split),
  };
  const label = forReaders(`${text("sheet.frame")} ${first.frame + 1}`);
  return element(
    "li",
    attributes,
    element("a", { href: balls.length > 0 && correction(first) }, label, boxes, element("b", {}, total)),
  );
}

/** result names the winner of a finished game, or those who tied. @param {Sheet} sheet */
export function result(sheet) {
  const { names, total } = rules.leaders(sheet);
  const id = sheet.bowlers.length === 1 ? "solo" : names.length > 1 ? "tie" : "winner";
  return text(`sheet.${id}`, { Name: names[0], Names: names, Total: total });
}

/** seriesResult says who leads, once there is more than one game. @param {Sheet} sheet */
export function seriesResult(sheet) {
  const leaders = rules.series(sheet).filter(({ leads }) => leads);
  if (rules.gameNumber(sheet) === 1 || leaders.length === 0) return "";
  const id = sheet.bowlers.length === 1 ? "solo" : leaders.length > 1 ? "tie" : "leader";
  const [{ total, results }] = leaders;
  return text(`series.${id}`, {
    Names: leaders.map(({ name }) => name),
    Total: total,
    Count: sheet.summed + results.length,
  });
}

/** @param {Sheet} sheet @param {string} date @param {string | false} earlier The address at which an earlier game is corrected, if it can be. */
export function seriesTable(sheet, date, earlier) {
  const rows = rules.series(sheet);
  const { summed } = sheet;
  const handicapped = rows.some(({ handicap }) => handicap !== 0);
  const headings = [
    text("setup.name"),
    ...(summed > 0 ? [text(summed > 1 ? "series.games" : "series.game", { Game: summed })] : []),
    ...rows[0].results.map((_, i) => text("series.game", { Game: summed + i + 1 })),
    ...(handicapped ? [text("sheet.handicap")] : []),
    text("sheet.total"),
  ];
  const body = rows.map(({ name, summedPins, results, handicap, total, leads }) => {
    const scores = results.map((pins, i) => {
      const game = summed + i + 1;
      if (pins === null || !earlier || game === rules.gameNumber(sheet)) return pins ?? "–";
      return element(
        "a",
        { href: `${earlier}?${new URLSearchParams({ game: `${game}`, name })}`, "data-action": "correct-earlier" },
        pins,
      );
    });
    const cells = [...(summed > 0 ? [summedPins] : []), ...scores, ...(handicapped ? [signed(handicap)] : []), total];
    return element(
      "tr",
      { "data-leads": leads && rows.length > 1 },
      element("th", { scope: "row" }, name),
      cells.map((cell) => element("td", {}, cell)),
    );
  });
  const head = element(
    "tr",
    {},
    headings.map((words) => element("th", { scope: "col" }, words)),
  );
  const table = element("table", {}, element("thead", {}, head), element("tbody", {}, body));
  return element(
    "div",
    { id: "series", class: "card series" },
    element("h2", {}, seriesResult(sheet), " ", element("time", {}, date)),
    element("div", { role: "group", tabindex: 0, "aria-label": text("series.title") }, table),
    earlier && element("p", { class: "fine" }, text("series.correct")),
  );
}
