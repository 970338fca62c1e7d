import type { Learning } from "../language.js";

export const ainu: Learning = {
  corpusRules: {
    "ain-train": async () => (await import("./respell.js")).respelledTrain,
    "ain-dev": async () => (await import("./respell.js")).respelledDev,
    "ain-drills": async () => (await import("./respell.js")).respelledDrills,
  },
  keywords: {
    code: "ain",
    owns: ({ xpos = "" }) => /^(?:[自他]動詞|人称接辞|(?:位置|形式)?名詞)$/.test(xpos),
    rules: async () => (await import("./keywords.js")).ainuKeywordRules,
  },
};
