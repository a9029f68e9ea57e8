// Reads the forms that start a sheet and change its bowlers. It takes nothing that the server would refuse,
// and gives the fields back in their plainest form, since a refusal that came later would hold up a whole series.
import { join, newSheet, Refusal } from "../rules/bowling.js";

/**
 * @typedef {import("../rules/bowling.js").Profile} Profile
 * @typedef {{ rule: import("../rules/bowling.js").Move, fields: URLSearchParams }} Reading
 */

/** A Slip is a refusal, with the id of the field at fault. */
export class Slip extends Refusal {
  /** @param {string} code @param {string} field */
  constructor(code, field) {
    super(code);
    this.field = field;
  }
}

/** @param {string} name */
const characters = (name) => [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);

/** isFull reports whether a name is not of three characters. @param {string} name */
export const isFull = (name) => characters(name).length !== 3 || name.includes(" ");

/** @param {string} typed @param {boolean} full @param {string} field */
function readName(typed, full, field) {
  const name = typed
    .replace(/^[\s\u200b\p{Bidi_Control}]+|[\s\u200b\p{Bidi_Control}]+$/gu, "")
    .replace(/\s+/g, " ")
    .normalize("NFC");
  const isVisible = characters(name).every((c) => c === " " || !/^[\p{C}\p{M}\p{Z}\p{DI}\u2800\ufffd]/u.test(c));
  const fits = name !== "" && [...name].length <= 40 && new TextEncoder().encode(name).length <= 120;
  if (!isVisible || !fits || (!full && isFull(name))) throw new Slip(full ? "full-name" : "name", field);
  return name;
}

/** @param {string} typed @param {RegExp} shape @param {number} lowest @param {number} highest @param {Slip} slip */
function readNumber(typed, shape, lowest, highest, slip) {
  const plain = typed.normalize("NFKC").trim().replace("−", "-");
  const number = Number.parseInt(plain, 10);
  if (!shape.test(plain) || number < lowest || number > highest) throw slip;
  return number;
}

/** @param {string[]} typed Name, average and flat handicap. @param {number} place From 1. @param {boolean} full @returns {Profile} */
function readProfile([name, average, flat], place, full) {
  // "+10" in the average's field is the flat handicap that it looks like.
  const [before, plus] = average.normalize("NFKC").split("+");
  const [typedAverage, typedFlat] = plus !== undefined && !flat.trim() ? [before, `+${plus.trim()}`] : [average, flat];
  return {
    average: typedAverage.trim()
      ? readNumber(typedAverage, /^\d+(\.\d*)?$/, 0, 300, new Slip("any-average", `average-${place}`))
      : null,
    flat: typedFlat.trim() ? readNumber(typedFlat, /^[+-]?\d+$/, -100, 100, new Slip("flat", `flat-${place}`)) : 0,
    name: readName(name, full, `name-${place}`),
  };
}

/** @param {URLSearchParams} typed @param {Profile[]} profiles */
function withProfiles(typed, profiles) {
  const fields = new URLSearchParams(
    [...typed].filter(([name]) => !["name", "average", "flat", "owner", "at"].includes(name)),
  );
  for (const { name, average, flat } of profiles) {
    fields.append("name", name);
    fields.append("average", `${average ?? ""}`);
    fields.append("flat", `${flat}`);
  }
  if (!fields.has("names")) fields.set("names", "checked");
  return fields;
}

/** @param {URLSearchParams} typed @returns {Reading} */
export function readSetup(typed) {
  const [names, averages, flats] = ["name", "average", "flat"].map((name) => typed.getAll(name));
  const filled = [...names.keys()].filter((i) => names[i].trim());
  const places = filled.length > 0 ? filled : [0];
  const profiles = places.map((i) => readProfile([names[i], averages[i], flats[i]], i + 1, typed.has("names")));
  const fields = withProfiles(typed, profiles);
  const figure = (/** @type {string} */ name, /** @type {number} */ highest) => {
    const read = profiles.some(({ average }) => average !== null)
      ? readNumber(typed.get(name) ?? "", /^\d+$/, 1, highest, new Slip("handicap", name))
      : 0;
    fields.set(name, `${read}`);
    return read;
  };
  const scoring = /** @type {import("../rules/bowling.js").Scoring} */ (typed.get("scoring"));
  let sheet = newSheet(scoring, { basis: figure("basis", 300), percent: figure("percent", 100) });
  for (const [i, profile] of profiles.entries()) {
    try {
      sheet = join(sheet, profile);
    } catch {
      throw new Slip("duplicate-name", `name-${places[i] + 1}`);
    }
  }
  return { rule: { kind: "replace", card: { sheet, date: "", previous: null } }, fields };
}

/** @param {URLSearchParams} typed @param {import("../rules/bowling.js").Sheet} sheet @param {import("../rules/bowling.js").Formula} formula @returns {Reading} */
export function readRoster(typed, sheet, formula) {
  const [change, bowler] = [typed.get("change") ?? "", Number(typed.get("bowler"))];
  /** @type {Record<string, import("../rules/bowling.js").Presence>} */
  const presences = { skip: "skipped", withdraw: "withdrawn", return: "bowling", wait: "waiting" };
  if (change === "move-up") return { rule: { kind: change, bowler }, fields: typed };
  if (change in presences) return { rule: { kind: "presence", bowler, presence: presences[change] }, fields: typed };
  const texts = ["name", "average", "flat"].map((name) => typed.get(name) ?? "");
  // A full name that is left as it is stays good.
  const profile = readProfile(
    texts,
    bowler + 1,
    typed.has("names") || texts[0] === sheet.bowlers[bowler]?.profile.name,
  );
  const fields = withProfiles(typed, [profile]);
  if (change === "edit") return { rule: { kind: change, bowler, profile, formula }, fields };
  return { rule: { kind: "add", profile, waits: typed.get("start") === "next", formula }, fields };
}
