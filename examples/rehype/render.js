// Usage: node render.js [GRADE] < post.md > post.html
import { text } from "node:stream/consumers";
import rehypeStringify from "rehype-stringify";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import rehypeRuby from "./rehype-ruby.js";

const grade = Number(process.argv[2]) || undefined;
const markdown = unified().use(remarkParse).use(remarkRehype).use(rehypeRuby, { grade }).use(rehypeStringify);

console.log(String(await markdown.process(await text(process.stdin))));
