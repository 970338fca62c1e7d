/** The buttons that save all the sentences, and the saving of one picture. */
import type { Summary } from "./corpus/corpus.js";
import type { Saving } from "./corpus/writing.js";
import { byId, element } from "./elements.js";
import { fitsConllu, type Looks, listOf } from "./layers.js";
import { call } from "./remote.js";
import { showError, showNotice } from "./status.js";

const EXTENSIONS = { json: "jsonl", conllu: "conllu", svg: "svg" };
const PNG_SCALE = 2;
/** What a canvas may have in every browser. */
const MAX_SIDE = 16_384;
const MAX_PIXELS = 16_000_000;

/** No button saves while what is shown is out of date. */
export function lockSaving(): void {
  for (const id of ["saving", "sentences"]) byId<HTMLFieldSetElement>(id).disabled = true;
}

/** `name` is that of the files, less their extension. */
export function offerSaving(name: string, { sentences, layers, doubtful, hasValues }: Summary, looks: Looks): void {
  for (const id of ["saving", "sentences"]) byId<HTMLFieldSetElement>(id).disabled = sentences === 0;
  const lost = layers.filter((layer) => !fitsConllu(layer));
  byId("lost").textContent = lost.length > 0 ? ` (no ${listOf(lost, "disjunction")})` : "";
  const losses = [listOf(lost, "conjunction"), hasValues && "values of entities", doubtful > 0 && "marks of doubt"];
  const loss = losses.filter(Boolean).join(", nor the ");
  for (const format of Object.keys(EXTENSIONS) as Saving["format"][]) {
    byId(`save-${format}`).onclick = async () => {
      await save(`${name}.${EXTENSIONS[format]}`, call("write", { ...looks, format }));
      if (format === "conllu" && loss)
        showNotice(`CoNLL-U cannot hold the ${loss}. Save JSON to get this picture back.`);
    };
  }
}

export async function save(download: string, content: Blob | Promise<Blob>): Promise<void> {
  try {
    const href = URL.createObjectURL(await content);
    element("a", { href, download }).click();
    // Some browsers ask where to save before they read the blob.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    showError((error as Error).message);
  }
}

export async function toPng(svg: string): Promise<Blob> {
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(PNG_SCALE, MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_PIXELS / (width * height)));
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
