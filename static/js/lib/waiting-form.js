// Sends a whole-page form through an outbox, so that it can wait for a signal.
import { Sender } from "./sender.js";

/**
 * @typedef {import("./outbox.js").Outbox} Outbox
 * @typedef {HTMLButtonElement | null} Button
 */

let isPlain = false;

/** submitPlainly posts a form as a browser without scripts would. @param {HTMLFormElement} form @param {Button} [button] */
export function submitPlainly(form, button) {
  isPlain = true;
  form.requestSubmit(button);
  isPlain = false;
}

/**
 * takeOver calls handler for each post of some forms. If that returns true, it has dealt with the post.
 * @param {string} selector @param {(form: HTMLFormElement, fields: URLSearchParams, button: Button) => boolean} handler
 */
export function takeOver(selector, handler) {
  const listener = (/** @type {SubmitEvent} */ event) => {
    const [form, button] = /** @type {[HTMLFormElement, Button]} */ ([event.target, event.submitter]);
    if (isPlain || !form.matches(selector)) return;
    const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    if (button?.name) fields.set(button.name, button.value);
    if (handler(form, fields, button)) event.preventDefault();
  };
  document.addEventListener("submit", listener, { capture: true });
}

/** adopt makes an outbox this page's own, and calls onChange whenever this tab or another has tried to send it. @param {Outbox} outbox @param {() => void} onChange */
export function adopt(outbox, onChange) {
  document.body.dataset.outbox = outbox.name;
  outbox.onOtherTab(onChange);
  return new Sender(outbox, onChange);
}
