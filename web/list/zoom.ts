/** The size of the pictures. The style sheet does the scaling. */
import { byId } from "../elements.js";

export const zoomList = byId<HTMLSelectElement>("zoom");

/** A value that the list lacks gives its first. */
export function setZoom(value = ""): void {
  zoomList.value = value;
  if (zoomList.selectedIndex < 0) zoomList.selectedIndex = 0;
  const { dataset, style } = byId("sentences");
  dataset.zoom = zoomList.value;
  style.setProperty("--zoom", String(Number(zoomList.value) / 100 || 1));
}

zoomList.addEventListener("change", () => setZoom(zoomList.value));
