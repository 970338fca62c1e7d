import type { Learning } from "../language.js";

export const ainu: Learning = {
  corpusRules: {
    "ain-train": async () => (await import("./respell.js")).respelledTrain,
    "ain-dev": async () => (await import("./respell.js")).respelledDev,
    "ain-drills": async () => (await import("./respell.js")).respelledDrills,
  },
};
