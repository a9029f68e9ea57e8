// @ts-nocheck
// The buttons that share, copy and print.
import { announce, make, onPress } from "./lib/dom.js";

document.documentElement.classList.toggle("shares", Boolean(navigator.share));

let failures = 0;

const textOf = (button) => button.closest("[data-share]").dataset.share;

// The clipboard needs HTTPS, and some chat apps' browsers refuse it.
function copyBySelecting(text) {
  const area = make("textarea", { value: text, readOnly: true, className: "sr" });
  document.body.append(area);
  area.style.position = "fixed";
  area.select();
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  return copied;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

onPress("[data-action=copy]", async (button) => {
  if (!(await copy(textOf(button)))) return prompt(button.textContent, textOf(button));
  button.textContent = button.dataset.done;
  button.focus();
  announce(button.dataset.done);
});

// It fails when the player closes the share sheet, which needs no message.
onPress("[data-action=send]", (button) => navigator.share({ text: textOf(button) }).catch(() => {}));

onPress("[data-action=picture]", async (button) => {
  // A browser remembers that an address has failed, so each try has its own.
  const script = await import(new URL(`picture.js${failures ? `?again=${failures}` : ""}`, import.meta.url)).catch(
    () => {},
  );
  if (script) script.showPicture(button);
  else failures++;
});

onPress("[data-action=print]", () => print());
