/** Rewrites each character as the first of its class. Spaces stand between `classes`. The table is made on first use. */
export function variantFolder(classes: string): (text: string) => string {
  let usual: Map<string, string> | undefined;
  return (text) => {
    usual ??= new Map(classes.split(" ").flatMap(([first, ...others]) => others.map((other) => [other, first])));
    let folded = "";
    for (const character of text) folded += usual.get(character) ?? character;
    return folded;
  };
}
