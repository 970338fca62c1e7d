import type { Learning } from "../language.js";

export const chinese: Learning = {
  methods: { forms: { pinyin: async () => (await import("./forms/method.js")).pinyin } },
};
