/** A box that grows with its text, and tells when typing has paused. */

const TYPING_PAUSE_MS = 400;

interface Listener {
  /** At every change. */
  onEdit?(): void;
  /** When typing pauses, and an input method has finished. */
  onPause(): void;
  /** Whether this press of Enter ends the pause at once. */
  submits(event: KeyboardEvent): boolean;
}

export class TextBox {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly area: HTMLTextAreaElement,
    private readonly listener: Listener,
  ) {
    // While an input method is composing, the text is provisional and Enter belongs to it.
    area.addEventListener("compositionstart", () => this.stopWaiting());
    area.addEventListener("compositionend", () => this.wait());
    area.addEventListener("input", (event) => {
      this.grow();
      listener.onEdit?.();
      if (!(event as InputEvent).isComposing) this.wait();
    });
    area.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !listener.submits(event)) return;
      event.preventDefault();
      this.stopWaiting();
      listener.onPause();
    });
    addEventListener("resize", () => this.grow());
  }

  get value(): string {
    return this.area.value;
  }

  set value(text: string) {
    this.area.value = text;
    this.grow();
  }

  /** Starts the pause anew. */
  wait(): void {
    this.stopWaiting();
    this.timer = setTimeout(() => this.listener.onPause(), TYPING_PAUSE_MS);
  }

  stopWaiting(): void {
    clearTimeout(this.timer);
  }

  /** The style sheet sets the greatest height. Not every browser has `field-sizing`. */
  grow(): void {
    const { area } = this;
    area.style.height = "";
    if (area.value === "" || area.scrollHeight === 0) return;
    area.style.height = `${area.scrollHeight + area.offsetHeight - area.clientHeight}px`;
  }
}
