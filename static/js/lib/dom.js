// @ts-nocheck
/** @type {(selector: string, root?: ParentNode) => any} */
export const find = (selector, root = document) => root.querySelector(selector);
/** @type {(selector: string, root?: ParentNode) => any[]} */
export const findAll = (selector, root = document) => [...root.querySelectorAll(selector)];
export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

// element builds one with attributes and children, leaving out any that is false or undefined.
export function element(tag, attributes, ...children) {
  const isThere = (value) => value !== false && value !== undefined;
  const built = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (isThere(value)) built.setAttribute(name, value === true ? "" : value);
  }
  built.append(...children.flat().filter(isThere));
  return built;
}

export const parse = (html) => make("template", { innerHTML: html }).content.firstElementChild;

// part is a copy of one of the page's templates.
export const part = (name) => parse(find(`:is(template, script)[data-part="${name}"]`).innerHTML);

export const on = (type, handler, options) => document.addEventListener(type, handler, options);

// onPress calls handler with the control that matches selector, when one is pressed.
export function onPress(selector, handler) {
  on("click", (event) => {
    const control = event.target.closest(selector);
    if (control) handler(control, event);
  });
}

// onGameKey calls handler for a key that is meant for the game, and not for a field or the browser.
export function onGameKey(handler) {
  on("keydown", (event) => {
    const { target } = event;
    const inGame = target === document.body || target.closest("#game, [data-share]");
    const typing = target.matches("textarea, input:not([type])");
    if (inGame && !typing && !event.ctrlKey && !event.metaKey && !event.altKey) handler(event);
  });
}

// announce uses a new node, which a screen reader reads even if its words are the same as the last.
export function announce(text) {
  find("#announcer").replaceChildren(make("p", { textContent: text }));
}

// pressedAt is when the finger or key came down, which on a busy phone is well before its event is handled.
export let pressedAt = 0;
for (const type of ["click", "keydown"]) {
  on(
    type,
    ({ timeStamp }) => {
      pressedAt = timeStamp;
    },
    { capture: true },
  );
}
