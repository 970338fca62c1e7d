/** Joins the form's controls to each other, to the address and to the result. */
import { readAddress, writeAddress } from "./address.js";
import { byId } from "./elements.js";
import { onFiles } from "./form/file-picker.js";
import { cardOf, cards, languageList, loadCards } from "./form/language-list.js";
import { switches, tickedLayers, tickLayers } from "./form/layer-switches.js";
import { hint, joinSwitch, type OpenFile, offerChoices, showSource } from "./form/source.js";
import { TextBox } from "./form/text-box.js";
import { languageOf } from "./languages.js";
import { onListChoice, searchBox } from "./list/sentence-list.js";
import { setZoom, zoomList } from "./list/zoom.js";
import { call, cancel } from "./remote.js";
import { outdate, restoreStatus } from "./showing.js";
import { showError, showNotice, showProgress } from "./status.js";

const TOO_LONG = "This text is too long for a link. It survives a reload here; to share it, save it as JSON.";

const box = new TextBox(byId("text"), {
  onEdit: outdate,
  onPause: update,
  submits: ({ ctrlKey, metaKey }) => ctrlKey || metaKey,
});
/** `modelBefore` is the model of the text in the box, which comes back when the file is closed. */
let file: (OpenFile & { modelBefore: string }) | undefined;
let sample = "";

function update(): void {
  box.stopWaiting();
  remember();
  showSource(box.value, file);
}

function remember(): boolean {
  const fits = writeAddress({
    model: file?.modelBefore ?? languageList.value,
    layers: tickedLayers().join(" "),
    join: joinSwitch.checked ? "yes" : undefined,
    zoom: zoomList.selectedIndex > 0 ? zoomList.value : undefined,
    search: (!file && searchBox.value) || undefined,
    text: box.value,
  });
  showNotice(fits || file ? "" : TOO_LONG);
  return fits;
}

/** The sample follows the language, but text that the user wrote stays. */
function chooseModel(model: string): void {
  languageList.value = model;
  if (file) return;
  const language = languageOf(model);
  if (box.value === sample) box.value = language.sample;
  sample = language.sample;
  box.area.lang = language.tag;
}

function setFile(next: typeof file): void {
  file = next;
  byId("file-name").textContent = next?.name ?? "";
  byId("form").classList.toggle("has-file", next !== undefined);
  box.grow();
}

/** A file that cannot be read changes nothing. */
async function open([chosen, ...others]: File[]): Promise<void> {
  if (others.length > 0) return showError("The viewer opens one file at a time.");
  showError("");
  showProgress({ status: "Reading the file…" });
  try {
    const contents = await call("read", { file: chosen, model: languageList.value }, showProgress);
    setFile({ ...contents, name: chosen.name, modelBefore: file?.modelBefore ?? languageList.value });
  } catch (error) {
    restoreStatus();
    return showError((error as Error).message);
  }
  const models = [languageList.value, ...cards.map(({ name }) => name)];
  chooseModel(models.find((model) => languageOf(model).tag === file?.lang) ?? languageList.value);
  searchBox.value = "";
  update();
}

function followAddress(): void {
  const { model, layers, join, zoom, search = "", text } = readAddress();
  cancel("read");
  setFile(undefined);
  tickLayers(layers?.split(/[ ,]/));
  joinSwitch.checked = join !== undefined;
  setZoom(zoom);
  searchBox.value = search;
  if (cards.length > 0) chooseModel((cardOf(model) ?? cards[0]).name);
  if (text !== undefined) box.value = text;
  const isUnknown = cards.length > 0 && model && !cardOf(model);
  showNotice(isUnknown ? `The link asks for ${languageOf(model).label}, which this site lacks.` : "");
  if (history.state) showNotice(TOO_LONG);
  showSource(box.value, undefined, box.value === sample);
}

async function start(): Promise<void> {
  try {
    await loadCards();
  } catch (error) {
    return showError((error as Error).message, start);
  }
  byId<HTMLButtonElement>("parse").disabled = false;
  if (!file) return followAddress();
  file.modelBefore = cards[0].name;
  chooseModel(cards[0].name);
  update();
}

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  update();
});
// Arrow keys pass through languages on the way to one, and each would be a download.
languageList.addEventListener("change", () => {
  if (file) file.lang = undefined;
  outdate();
  chooseModel(languageList.value);
  offerChoices(file ? file.text : box.value, cardOf(languageList.value));
  box.wait();
});
hint.addEventListener("click", () => {
  chooseModel(hint.value);
  languageList.focus();
  update();
});
for (const control of [switches, joinSwitch]) control.addEventListener("change", update);
onListChoice(remember);
onFiles(open);
byId("close").addEventListener("click", () => {
  const model = file?.modelBefore ?? languageList.value;
  setFile(undefined);
  chooseModel(model);
  searchBox.value = "";
  box.area.focus();
  remember();
  showSource(box.value, undefined, false);
});
byId("copy-link").addEventListener("click", async () => {
  if (!remember()) return;
  try {
    await navigator.clipboard.writeText(location.href);
    showNotice("Copied a link that holds this text and these choices.");
  } catch {
    showNotice("The browser would not copy. The address bar has the link.");
  }
});
addEventListener("hashchange", followAddress);
followAddress();
start();
