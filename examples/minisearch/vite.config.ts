import { kugiri } from "kugiri/vite";
import { defineConfig } from "vite";

export default defineConfig({ plugins: [kugiri({ models: ["ja", "zh", "th"] })] });
