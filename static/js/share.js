// The buttons that share, copy and print.
import { announce, find, onPress } from "./dom.js";

document.documentElement.classList.toggle("shares", Boolean(navigator.share || navigator.clipboard));

onPress("[data-share]", async (button) => {
  const area = find("textarea", button.parentElement);
  try {
    if (navigator.share) return await navigator.share({ text: area.value });
    await navigator.clipboard.writeText(area.value);
    button.textContent = button.dataset.share;
    announce(button.dataset.share);
  } catch {
    area.select();
  }
});

onPress("[data-action=print]", () => print());
