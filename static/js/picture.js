// Shows a result as a picture, to send or to save. share.js fetches this when one is asked for.
import { element } from "./lib/dom.js";
import { paint } from "./lib/paint.js";

/** @param {HTMLElement} button */
export async function showPicture({ dataset }) {
  /** @type {import("./lib/paint.js").Picture} */
  const picture = JSON.parse(dataset.picture ?? "");
  /** @type {Blob} */
  const png = await new Promise((resolve) => paint(picture).toBlob((blob) => resolve(blob ?? new Blob())));
  if (document.querySelector("dialog")) return; // It was a double tap.
  const [address, files] = [URL.createObjectURL(png), [new File([png], "strike.png", { type: "image/png" })]];
  const canSend = Boolean(navigator.canShare?.({ files }));
  const send = element("button", { class: "primary", type: "button", "data-action": "send-picture" }, dataset.send);
  const save = { class: canSend ? "button" : "button primary", href: address, download: "strike.png" };
  // It is an image, so that a long press saves it in a chat app's browser, which does neither of the others.
  const dialog = element(
    "dialog",
    { class: "picture", "aria-label": picture.title },
    element("img", { src: address, alt: `${picture.title}, ${picture.subtitle}` }),
    element(
      "form",
      { class: "row", method: "dialog" },
      canSend && send,
      element("a", { ...save, "data-action": "save-picture" }, dataset.save),
      element("button", { "data-action": "close" }, dataset.close),
    ),
  );
  send.addEventListener("click", () => navigator.share({ files }).catch(() => {}));
  dialog.addEventListener("close", () => {
    dialog.remove();
    URL.revokeObjectURL(address);
  });
  document.body.append(dialog);
  dialog.showModal();
}
