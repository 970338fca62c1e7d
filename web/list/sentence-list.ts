/** The list of sentences, a page at a time, with its search and its jump. */
import type { Listing, Summary } from "../corpus/corpus.js";
import { byId } from "../elements.js";
import { showKey } from "../explain/colour-key.js";
import { hideExplanation } from "../explain/popup.js";
import { TextBox } from "../form/text-box.js";
import type { Looks } from "../layers.js";
import { call, cancel } from "../remote.js";
import { counted, say } from "../status.js";
import { PAGE } from "./page-size.js";
import { onTurn, showPagers } from "./pagers.js";
import { revealMatches } from "./picture.js";
import { placeIn } from "./place.js";
import { drawSection } from "./sentence-section.js";
import { zoomList } from "./zoom.js";

interface Shown {
  name: string;
  looks: Looks;
  summary: Summary;
  /** They are the sentences that are listed already. */
  keepsPlace: boolean;
}

const list = byId("sentences");
const target = byId<HTMLInputElement>("target");
let shown: (Shown & { onDrawn(): void }) | undefined;
let page = 0;
/** Where the next text opens. */
let firstPage = 0;
let onChoice = (): unknown => undefined;

export const searchBox = new TextBox(byId("search"), {
  onPause() {
    page = 0;
    onChoice();
    turnTo(0);
  },
  submits: ({ shiftKey }) => !shiftKey,
});

/** `listener` hears of each change of the search, the page or the zoom. */
export function onListChoice(listener: () => unknown): void {
  onChoice = listener;
  zoomList.addEventListener("change", listener);
}

export function showList(next: Shown, onDrawn: () => void): void {
  shown = { ...next, onDrawn };
  byId("tools").hidden = next.summary.sentences === 0;
  byId("jump").hidden = next.summary.sentences < 2;
  list.lang = next.looks.lang;
  searchBox.area.lang = next.looks.lang;
  searchBox.grow();
  turnTo(next.keepsPlace ? page : firstPage, next.keepsPlace);
  firstPage = 0;
}

/** Counts from 0. */
export function currentPage(): number {
  return page;
}

export function openNextOn(wanted: number): void {
  page = firstPage = wanted;
}

/** The search box stays, and what is typed in it waits for the next sentences. */
export function emptyList(): void {
  shown = undefined;
  firstPage = 0;
  cancel("list");
  draw({ entries: [], page: 0, listed: 0 });
}

export function clearList(): void {
  emptyList();
  byId("tools").hidden = true;
}

/** A faulty search lists nothing, so that no sentence is taken for its match. */
async function turnTo(wanted: number, keepsPlace = false): Promise<void> {
  if (!shown) return;
  try {
    const listing = await call("list", { query: searchBox.value, page: wanted }, ({ status }) => say("found", status));
    const restorePlace = keepsPlace ? placeIn(list) : undefined;
    draw(listing);
    restorePlace?.();
  } catch (error) {
    draw({ entries: [], page: 0, listed: 0 });
    say("search-error", (error as Error).message);
  }
  shown.onDrawn();
}

function draw(listing: Listing): void {
  const { entries, listed, matches } = listing;
  page = listing.page;
  hideExplanation();
  list.replaceChildren(...entries.flatMap((entry) => (shown ? drawSection(entry, shown.name, shown.looks) : [])));
  if (matches) revealMatches(list);
  showPagers(page, listed);
  showKey(list);
  say("search-error", "");
  say("found", matches === undefined ? "" : describe(matches, listed));
}

function describe(matches: number, sentences: number): string {
  if (matches > 0) return `${counted(matches, "match", "matches")} in ${counted(sentences, "sentence")}.`;
  const isClause = /\[.*\]|->/.test(searchBox.value) && !searchBox.value.includes("{");
  return isClause ? "No match for this text. To search trees, put it in pattern { … }." : "No match.";
}

function focusOn(section: Element | null): void {
  section?.scrollIntoView({ block: "start" });
  (section as HTMLElement | null)?.focus({ preventScroll: true });
}

onTurn(async (step) => {
  await turnTo(page + step);
  onChoice();
  focusOn(list.firstElementChild);
});

// A jump ends the search, so that the sentence stands among its neighbours.
byId("jump").addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    const index = (await call("locate", target.value)) - 1;
    searchBox.stopWaiting();
    searchBox.value = "";
    await turnTo(Math.floor(index / PAGE));
    onChoice();
    focusOn(list.children[index % PAGE]);
  } catch (error) {
    say("search-error", (error as Error).message);
  }
});
