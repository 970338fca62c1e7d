/** Edges follow Thai NER: น. and ร้อยละ are inside, and a range is one entity. */
import { patternFinder } from "../../layers/entities/patterns.js";
import type { EntityRules } from "../../rules/entity-rules.js";

const THAI = "[\\u0e01-\\u0e4e]";
const NUMBER = "\\d{1,15}(?:[,.]\\d{1,15}){0,5}";
const AMOUNT = `${NUMBER}(?: ?- ?${NUMBER})?`;
const CLOCK = "(?:[01]?\\d|2[0-4])[.:][0-5]\\d(?::[0-5]\\d)?";
const O_CLOCK = `(?:นาฬิกา|น\\.|น(?!${THAI}))`;
const UNIT = "บาท|คน|ราย|ครั้ง|ตัว|ชิ้น|ไร่|ล้าน|ตัน|แห่ง|คัน|เครื่อง|นาที|กิโล|เมตร|ครัวเรือน";
const NO_AMOUNT = `(?![\\d%]|[-,.]\\d| ?(?:${UNIT}))`;
const PROVINCE = `(?:จังหวัด|จ\\.) ?${THAI}{2,20}|กรุงเทพ(?:ฯ|มหานคร)?|กทม\\.?|ประเทศไทย`;

export const thaiEntityRules: EntityRules = {
  matches: patternFinder("\\d|ร้อยละ", [
    ["TIME", `(?<![\\d.:])${CLOCK}(?: ?(?:${O_CLOCK} ?)?- ?${CLOCK})? ?${O_CLOCK}`],
    ["PERCENT", `ร้อยละ ?${AMOUNT}|(?<![\\d.,])${AMOUNT} ?เปอร์เซ็?น(?:ต์|ท์)?`],
  ]),
  figures: {
    dayFirst: true,
    date: { before: /(?:วันที่|วัน[ก-๎]{3,9}|เมื่อ|ตั้งแต่|ภายใน|ถึง) ?:? ?$/ },
    share: { before: /(?:ประมาณ|ร้อยละ|เศษ) ?$/, after: /^ ?ของ/ },
    other: {
      before: /(?:เลขที่|ที่อยู่|บ้าน|ห้อง|ชั้น|ซอย|ซ\.|หน้า|ครั้งที่|ไตรมาส(?:ที่)?|เทอม|มาตรา|ข้อ|[มป]\.|คะแนน|ส่วน) ?:? ?$/,
      after: /^ ?(?:หมู่|ม\.|ถนน|ถ\.|ซอย|ซ\.|ถ้วย|ช้อน|ลูก|หัว|นิ้ว|กิโล|คะแนน|ดาว)/,
    },
  },
  contacts: {
    phone: /^0(?:[2-7]\d{7}|[689]\d{8})$/,
    unmarkedPhone: /^0/,
    phoneCue: { before: /(?:โทร(?:ศัพท์|สาร)?|เบอร์|มือถือ|แฟกซ์|สายด่วน)[ .:]{0,3}$/ },
    otherCue: { before: /(?:บัญชี|เลขที่|รหัส[ก-๎]{0,10}|พัสดุ)[ :]{0,3}$/ },
    matches: patternFinder("\\d", [
      ["POSTCODE", `(?<=(?:ไปรษณีย์|${PROVINCE})[ ,:(]{0,3})[1-9]\\d{4}${NO_AMOUNT}`],
      ["PHONE", `(?<=(?:โทร(?:ศัพท์|ฟรี|\\.?แจ้ง)?|เบอร์|สายด่วน[^\\d]{0,25})[ .:]{0,3})1\\d{2,3}${NO_AMOUNT}`],
    ]),
  },
};
