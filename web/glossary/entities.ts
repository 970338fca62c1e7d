/** The entity labels of OntoNotes, those of contacts, and those that UD Japanese GSD adds. */
import type { Meanings } from "./meaning.js";

export const ENTITIES: Meanings = {
  CARDINAL: ["a number with no unit", "単位のない数"],
  DATE: ["a date or a period", "日付・期間"],
  EVENT: ["a named event, such as a war or a contest", "出来事の名前：戦争・大会など"],
  FAC: ["a building, road, station or other facility", "施設名：建物・道路・駅など"],
  GPE: ["a country, city or other governed area", "国・都市・行政区の名前"],
  LANGUAGE: ["a language", "言語名"],
  LAW: ["a law or a treaty", "法令・条約の名前"],
  LOC: ["a place, such as a mountain, river or region", "地名：山・川・地域など"],
  MONEY: ["an amount of money", "金額"],
  NORP: ["a nationality, or a religious or political group", "国籍・民族・宗教・政治集団の名前"],
  ORDINAL: ["a place in an order, such as “third”", "順序を表す数"],
  ORG: ["a company, agency or other organisation", "組織名：企業・官庁・団体など"],
  PERCENT: ["a percentage", "割合"],
  PERSON: ["a person", "人名"],
  PRODUCT: ["a product, such as a car or a program", "製品名"],
  QUANTITY: ["an amount with its unit", "単位の付いた数量"],
  TIME: ["a time of day, or a period shorter than a day", "時刻・一日より短い時間"],
  WORK_OF_ART: ["the title of a book, song, film or the like", "作品名"],

  EMAIL: ["an e-mail address", "メールアドレス"],
  PHONE: ["a telephone number", "電話番号"],
  POSTCODE: ["a postcode", "郵便番号"],
  URL: ["a web address", "URL"],

  MOVEMENT: ["a movement or a school of thought", "主義・運動の名前"],
  PET_NAME: ["the name of an animal", "動物に付けた名前"],
  TITLE_AFFIX: ["a title that goes with a name", "名前に付く敬称や肩書き"],
};
