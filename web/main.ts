/** Joins the form's controls to each other, to the address and to the result. */
import type { KugiriError } from "../src/document/errors.js";
import { betterModel } from "../src/languages/language-hint.js";
import { readAddress, writeAddress } from "./address.js";
import { byId } from "./elements.js";
import { hideEncodings, offerEncodings } from "./form/encoding-list.js";
import { onFiles } from "./form/file-picker.js";
import { cardOf, cards, languageList, loadCards } from "./form/language-list.js";
import { switches, tickedLayers, tickLayers } from "./form/layer-switches.js";
import { hint, joinSwitch, type OpenFile, offerChoices, showSource } from "./form/source.js";
import { TextBox } from "./form/text-box.js";
import { languageOf } from "./languages.js";
import { currentPage, onListChoice, openNextOn, searchBox } from "./list/sentence-list.js";
import { setZoom, zoomList } from "./list/zoom.js";
import { call, cancel } from "./remote.js";
import { forget, outdate, restoreStatus } from "./showing.js";
import { showError, showNotice, showProgress } from "./status.js";

const TOO_LONG = "This text is too long for a link. It survives a reload here; to share it, save it as JSON.";
const OMITTED = "The text was too long for this link, so it is not here. Ask for it as a file.";

const box = new TextBox(byId("text"), {
  // The search and the page were those of the last text.
  onEdit() {
    outdate();
    searchBox.value = "";
    openNextOn(0);
  },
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
    page: !file && currentPage() > 0 ? String(currentPage() + 1) : undefined,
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
  if (file || next) forget();
  file = next;
  hideEncodings();
  byId("file-name").textContent = next?.name ?? "";
  byId("form").classList.toggle("has-file", next !== undefined);
  box.grow();
}

/** Trees choose the model of their language, and a text that follows them must not inherit it. */
function modelFor({ text, lang }: OpenFile, earlier: typeof file): string {
  const chosen = languageList.value;
  if (text === undefined) {
    return [chosen, ...cards.map(({ name }) => name)].find((model) => languageOf(model).tag === lang) ?? chosen;
  }
  if (!earlier || earlier.text !== undefined) return chosen;
  const better = cardOf(betterModel(text, earlier.modelBefore));
  // Text goes to a server only by the user's own choice.
  return better?.browser ? better.name : earlier.modelBefore;
}

/** A file that cannot be read changes nothing. */
async function open([chosen, ...others]: File[], encoding?: string): Promise<void> {
  if (others.length > 0) return showError("The viewer opens one file at a time.");
  const offer = (): void => offerEncodings(encoding, (other) => open([chosen], other));
  const earlier = file;
  showError("");
  hideEncodings();
  showProgress({ status: "Reading the file…" });
  try {
    const contents = await call("read", { file: chosen, model: languageList.value, encoding }, showProgress);
    setFile({ ...contents, name: chosen.name, modelBefore: file?.modelBefore ?? languageList.value });
  } catch (error) {
    if (encoding || (error as KugiriError).code === "wrong-encoding") offer();
    restoreStatus();
    return showError((error as Error).message);
  }
  if (encoding) offer();
  chooseModel(modelFor(file as OpenFile, earlier));
  searchBox.value = "";
  update();
}

function followAddress(): void {
  const { model, layers, join, zoom, page, omitted, search = "", text = omitted && "" } = readAddress();
  cancel("read");
  setFile(undefined);
  tickLayers(layers?.split(/[ ,]/));
  joinSwitch.checked = join !== undefined;
  setZoom(zoom);
  searchBox.value = search;
  openNextOn(Math.max(0, (Number.parseInt(page ?? "", 10) || 1) - 1));
  if (cards.length > 0) chooseModel((cardOf(model) ?? cards[0]).name);
  if (text !== undefined) box.value = text;
  const isUnknown = cards.length > 0 && model && !cardOf(model);
  showNotice(isUnknown ? `The link asks for ${languageOf(model).label}, which this site lacks.` : "");
  if (omitted) showNotice(history.state ? TOO_LONG : OMITTED);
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
