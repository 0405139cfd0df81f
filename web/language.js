// The reader's language: its catalogue, and its numbers and dates. The page starts once this has loaded one.
import { FluentBundle, FluentResource } from "@fluent/bundle";

const KEY = "katachi language";
const TAGS = ["en", "ja", "ko", "zh-Hans", "zh-Hant"];

/** @type {FluentBundle} */
let bundle;
/** @type {Intl.NumberFormat[]} By decimals. */
let numbers;
/** @type {Intl.DateTimeFormat[]} By how many parts a date has. */
let dates;
/** @type {Intl.Collator} */
let collator;
let choice = "";

/**
 * @param {string} wish Such as `ko-KR` or `zh-TW`.
 * @returns {string | undefined}
 */
function served(wish) {
  // Some systems give tags that `Intl` refuses, such as `en-US@posix`.
  const language = wish.split(/[^a-z]/i)[0].toLowerCase();
  return TAGS.find((tag) => tag === (language === "zh" ? `zh-${new Intl.Locale(wish).maximize().script}` : language));
}

/**
 * @param {string} wish A tag, or nothing for the browser's languages.
 * @returns {Promise<void>}
 */
async function load(wish) {
  const tag = [wish, ...navigator.languages].map(served).find(Boolean) ?? "en";
  const response = await fetch(new URL(`words-${tag}.txt`, import.meta.url));
  const loaded = new FluentBundle(tag, { useIsolating: false });
  loaded.addResource(new FluentResource(await response.text()));
  // A host may answer for a missing file with a page.
  if (!loaded.hasMessage("full-stop")) throw new Error(`words-${tag}.txt is missing`);
  [bundle, choice, collator] = [loaded, wish, new Intl.Collator(tag, { numeric: true })];
  numbers = [0, 1].map((decimals) => new Intl.NumberFormat(tag, { minimumFractionDigits: decimals, maximumFractionDigits: decimals }));
  dates = [];
  document.documentElement.lang = tag;
}

/** @returns {string} */
export const language = () => bundle.locales[0];

/** @returns {string} */
export const chosen = () => choice;

/**
 * @param {string} tag
 * @returns {Promise<void>}
 */
export async function choose(tag) {
  await load(tag).catch(() => Promise.reject(new Error(say("error-language-not-loaded"))));
  try {
    localStorage.setItem(KEY, tag);
  } catch {
    // Where storage is forbidden, the choice holds for this visit.
  }
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function say(id, values) {
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, values, []);
}

/** @type {(value: number, decimals: number) => string} */
export const number = (value, decimals) => numbers[decimals].format(value);

/** @type {(a: string, b: string) => number} */
export const compare = (a, b) => collator.compare(a, b);

/** @type {(items: string[]) => string} */
export const alternatives = (items) => new Intl.ListFormat(language(), { type: "disjunction" }).format(items);

/** @type {(amount: number, unit: Intl.RelativeTimeFormatUnit) => string} */
export const before = (amount, unit) => new Intl.RelativeTimeFormat(language()).format(-Math.floor(amount), unit);

/** @type {(year: number, month: number, day: number) => string} */
export function date(year, month, day) {
  /** @type {Intl.DateTimeFormatOptions} */
  const options = { timeZone: "UTC", year: "numeric", month: month ? "2-digit" : undefined, day: day ? "2-digit" : undefined };
  const format = (dates[Math.sign(month) + Math.sign(day)] ??= new Intl.DateTimeFormat(language(), options));
  // Korean has a space after each dot, for which a list has no room.
  return format.format(new Date(0).setUTCFullYear(year, (month || 1) - 1, day || 1)).replaceAll(". ", ".");
}

/** @returns {string} */
function stored() {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

await load(stored()).catch(() => load("en"));
const waiting = document.getElementById("waiting");
// A note that ends otherwise tells of a failure.
if (waiting?.textContent.endsWith("…")) waiting.textContent = `Katachi: ${say("loading")}`;
