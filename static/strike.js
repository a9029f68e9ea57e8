// Every page works without this script. It sends moves one at a time so that
// none is lost or doubled, and adds the keyboard, announcements and sharing.
(() => {
  "use strict";
  const find = (selector) => document.querySelector(selector);
  const findAll = (selector) => [...document.querySelectorAll(selector)];
  const on = (type, handler) => document.addEventListener(type, handler);

  // Moves

  const queue = [];
  let sending = false;
  let lastEntryAt = 0;
  let clicks = 0;

  // htmx drops a waiting request when its form is swapped, and would send an
  // outdated stamp with it. So each form's request goes through the queue.
  on("htmx:confirm", (event) => {
    const form = event.detail.elt;
    if (!form.matches("form")) return;
    event.preventDefault();
    const fields = new FormData(form);
    const button = event.detail.triggeringEvent.submitter;
    if (button?.name) fields.append(button.name, button.value);
    if (isEcho(fields, event.timeStamp) || !enqueue(event.detail.path, fields)) return;
    if (fields.has("guess") || fields.has("entry")) lastEntryAt = event.timeStamp;
    if (fields.has("guess")) type("");
  });

  // The second half of a double press meets a form that the first has emptied,
  // or answers a guess that the player has not seen.
  function isEcho(fields, at) {
    if (fields.has("answer")) return sending || clicks > 1;
    const blank = fields.get("guess") === "" || (fields.has("entry") && !fields.has("standing"));
    return blank && (sending || at - lastEntryAt < 700);
  }

  // While a move is unsaved, repeating it sends it again and any other has to wait.
  function enqueue(path, fields) {
    fields.delete("at");
    const move = { path, fields, name: path + new URLSearchParams(fields) };
    if (find("#unsaved").hidden) {
      // A key pressed while a correction is on its way is the next ball.
      if (fields.has("box") && sending) move.path = "/bowling/ball";
      queue.push(move);
    } else if (move.name !== queue[0].name) {
      find("[data-action=resend]").focus();
      return false;
    }
    find("#deck")?.reset();
    drain();
    return true;
  }

  async function drain() {
    if (sending) return;
    sending = true;
    find("#unsaved").hidden = true;
    while (queue.length > 0) {
      // The next ball may meet other pins than those on show.
      for (const key of findAll("#keypad :disabled")) key.disabled = false;
      const move = queue[0];
      const state = find("#game").dataset.state;
      const status = await send(move);
      if (status !== 200 && move.fields.has("guess") && find("#guess")?.value === "") type(move.fields.get("guess"));
      if (!status) {
        find("#unsaved").hidden = false;
        announce(find("#unsaved p").textContent);
        break;
      }
      // Moves made after a refused one were meant for another place.
      queue.splice(0, status === 200 ? 1 : queue.length);
      settle(move, state);
    }
    sending = false;
  }

  let answered;
  on("htmx:beforeSwap", ({ detail }) => {
    // An error page, ours or a proxy's, is no game to swap in.
    detail.shouldSwap = detail.xhr.responseText.startsWith('<div id="game"');
    detail.isError = false;
    if (detail.shouldSwap) answered = detail.xhr.status;
  });
  on("htmx:beforeOnLoad", ({ detail }) => {
    if (!detail.xhr.getResponseHeader("HX-Redirect")) return;
    queue.length = 0;
    answered = 200;
  });

  // send returns the status that the game came back with, or 0.
  async function send({ path, fields }) {
    answered = 0;
    fields.set("at", find("#game").dataset.stamp);
    await htmx.ajax("POST", path, { source: "#main", target: "#game", swap: "morph", values: fields }).catch(() => {});
    return answered;
  }

  // What the player has typed or ticked outlives a swap.
  Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) =>
    name !== "checked" && !(element.id === "guess" && ["value", "inputmode", "class"].includes(name));

  function settle(move, stateBefore) {
    const game = find("#game");
    for (const stamp of findAll("[name=at]")) stamp.value = game.dataset.stamp;
    if (game.dataset.path) moveTo(game.dataset.path);
    announce(findAll("#game [data-announce]").map((element) => element.textContent).join(" "));
    if (move.path.endsWith("/restart")) type("");
    const focused = document.activeElement;
    const lost = !game.contains(focused) || focused.disabled;
    const movedOn = game.dataset.state !== stateBefore || /\/(guess|hint|restart)$/.test(move.path);
    prepare();
    if (lost || movedOn) find("[data-focus]")?.focus({ preventScroll: true });
    find(".scroll")?.scrollTo(0, 0);
    find(".stage")?.scrollIntoView({ block: "nearest" });
    showBowler();
  }

  // A correction has an address of its own, which a reload should not return to.
  function moveTo(path) {
    if (path !== location.pathname + location.search) history.replaceState(null, "", path);
    find("[name=next]").value = path;
  }

  function showBowler() {
    const up = find("[data-up]");
    up?.style.setProperty("--dock", `${find("#dock").offsetHeight + 8}px`);
    up?.scrollIntoView({ block: "nearest" });
  }

  // A new node is announced even if its words are the same as the last.
  function announce(text) {
    find("#announcer").replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  }

  addEventListener("beforeunload", (event) => queue.length > 0 && event.preventDefault());

  // Keypads and keyboard

  function prepare() {
    const guess = find("#guess");
    if (!guess) return;
    guess.inputMode = "none"; // The keypad stands in for the phone's keyboard.
    guess.classList.toggle("overlong", guess.value.length > guess.dataset.length || /[^ -~]/.test(guess.value));
  }

  function type(text) {
    const guess = find("#guess");
    if (guess) guess.value = text;
    prepare();
  }

  function pressDigit(key, byPointer) {
    const guess = find("#guess");
    if (key === "erase") type(guess.value.slice(0, -1));
    else if (guess.value.length < guess.dataset.length) type(guess.value + key);
    if (byPointer) guess.focus({ preventScroll: true });
  }

  function pressPins(key) {
    const form = find("#counts");
    const fields = new FormData(form);
    fields.set("pins", key === "0" ? "-" : key.toUpperCase());
    enqueue(form.getAttribute("hx-post"), fields);
  }

  on("input", prepare);

  on("keydown", (event) => {
    const { target } = event;
    const inGame = target === document.body || target.closest("#game");
    if (!inGame || event.ctrlKey || event.metaKey || event.altKey || target.matches("textarea, input:not([type])")) return;
    // With a Korean layout on, letter keys give jamo.
    const key = /^Key[XF]$/.test(event.code) && !/^[a-z]$/i.test(event.key) ? event.code[3] : event.key;
    if (find("#guess")) {
      if (/^(\d|Backspace)$/.test(key) || (key === "Enter" && target === document.body)) find("#guess").focus();
    } else if (event.repeat) {
      return;
    } else if (find("#counts") && /^[\dxf/-]$/i.test(key)) {
      event.preventDefault();
      pressPins(key);
    } else if (key === "Backspace") {
      find("#undo")?.click();
    } else if (key === "Enter" && target.id === "keypad") {
      find("[data-action=leave]")?.click();
    }
  });

  on("click", (event) => {
    clicks = event.detail;
    const box = event.target.closest(".sheet a[href] i:not(:empty)");
    if (box) {
      // A frame is one touch target. The box under the finger picks the ball.
      const link = box.closest("a");
      link.search = link.search.slice(0, -1) + [...link.querySelectorAll("i")].indexOf(box);
    }
    const button = event.target.closest("button");
    if (button?.matches(".keys *") && (button.value === "erase" || !find("#memo-toggle").checked)) {
      event.preventDefault();
      pressDigit(button.value, event.detail > 0);
    }
    const { action, share } = button?.dataset ?? {};
    if (share) shareFrom(button);
    if (action === "print") print();
    if (action === "resend" || action === "drop") answerUnsaved(action);
  });

  function answerUnsaved(action) {
    if (action === "drop") queue.length = 0;
    else if (find("#guess")?.value === queue[0].fields.get("guess")) type("");
    find("[data-focus]")?.focus({ preventScroll: true });
    drain();
  }

  // Sharing

  async function shareFrom(button) {
    const area = button.parentElement.querySelector("textarea");
    try {
      if (navigator.share) return await navigator.share({ text: area.value });
      await navigator.clipboard.writeText(area.value);
      button.textContent = button.dataset.share;
      announce(button.dataset.share);
    } catch {
      area.select();
    }
  }

  // The time zone, for the daily puzzle and the dates in the scorebook

  function reportZone() {
    const cookie = `zone=1:${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
    const stored = () => document.cookie.split("; ").includes(cookie);
    if (stored()) return;
    document.cookie = `${cookie}; Path=/; Max-Age=34560000; SameSite=Lax${location.protocol === "https:" ? "; Secure" : ""}`;
    // A page drawn before the zone was known may be for another day.
    const shown = find("[name=date]")?.value;
    if (stored() && shown && shown !== new Date().toLocaleDateString("sv")) location.reload();
  }

  document.documentElement.classList.toggle("shares", Boolean(navigator.share || navigator.clipboard));
  reportZone();
  prepare();
  addEventListener("load", showBowler);
})();
