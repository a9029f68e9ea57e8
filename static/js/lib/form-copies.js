// Fills in the copies of the sheet's forms, which are the same for everyone, from the sheet in this browser.
import * as rules from "../rules/bowling.js";
import { announce, element, find, findAll, part } from "./dom.js";
import { text } from "./texts.js";
import { isFull } from "./typed-sheet.js";

/** @param {rules.Profile} profile */
const figures = ({ name, average, flat }) => ({
  name,
  average: `${average ?? ""}`,
  flat: flat > 0 ? `+${flat}` : `${flat || ""}`,
});

/** @param {number} place @param {rules.Profile} profile */
function fillProfile(place, profile) {
  for (const [kind, value] of Object.entries({ ...figures(profile), owner: profile.name }))
    find(`#${kind}-${place}`)?.setAttribute("value", value);
}

/** @param {rules.Sheet} sheet */
function keepFullNames(sheet) {
  if (sheet.bowlers.some(({ profile }) => isFull(profile.name))) findAll("form:has([name=name])").forEach(useFullNames);
}

/** @param {HTMLFormElement} form */
export function useFullNames(form) {
  form.append(element("input", { type: "hidden", name: "names", value: "full" }));
  form.querySelector("h1 + .fine")?.replaceChildren(text("setup.lead-full"));
}

/** @param {rules.Sheet} sheet */
export function fillSetup(sheet) {
  const form = find("[data-sheet-form]");
  const staying = sheet.bowlers.filter(({ presence }) => presence !== "withdrawn");
  for (const [i, { profile }] of staying.entries()) fillProfile(i + 1, profile);
  for (const { name, average, flat } of sheet.bowlers.map(({ profile }) => figures(profile)))
    form.append(
      element("span", { "data-known": name, "data-known-average": average, "data-known-flat": flat, hidden: true }),
    );
  find(`[name=scoring][value=${sheet.scoring}]`).checked = true;
  if (sheet.basis) [find("#basis").value, find("#percent").value] = [sheet.basis, sheet.percent];
  const [more, options] = findAll("details", form);
  more.open = staying.length > 4;
  options.open =
    sheet.scoring !== "standard" || staying.some(({ profile }) => profile.average !== null || profile.flat);
  keepFullNames(sheet);

  const losses = [
    rules.latest(sheet) && rules.up(sheet) && "loss.unfinished",
    rules.gameNumber(sheet) > 1 && "loss.series",
  ];
  const warnings = losses.flatMap((id) => (id ? [element("p", {}, text(id))] : []));
  if (warnings.length === 0) return;
  const enter = find("button.sr", form);
  enter.disabled = true;
  enter.after(element("div", { class: "notice", "data-notice": "discards" }, warnings));
  const cancel = element("a", { class: "button", href: "/bowling", "data-action": "cancel" }, text("site.cancel"));
  // A finished game that turns out not to fit the scorebook is not given up by this.
  const discard = element(
    "button",
    { class: "danger", name: Boolean(losses[0]) && "confirm", value: "yes", "data-action": "start" },
    text("setup.discard"),
  );
  find("[data-action=start]").replaceWith(element("div", { class: "row" }, cancel, discard));
}

/** renumber gives a copied form the ids of another bowler. @param {HTMLElement} root @param {number} index */
function renumber(root, index) {
  for (const input of root.querySelectorAll("input[id]")) input.id = input.id.replace(/\d+$/, `${index + 1}`);
  for (const input of root.querySelectorAll("[name=bowler]")) input.setAttribute("value", `${index}`);
}

/** @param {rules.Sheet} sheet */
export function fillRoster(sheet) {
  const [list, add, isMidGame] = [find(".roster"), find("#add"), Boolean(rules.latest(sheet) && rules.up(sheet))];
  const blank = list.removeChild(list.firstElementChild);
  renumber(add, sheet.bowlers.length);
  for (const [i, bowler] of sheet.bowlers.entries()) {
    const { profile, presence } = bowler;
    const item = list.appendChild(blank.cloneNode(true));
    const bowls = presence === "bowling";
    item.dataset.roster = profile.name;
    find(".place", item).textContent = i + 1;
    find("h2", item).append(
      ` ${profile.name} `,
      bowls ? "" : element("span", { class: "tag" }, text(`presence.${presence}`)),
    );
    const offers = {
      skip: bowls,
      return: !bowls,
      withdraw: presence !== "withdrawn",
      wait: bowls && isMidGame && !rules.hasStarted(bowler),
      "move-up": i > 0,
    };
    for (const [action, possible] of Object.entries(offers))
      if (!possible) find(`[data-action=${action}]`, item).remove();
    renumber(item, i);
    fillProfile(i + 1, profile);
  }
  if (!isMidGame) find("fieldset", add).remove();
  if (!rules.up(sheet)) find("h2", add).after(element("p", { class: "fine" }, text("roster.add-help")));
  if (sheet.bowlers.length === rules.maxBowlers) for (const gone of findAll("#add, [href='#add']")) gone.remove();
  if (sheet.basis)
    for (const line of findAll("[data-formula]"))
      line.textContent = text("roster.formula", { Percent: sheet.percent, Basis: sheet.basis });
  keepFullNames(sheet);
}

/** @param {rules.Sheet} sheet */
export function fillRestart(sheet) {
  const names = rules.awaited(sheet).map(({ profile }) => profile.name);
  if (names.length === 0) return;
  find("[data-sheet-form]").replaceWith(part("end"));
  find("h1").textContent = text("end.question", { Names: names });
}

/** showRefusal says why a form was not taken, beside the field at fault if one is. @param {HTMLFormElement} form @param {string} code @param {string} [id] */
export function showRefusal(form, code, id) {
  for (const old of findAll("#notice, [data-action=full-names]")) old.remove();
  for (const input of findAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
  const input = id ? find(`#${id}`) : find("[name=name]", form);
  const words = text(`error.${code}`, { Name: input?.value.trim() ?? "" });
  const notice = element("p", { id: "notice", class: "notice refusal", "data-error": code }, words);
  announce(words);
  if (!input) return form.prepend(notice);
  input.closest("label").before(notice);
  input.closest("details")?.setAttribute("open", "");
  input.setAttribute("aria-invalid", "true");
  input.focus();
  const offer = { class: "primary", name: "names", value: "full", "data-action": "full-names" };
  if (code === "name" && input.value.trim())
    input.closest(".name-input").append(element("button", offer, text("setup.full-names")));
}
