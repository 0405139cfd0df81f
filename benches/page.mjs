// The built page in Chromium, with its storage on disk.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { click, counted, drop, locate, patchedSite } from "../tools/browser.mjs";
import { PATIENCE, THREE_FOUR, press, timeImport, until, withPage } from "./driving.mjs";
import { CORPUS, CORPUS_GAMES, folder, kombiloImport, median, millionArchive, native, scratchPath, table } from "./measure.mjs";

/** @import { Page } from "playwright-core" */

const TRIANGLE = "X=iiijji&area=iijj";
const ONE_STONE = "X=jj&area=jjjj";

/** @type {(page: Page) => Promise<number>} */
const engineMs = async (page) => Number.parseFloat((await page.locator(".totals").getAttribute("title"))?.replace(/Found in|,/g, "") ?? "");

/** @type {(page: Page, fragment: string) => Promise<number>} */
const searchFor = (page, fragment) => until(page, () => page.evaluate((hash) => (location.hash = hash), fragment), "[aria-busy=false] .totals", /hit/);

/** @type {(page: Page) => Promise<number>} */
const longestTask = (page) => page.evaluate(() => [/** @type {any} */ (window).longest, Object.assign(window, { longest: 0 })][0]);

/**
 * The page's process: its resident memory now, and the most so far, in MB. It holds the workers too.
 * @returns {number[]}
 */
function rendererMb() {
  const ids = execFileSync("pgrep", ["-f", "--", `--type=renderer.*${scratchPath("profile")}`], { encoding: "utf8" }).trim().split("\n");
  const statuses = ids.map((id) => readFileSync(`/proc/${id}/status`, "utf8"));
  return ["VmRSS", "VmHWM"].map((field) => Math.max(...statuses.map((status) => Number(status.match(`${field}:\\s*(\\d+)`)?.[1]) / 1000)));
}

/** @type {(page: Page, fragment: string) => Promise<number>} */
async function usualEngineMs(page, fragment) {
  const times = [];
  for (const limit of [1000, 1001, 1002]) {
    await searchFor(page, `${fragment}&moveLimit=${limit}`);
    times.push(await engineMs(page));
  }
  return median(times);
}

/**
 * Imports an archive and uses every feature of the page on it.
 * @param {string} archive
 * @param {number} games
 * @returns {Promise<Record<string, number>>}
 */
function tour(archive, games) {
  return withPage(async (page) => {
    const [found, [before]] = [/** @type {Record<string, number>} */ ({}), rendererMb()];
    await longestTask(page);
    found["Import, drop to stored"] = await timeImport(page, archive, games);
    found["Peak memory added by the import, MB"] = rendererMb()[1] - before;
    found["Longest task of the page meanwhile, if over 50"] = await longestTask(page);
    await press(page, "Dismiss");
    await page.waitForTimeout(1500 + games / 200);
    await longestTask(page);

    await searchFor(page, "area=kasi");
    const overheads = [];
    for (const point of "pd qf nc rd qc qi".split(" ")) {
      const shown = (await page.locator(".totals").textContent()) ?? "";
      overheads.push((await until(page, () => click(page, point), "[aria-busy=false] .totals", new RegExp(`^(?!${shown}).`))) - (await engineMs(page)));
    }
    found["Click to drawn continuations, beyond the engine's time"] = median(overheads);
    for (const [name, fragment] of [["3-4 point", THREE_FOUR], ["empty triangle", TRIANGLE], ["one stone anywhere", ONE_STONE]]) {
      found[`Search: ${name}`] = await usualEngineMs(page, fragment);
    }
    await searchFor(page, "");
    const firstRow = async () => new RegExp(`^(?!${(await page.locator("[role=rowgroup] .game").first().textContent())?.slice(0, 40).replace(/[+?().]/g, "\\$&")}).`);
    for (const column of ["Black", "Date", "Date"]) {
      found[`Sort by ${column}`] = await until(page, () => press(page, `Sort by ${column}`), "[role=rowgroup] .game", await firstRow());
    }
    await page.getByRole("rowgroup").last().focus();
    found["Scroll to the last row"] = await until(page, () => page.keyboard.press("End"), `[aria-rowindex="${games + 1}"]`, /\w/);
    /** @type {(filter: object) => Promise<number>} */
    const filterBy = (filter) => searchFor(page, `filter=${encodeURIComponent(JSON.stringify(filter))}`);
    found["Filter by player"] = await filterBy({ player: "cho" });
    found["Text anywhere"] = await filterBy({ text: "RE[W" });

    await searchFor(page, THREE_FOUR);
    found["Main lines"] = await until(page, () => press(page, "Lines"), ".main-line", /\w/);
    await page.getByText("Open the whole tree").click();
    await page.getByLabel("Minimum hits").fill(String(Math.floor(games / 3473)));
    await page.getByLabel("Branches").fill("10");
    found["Tree of depth 10, into the editor"] = await until(page, () => press(page, "Grow the tree"), ".place", /Move/);
    await press(page, "Search");
    await press(page, "Moves");
    await page.locator(".hit").first().click();
    found["Review: the present move"] = await until(page, () => press(page, "Review"), ".says", /\w/);
    found["Review: the rest of the game"] = await until(page, () => page.keyboard.press("ArrowRight"), ".regions", /\w/);
    await press(page, "Players");
    found["Player page"] = await until(page, () => page.locator(".names .list button").first().click(), ".players h2", /\w/);
    found["Longest task of the page in all these, if over 50"] = await longestTask(page);
    found["Memory of the page's process, MB"] = rendererMb()[0] - before;

    await press(page, "Collections");
    const [started, saving] = [performance.now(), page.waitForEvent("download")];
    await press(page, "Back up everything");
    await (await saving).saveAs(scratchPath("backup.zip"));
    found["Back up"] = performance.now() - started;
    found["Drop the archive again"] = await until(page, () => drop(page, [archive]), ".import [role=alert]", /already there/);
    await page.getByRole("checkbox", { name: /^Select/ }).check();
    await press(page, "Remove");
    await counted(page, 0, PATIENCE);
    await press(page, "Empty");
    await page.getByRole("button", { name: /^Delete for good/ }).waitFor({ state: "detached" });
    found["Restore"] = await timeImport(page, scratchPath("backup.zip"), games);
    return found;
  });
}

/** @type {(sgf: string) => Promise<number[]>} */
function editInPage(sgf) {
  writeFileSync(scratchPath("open.sgf"), sgf);
  return withPage(async (page) => {
    const opening = await until(page, () => page.getByLabel("Open game").setInputFiles(scratchPath("open.sgf")), ".files", /open/);
    const [steps, edits] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let move = 1; move <= 9; move++) steps.push(await until(page, () => page.keyboard.press("ArrowRight"), ".place", new RegExp(`Move ${move} `)));
    await press(page, "Edit game");
    for (const point of "aa ba ca da ea fa ga ha ia".split(" ")) {
      const { x, y } = await locate(page, point);
      edits.push(await until(page, () => page.mouse.click(x, y), ".place", new RegExp(`Move ${10 + edits.length} `)));
    }
    return [opening, median(steps), median(edits)];
  });
}

/** @returns {Promise<void>} */
export async function page() {
  const theirs = kombiloImport();
  const ours = await tour(CORPUS, CORPUS_GAMES);
  const again = () => withPage((page) => timeImport(page, CORPUS, CORPUS_GAMES));
  ours["Import, drop to stored"] = median([ours["Import, drop to stored"], await again(), await again()]);
  /** @type {Record<string, number>} */
  const beside = {
    "Import, drop to stored": theirs.ms,
    "Peak memory added by the import, MB": theirs.peakMb,
  };
  table(["In the page, ms", "Katachi", "Kombilo", "Ratio"], Object.entries(ours).map(([name, value]) => [name, value, beside[name] ?? "", beside[name] / value || ""]));

  const oneCore = patchedSite(scratchPath("one-core"), "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });");
  const alone = await withPage(async (page) => {
    await timeImport(page, CORPUS, CORPUS_GAMES);
    await page.waitForTimeout(1500);
    return [await usualEngineMs(page, THREE_FOUR), await usualEngineMs(page, TRIANGLE), await usualEngineMs(page, ONE_STONE)];
  }, oneCore);
  const pooled = ["3-4 point", "empty triangle", "one stone anywhere"].map((name, at) => [name, alone[at], ours[`Search: ${name}`], alone[at] / ours[`Search: ${name}`]]);
  table(["Search in the page, ms", "One worker", "All cores", "Gain"], pooled);

  const game = execFileSync("tar", ["-xzOf", "assets/starter.tgz", "starter/001.sgf"], { encoding: "utf8" });
  const rows = [["A game", ...(await editInPage(game))], ["100,000 nodes", ...(await editInPage(native("dictionary", "100000")[0]))]];
  table(["Editor in the page, ms to the next frame", "Open", "Step", "Edit"], rows);
}

/**
 * In a page: reads every file of a dropped folder, and does nothing with it.
 * @returns {void}
 */
function onlyRead() {
  /** @type {(entry: any) => Promise<any[]>} */
  const list = async (entry) => {
    if (entry.isFile) return [entry];
    const reader = entry.createReader();
    const all = [];
    for (let some; (some = await new Promise((resolve) => reader.readEntries(resolve))).length; ) all.push(...some);
    return (await Promise.all(all.map(list))).flat();
  };
  /** @type {(event: DragEvent) => Promise<void>} */
  const read = async (event) => {
    event.preventDefault();
    event.stopPropagation();
    const entries = await list(event.dataTransfer?.items[0].webkitGetAsEntry());
    const count = entries.length;
    const reader = async () => {
      while (entries.length) await (await new Promise((resolve) => entries.pop().file(resolve))).arrayBuffer();
    };
    await Promise.all(Array.from({ length: 64 }, reader));
    document.title = `${count} files`;
  };
  addEventListener("drop", read, true);
}

/** @returns {Promise<void>} */
export async function loose() {
  const reading = await withPage(async (page) => {
    await page.evaluate(onlyRead);
    return until(page, () => drop(page, [folder()]), "title", new RegExp(`^${CORPUS_GAMES} files`));
  });
  const [first, longest, again] = await withPage(async (page) => {
    await longestTask(page);
    const times = [await timeImport(page, folder(), CORPUS_GAMES), await longestTask(page)];
    await press(page, "Dismiss");
    return [...times, await until(page, () => drop(page, [folder()]), ".import [role=alert]", /69,465 games already there/)];
  });
  const rows = [["A page that only reads them", reading, 1], ["Import", first, first / reading], ["Drop them again", again, again / reading]];
  table(["The corpus as loose files", "ms", "Ratio"], [...rows, ["Longest task of the page, if over 50", longest, ""]]);

  const packers = { zip: ["python3", "-m", "zipfile", "-c"], "7z": ["7zr", "a", "-bd", "-mx=3"] };
  const packed = [];
  for (const [ending, [command, ...options]] of Object.entries(packers)) {
    execFileSync(command, [...options, scratchPath(`pro.${ending}`), folder()], { stdio: "ignore" });
    packed.push([ending, await withPage((page) => timeImport(page, scratchPath(`pro.${ending}`), CORPUS_GAMES))]);
  }
  table(["The corpus as an archive", "Import, ms"], packed);
}

/** @returns {Promise<void>} */
export async function million() {
  const [small, large] = [await tour(CORPUS, CORPUS_GAMES), await tour(millionArchive(), 1e6)];
  assert.deepEqual(Object.keys(small), Object.keys(large));
  const rows = Object.entries(small).map(([name, value]) => [name, value, large[name], large[name] / 1e6 / (value / CORPUS_GAMES) || ""]);
  table(["In the page, ms", "69,465 games", "1,000,000 games", "Growth for each game"], rows);
}
