/** Thai has no full stop, but some particles close a sentence. Each look-behind leaves out words that only end alike. */

const POLITE = ["ครับ", "ครับผม", "คร้า{1,9}บ", "ค้า{1,9}บ", "(?<!บัง|ประ|แคบ)คับ", "ค่ะ", "ค๊ะ", "(?<![แโั]|รา|โย|ัค)คะ"];
/** จ้า is also "glaring", and ค่า "value". */
const FRIENDLY = ["จ้ะ", "จ๊ะ", "จร้า", "(?<!เ|แดด|แสง|สว่าง|เจิด|จัด)จ้า", "ค่าา", "(?<=นะ|เลย|แล้ว|ขอบคุณ|สวัสดี)ค่า"];
/** ไหม is "silk" after these. */
const SILK = "ผ้า|แพร|เส้น|สาย|ใย|รัง|หม่อน|หนอน|ตัว|เลี้ยง|การสาว|ทอ|ร้อย|ค้า|สิน|เกลียว|จาก|และ|หรือ|ของ|\\s";
const QUESTION = [`(?<!${SILK})ไหม`, "มั้ย", "มั๊ย", "เหรอ", "(?<!สึก|ร่อย)หรอ", "(?:หรือ|รึ)(?:เปล่า|ยัง)", "ป่าว"];
/** Many words from Pali end in นะ, but they have no tone mark before it, and none of these words. */
const BEFORE_NA = "[่-๋][ากงดนบมยวอ]{0,2}|ๆ|เลย|กัน|ดี|มาก|ไป|คุณ|โทษ|จัง|สิ|หรอก|ใจ|ชอบ|ฝัน";
const URGING = [`(?<=${BEFORE_NA})นะ`, "เถอะ", "เนอะ"];

/** In chat the last letter is often drawn out. */
const PARTICLE = `(?:${[...POLITE, ...FRIENDLY, ...QUESTION, ...URGING].map((each) => `${each}{1,20}`).join("|")})ๆ{0,9}`;
const LAUGHTER = "(?:5{3,40}\\+?|อิอิ|ฮ่าๆ|แหะๆ|หุหุ)ๆ{0,9}";
const ADDRESS = "พี่|น้อง|คุณ|ท่าน|เธอ|แก|พ่อ|แม่|ลุง|ป้า|ครู|อาจารย์|หมอ|เพื่อน|ทุกคน|ทุกท่าน|ที่รัก|แอด|แอดมิน";
/** What still belongs to the sentence: one more particle, a laugh, a word of address, or what is asked or said. */
const SEQUEL = `(?:(?:${PARTICLE}|นะ(?:คะ|ครับ)?|ละ|ล่ะ|${ADDRESS})(?![ก-ๅ็-๎])|${LAUGHTER}|ๆ|ว่า(?![งยว]|แต่|ไง)|ซึ่ง|หรือ|เช่น)`;

const AFTER_PARTICLE = `(?<=${PARTICLE}(?: ?${LAUGHTER})?)\\s{1,8}(?!\\s|${SEQUEL})`;

/** Adverbs that come last in their clause. After some words แล้ว only makes a phrase such as "in general". */
const LAST_ADVERB = "(?<!ที่|ใหญ่|ปกติ|สรุป|จริง|ๆ|ทั่วไป|ท้าย|สุด)แล้ว|เลย|(?<!ส่วน|จำนวน)มาก|จัง|หน่อย|แน่นอน|จริง ?ๆ";
/** A clause that opens with one of these waits for its main clause. */
const SUBORDINATOR = "ถ้า|หาก|เมื่อ(?!วาน|คืน|กี้|เช้า)|พอ|หลัง|แม้|ถึงจะ|เพราะ|เนื่อง|นอก ?จาก|ตั้งแต่|ด้วยความ|ตอนที่|ไหน ?ๆ";
/** The speaker, the hearer, a time that counts from now, or a word that opens a question or a request. */
const OPENER = "ฉัน(?![ทนั])|ดิฉัน|ผม|เรา|หนู|วันนี้|พรุ่งนี้|เมื่อวาน|ตอนนี้|คืนนี้|เดี๋ยว|ทำไม|ใครมี|ขอบคุณ|ขอโทษ|รบกวน|กรุณา|อย่าลืม";
const BETWEEN_CLAUSES = `(?<=[ก-๎]{4}(?:${LAST_ADVERB})ๆ{0,9}) (?=(?:${OPENER})(?!จึง|ก็))(?<!(?:${SUBORDINATOR}).{0,60})`;

/** Matches at a space that ends a sentence: after its last particle, or between a finished clause and a fresh start. */
export const FINAL_SPACE = `${AFTER_PARTICLE}|${BETWEEN_CLAUSES}`;
