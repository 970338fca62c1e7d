/** The symbols of units, as they are read after a number. */
import { table } from "./counters.js";

/** In NFKC, which spells ℃ as °C and ㎡ as m2. Letters that more often make a code, as in 5G, 4K and 1A, are left out. */
const UNITS = table(`
  g:グラム kg:キログラム Kg:キログラム KG:キログラム mg:ミリグラム μg:マイクログラム t:トン oz:オンス lb:ポンド
  m:メートル km:キロメートル Km:キロメートル cm:センチメートル mm:ミリメートル μm:マイクロメートル nm:ナノメートル
  ft:フィート yd:ヤード inch:インチ m2:ヘイホウメートル km2:ヘイホウキロメートル cm2:ヘイホウセンチメートル ha:ヘクタール
  mm2:ヘイホウミリメートル m3:リッポウメートル cm3:リッポウセンチメートル cc:シーシー l:リットル L:リットル
  ml:ミリリットル mL:ミリリットル dl:デシリットル dL:デシリットル kl:キロリットル kL:キロリットル
  °C:ド °F:ド °:ド %:パーセント ‰:パーミル ppm:ピーピーエム pt:ポイント px:ピクセル dpi:ディーピーアイ
  KB:キロバイト kB:キロバイト MB:メガバイト GB:ギガバイト TB:テラバイト PB:ペタバイト bit:ビット
  bps:ビーピーエス kbps:キロビーピーエス Mbps:メガビーピーエス Gbps:ギガビーピーエス fps:エフピーエス rpm:アールピーエム
  Hz:ヘルツ kHz:キロヘルツ MHz:メガヘルツ GHz:ギガヘルツ dB:デシベル V:ボルト mV:ミリボルト kV:キロボルト Ω:オーム
  W:ワット kW:キロワット MW:メガワット GW:ギガワット Wh:ワットアワー kWh:キロワットアワー mA:ミリアンペア
  mAh:ミリアンペアアワー cal:カロリー kcal:キロカロリー kJ:キロジュール Pa:パスカル hPa:ヘクトパスカル kPa:キロパスカル
  MPa:メガパスカル Sv:シーベルト mSv:ミリシーベルト μSv:マイクロシーベルト Bq:ベクレル lm:ルーメン lx:ルクス
  ms:ミリビョウ sec:ビョウ
`);
/** What may follow a slash, as in km/h. */
const RATES = table("h:マイジ s:マイビョウ min:マイフン");
const SYMBOL = /^([%‰]|°[CF]?|[A-Za-zμΩ]+[23]?(?![A-Za-z\d]))(?:\/([a-zA-Z]+))?/;

/** The unit that `text` starts with, and its reading. */
export function unitSymbol(text: string): [symbol: string, reading: string] | undefined {
  const match = SYMBOL.exec(text);
  const reading = match && UNITS.get(match[1]);
  if (!reading) return undefined;
  const [whole, symbol, divisor] = match;
  const rate = RATES.get(divisor) ?? (UNITS.has(divisor) ? `パー${UNITS.get(divisor)}` : undefined);
  return rate ? [whole, reading + rate] : [symbol, reading];
}
