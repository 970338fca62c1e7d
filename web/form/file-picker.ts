/** The two ways to give a file: the button, and dropping it anywhere on the page. */
import { byId } from "../elements.js";

export function onFiles(open: (files: File[]) => void): void {
  const input = byId<HTMLInputElement>("file");
  byId("open").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const files = Array.from(input.files ?? []);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
    if (files.length > 0) open(files);
  });

  for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      // Text that is dragged into a box is left to the browser.
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragenter" || type === "dragover");
      if (type === "drop" && event.dataTransfer.files.length > 0) open(Array.from(event.dataTransfer.files));
    });
  }
}
