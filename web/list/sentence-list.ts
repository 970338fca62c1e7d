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
import { drawSection } from "./sentence-section.js";
import { zoomList } from "./zoom.js";

interface Shown {
  name: string;
  looks: Looks;
  summary: Summary;
  keepsPage: boolean;
}

const list = byId("sentences");
const target = byId<HTMLInputElement>("target");
let shown: (Shown & { onDrawn(): void }) | undefined;
let page = 0;
let onChoice = (): unknown => undefined;

export const searchBox = new TextBox(byId("search"), {
  onPause() {
    onChoice();
    turnTo(0);
  },
  submits: ({ shiftKey }) => !shiftKey,
});

/** `listener` hears of each change of the search or the zoom. */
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
  turnTo(next.keepsPage ? page : 0);
}

export function clearList(): void {
  shown = undefined;
  cancel("list");
  byId("tools").hidden = true;
  draw({ entries: [], page: 0, listed: 0 });
}

/** A faulty search lists nothing, so that no sentence is taken for its match. */
async function turnTo(wanted: number): Promise<void> {
  if (!shown) return;
  try {
    draw(await call("list", { query: searchBox.value, page: wanted }, ({ status }) => say("found", status)));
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
  focusOn(list.firstElementChild);
});

// A jump ends the search, so that the sentence stands among its neighbours.
byId("jump").addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    const index = (await call("locate", target.value)) - 1;
    searchBox.stopWaiting();
    searchBox.value = "";
    onChoice();
    await turnTo(Math.floor(index / PAGE));
    focusOn(list.children[index % PAGE]);
  } catch (error) {
    say("search-error", (error as Error).message);
  }
});
