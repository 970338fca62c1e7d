/**
 * Gives Thai NER OntoNotes' labels. Its LOCATION is a LOC after a word such as "river" or "road", and else a GPE.
 * Usage: entity-labels.mjs [gold], where `gold` lets either be right, and keeps the contacts, which rules find.
 */
import { relabel } from "../relabel-entities.mjs";

const REGION =
  /^(?:ภาค|ทวีป|แม่น้ำ|ลำ(?:น้ำ|ห้วย|ธาร|คลอง)|ทะเล|มหาสมุทร|อ่าว|เกาะ|หมู่เกาะ|เขา|ภู(?!เก็ต|ฏาน)|ดอย|เทือก|หาด|ป่า|ถ้ำ|น้ำตก|คลอง|ห้วย|อุทยาน|ถนน|ถ\.|ซอย|ซ\.|แยก|อาคาร|ตึก|ห้อง|วัด|โรง|สนาม|สถานี|ศูนย์|ตลาด|ทำเนียบ|มหาวิทยาลัย|สำนัก|ห้าง|สวน|สะพาน|เขื่อน|ท่า(?:เรือ|อากาศ)|ยุโรป|เอเชีย|แอฟริกา|ตะวันออก|อาเซียน|อีสาน)/;

await relabel({
  ORGANIZATION: "ORG",
  LOCATION: process.argv[2] === "gold" ? "GPE|LOC" : (name) => (REGION.test(name) ? "LOC" : "GPE"),
  FACILITY: "FAC",
  LEN: "QUANTITY",
  AGO: "QUANTITY",
  T: "QUANTITY",
  ...(process.argv[2] === "gold" ? { ZIP: "POSTCODE" } : { PHONE: "", URL: "", ZIP: "", EMAIL: "" }),
});
