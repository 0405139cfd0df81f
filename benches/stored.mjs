// What a stored library costs: its size, opening it again, and small changes to it. The corpus against a million games.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { answered, counted, drop } from "../tools/browser.mjs";
import { PATIENCE, THREE_FOUR, press, timeImport, until, withPage } from "./driving.mjs";
import { CORPUS, CORPUS_GAMES, kombilo, kombiloImport, median, millionArchive, scratchPath, table } from "./measure.mjs";

/** @import { Page } from "playwright-core" */

const RUNS = 5;
const SMALL = 10;
const FIRST_SEARCHES = { "the empty board": "", "an opening": "X=pdpp&O=dd&turn=W", "a corner": THREE_FOUR };

/** @type {(count: number) => RegExp} */
const gamesText = (count) => new RegExp(`^${count.toLocaleString("en")} games`);

/** @type {(page: Page, games: number) => Promise<void>} */
const untilCalm = (page, games) => page.waitForTimeout(1500 + games / 200);

/**
 * The median time from navigation to the frame that shows the first answer, which must be the one of the loaded library.
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<number>}
 */
async function reopen(page, url) {
  const times = [];
  const answers = new Set();
  for (let run = 0; run < RUNS; run++) {
    await page.goto("about:blank");
    await page.waitForTimeout(1000);
    await page.goto(url);
    times.push(await (await page.waitForFunction(() => /** @type {any} */ (window).firstAnswer, null, { polling: 100 })).jsonValue());
    answers.add(await page.locator(".totals").textContent());
  }
  assert.equal(answers.size, 1);
  return median(times);
}

/**
 * Milliseconds from an input until this tab shows its effect, and until the other tab does.
 * @param {Page[]} tabs
 * @param {() => Promise<unknown>} act
 * @param {[selector: string, text: RegExp][]} effects For each tab.
 * @returns {Promise<number[]>}
 */
async function inBothTabs([here, there], act, effects) {
  /** @type {(page: Page) => Promise<number>} */
  const inputTime = (page) => page.evaluate(() => performance.timeOrigin + /** @type {any} */ (window).input);
  let own = 0;
  const other = await until(there, async () => (own = await until(here, act, ...effects[0], false)), ...effects[1], false);
  return [own, other + (await inputTime(there)) - (await inputTime(here))];
}

/**
 * Changes a small collection beside a large one, while a second tab lists it.
 * @param {Page} page
 * @param {string} url
 * @param {number} games
 * @returns {Promise<Record<string, number>>}
 */
async function smallChanges(page, url, games) {
  mkdirSync(scratchPath("small"), { recursive: true });
  for (let number = 0; number < SMALL; number++) writeFileSync(scratchPath(`small/${number}.sgf`), `(;PB[Player ${number}];B[pd];W[dd])`);
  await drop(page, [scratchPath("small")]);
  await counted(page, games + SMALL, PATIENCE);
  const tabs = [page, await page.context().newPage()];
  for (const tab of tabs) {
    await tab.goto(`${url}#filter=${encodeURIComponent('{"collection":"small"}')}`);
    await answered(tab);
    await tab.locator("[role=rowgroup] .game", { hasText: "Player" }).first().click();
    await untilCalm(tab, games);
  }
  /** @type {Record<string, number[][]>} */
  const times = {};
  /** @type {(name: string, act: () => Promise<unknown>, effects: [string, RegExp][]) => Promise<void>} */
  const measure = async (name, act, effects) => {
    await page.waitForTimeout(1000);
    (times[name] ??= []).push(await inBothTabs(tabs, act, [effects[0], effects[1] ?? effects[0]]));
  };
  for (let run = 0; run < RUNS; run++) {
    await press(page, "Tag…");
    await page.getByRole("dialog").getByLabel("Tag", { exact: true }).fill(`tag${run}`);
    await measure("Tag a game", () => page.keyboard.press("Enter"), [[".preview", new RegExp(`tag${run}`)]]);
  }
  await press(page, "Edit info");
  for (let run = 0; run < RUNS; run++) {
    await page.getByLabel("Black player").fill(`Edit ${run}`);
    await measure("Save an edit", () => press(page, "Save"), [[".files", /sgf(?!\*)/], ["[role=rowgroup]", new RegExp(`Edit ${run}`)]]);
  }
  await press(page, "Collections");
  for (let run = 0; run < RUNS; run++) {
    await measure("Switch off a small collection", () => page.getByLabel("Search small").click(), [[".count", gamesText(games)]]);
    await page.getByLabel("Search small").check();
    await page.getByLabel("Select small").check();
    await counted(tabs[1], games + SMALL);
    await measure("Remove it", () => press(page, "Remove"), [[".count", gamesText(games)]]);
    await page.getByRole("region", { name: "Recently deleted" }).getByRole("listitem").filter({ hasText: "small" }).getByRole("button", { name: /^Restore/ }).click();
    await counted(tabs[1], games + SMALL);
  }
  const rows = Object.entries(times).flatMap(([name, runs]) => [name, `${name}, until another tab shows it`].map((label, tab) => [label, median(runs.map((run) => run[tab]))]));
  return Object.fromEntries(rows);
}

/**
 * @param {string} archive
 * @param {number} games
 * @returns {Promise<Record<string, number>>}
 */
function costs(archive, games) {
  return withPage(async (page, url) => {
    /** @type {Record<string, number>} */
    const found = { "Import, drop to stored": await timeImport(page, archive, games) };
    await untilCalm(page, games);
    found["Storage, MB"] = (await page.evaluate(async () => (await navigator.storage.estimate()).usage ?? 0)) / 1e6;
    for (const [name, fragment] of Object.entries(FIRST_SEARCHES)) found[`Reopen on ${name}`] = await reopen(page, `${url}#${fragment}`);
    return { ...found, ...(await smallChanges(page, url, games)) };
  });
}

/** @returns {Promise<void>} */
export async function stored() {
  const imported = kombiloImport();
  const opening = median(Array.from({ length: RUNS }, () => kombilo("search", [])[0].ms));
  const corpus = await costs(CORPUS, CORPUS_GAMES);
  const million = await costs(millionArchive(), 1e6);
  /** @type {Record<string, number | undefined>} */
  const theirs = { Import: imported.ms, Storage: imported.bytes / 1e6, Reopen: opening };
  const rows = Object.entries(corpus).map(([name, value]) => {
    const beside = theirs[name.split(/\W/)[0]];
    return [name, beside ?? "", value, beside ? beside / value : "", million[name], million[name] / value];
  });
  table(["In the page, ms", "Kombilo", "Corpus", "Kombilo to corpus", "A million games", "Million to corpus"], rows);
}
