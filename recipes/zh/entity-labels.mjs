/**
 * Gives Universal NER's Chinese OntoNotes' labels. It has one label for all places: the word for the kind of place tells
 * them apart, and a bare name is a GPE. Usage: entity-labels.mjs [gold], where `gold` lets any of the three be right.
 */
import { NUMERIC, relabel } from "../relabel-entities.mjs";

const FACILITY =
  /..(?:[站路街道桥线寺庙宫殿馆楼塔园场院坛堂陵墓厦厅坝]|中心|水库|码头|酒店|大学|中学|小学|学校|教会|高速|铁)$/;
const REGION =
  /(?:.(?:[山河江湖海洋岛洲湾峰溪岭谷川星]|山脉|海峡|平原|高原|盆地|沙漠|流域|地区|大陆)|^(?:[东南西北中]+[亚欧非美]|中东|华[东南西北中]|地球|月球))$/;
/** Cities and the like whose names end as a region's do. */
const CITY =
  /^(?:上海|珠海|青海|威海|青岛|冰岛|台湾|荃湾|四川|银川|仁川|浙江|黑龙江|镇江|九江|湛江|丽江|[唐佛鞍中釜昆乐舟]山|旧金山|澳洲)$/;

function place(name) {
  if (FACILITY.test(name)) return "FAC";
  return REGION.test(name) && !CITY.test(name) ? "LOC" : "GPE";
}

await relabel({ PER: "PERSON", LOC: process.argv[2] === "gold" ? "GPE|LOC|FAC" : place }, NUMERIC);
