/** Notes how far each picture is scrolled and what is unfolded. The result puts that back on the same sentences, redrawn. */
export function placeIn(list: HTMLElement): () => void {
  const shifts = Array.from(list.querySelectorAll(".picture"), ({ scrollLeft }) => scrollLeft);
  const unfolded = Array.from(list.querySelectorAll("details"), ({ open }) => open);
  return () => {
    for (const [index, details] of list.querySelectorAll("details").entries()) details.open = unfolded[index] ?? false;
    for (const [index, picture] of list.querySelectorAll(".picture").entries()) picture.scrollLeft = shifts[index] ?? 0;
  };
}
