import type { Language } from "../language.js";

export const thai: Language = {
  code: "th",
  label: "Thai",
  ownName: "ไทย",
  tag: "th",
  sample: "นักวิจัยทั่วโลกกำลังทดลองวิธีใหม่",
  profiles: [{ minLetters: 6, shares: [[/[ก-ะาำเ-ๆ]/g, 0.7]] }],
  rules: async () => (await import("./rules.js")).rules,
  nounRules: async () => (await import("./nouns.js")).thaiNounRules,
  entityRules: async () => (await import("./entities.js")).thaiEntityRules,
  parts: {
    units: {
      "thai-cluster": async () => (await import("./units.js")).clusterUnits,
      "thai-syllable": async () => (await import("./units.js")).syllableUnits,
    },
  },
};
