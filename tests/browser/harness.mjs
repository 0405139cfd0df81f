// A real Chromium with real IndexedDB, a fresh profile for each test, and small games to drop.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import init, { Library } from "../../pkg/index.js";
import { answered, counted, drop, launchProfile, patchedSite, serve } from "../../tools/browser.mjs";

export * from "../../tools/browser.mjs";

/** Milliseconds that a test waits for anything. */
const PATIENCE = Number(process.env.PATIENCE ?? 20_000);

await init();
const scratch = mkdtempSync(join(tmpdir(), "katachi-test-"));
after(() => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, "t"));

const starter = new Library();
starter.add("starter.tgz", readFileSync("tests/fixtures/games.tgz"));

/** A starter game with a date and players. Each `number` gives another game, and `padding` makes its file large. */
export function game(number, padding = 0) {
  const info = `PB[${["Ann", "Bo", "Bo"][number % 3]}]PW[Çelik]DT[${2010 + (number % 12)}-03-09]GC[${"x".repeat(padding)}]`;
  const passes = ";B[]".repeat(Math.floor(number / 200));
  return starter.sgf(number % 200).replace("PB[GNU Go]PW[GNU Go]", info).replace(/\)\s*$/, `${passes})`);
}

/** Files for the games `from` to `to`, in subfolders. */
export const games = (from, to, padding) =>
  Object.fromEntries(Array.from({ length: to - from }, (_, at) => [`${(from + at) % 3}/${from + at}.sgf`, game(from + at, padding)]));

/** Sixty games that block a 3-3 invasion and go on alike, and three of Ann's that answer it on the first line. */
export const invasions = Object.fromEntries(
  Array.from({ length: 63 }, (_, number) => {
    const far = String.fromCharCode(98 + (number % 8), 107 + (number >> 3));
    const [name, black, rest] = number < 60 ? [`${number}.sgf`, "Pro", "B[qd];W[pc];B[od];W[nb]"] : [`own${number - 60}.sgf`, "Ann", "B[sc];W[qd]"];
    return [name, `(;PB[${black}]PW[Other ${number}]DT[${1990 + (number % 30)}];B[pd];W[${far}];B[pp];W[qc];${rest})`];
  }),
);

/** Writes files into a folder of that name, and gives its path. */
export function folder(name, files, parent = newFolder()) {
  mkdirSync(join(parent, name), { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(parent, name, path)), { recursive: true });
    writeFileSync(join(parent, name, path), content);
  }
  return join(parent, name);
}

export function archiveOf(files) {
  const path = join(newFolder(), "club.tgz");
  execFileSync("tar", ["-czf", path, "-C", folder("club", files), "."]);
  return path;
}

export const file = (name, content) => join(folder("loose", { [name]: content }), name);

/** The same games in the wasm library, which other tests hold to the right answers. */
export function reference(files) {
  const library = new Library();
  for (const [path, content] of Object.entries(files)) library.add(path, content);
  return library;
}

export const STAR_POINT = { topLeft: [10, 0], rows: Array.from({ length: 9 }, (_, y) => (y === 3 ? ".....X..." : ".........")) };

/** A button's name may go on, after a colon, with the text that it shows. */
const named = (label) => new RegExp(`^${label.replace(/[.*+?()[\]]/g, "\\$&")}(: .*)?$`);
export const button = (scope, name) => scope.getByRole("button", { name: typeof name === "string" ? named(name) : name });
export const press = (scope, name) => button(scope, name).click();
export const sees = (scope, text) => scope.getByText(text).first().waitFor();
export const has = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();
export const dialog = (page) => page.getByRole("dialog");
export const listed = (page, games) => has(page, ".totals strong", new RegExp(`^${games} games?$`));

export async function choose(page, menu, item) {
  await page.locator("summary", { hasText: new RegExp(`^${menu}$`) }).click();
  await press(page.locator("details[open]"), item);
}

/** Types into a field and confirms it. */
export async function enter(scope, label, text) {
  await scope.getByLabel(label, { exact: true }).fill(text);
  await scope.getByLabel(label, { exact: true }).press("Enter");
}

export async function searchFor(page, fragment) {
  await page.evaluate((hash) => new Promise((done) => setTimeout(done, 30, (location.hash = hash))), fragment);
  await answered(page);
}

export async function shows(page, { games, hits }) {
  await has(page, "[aria-busy=false] .totals", new RegExp(`^${games.toLocaleString("en")} games? ${hits.toLocaleString("en")} hit`));
}

/** Waits for the one import to end with that many games in the library. Gives its report and the open questions. */
export async function imported(page, total) {
  await page.locator(".import [role=alert]").waitFor();
  const report = await page.locator(".import").innerText();
  if (total !== undefined) await counted(page, total).catch((error) => assert.fail(`${report}\n${error.message}`));
  const questions = await page.locator(".question").allInnerTexts();
  // A plain report may have left by itself.
  await page.evaluate(() => document.querySelector(".import .head button")?.click());
  await page.locator(".import").waitFor({ state: "detached" });
  return [report, ...questions].join("\n");
}

/** Drops, and waits as `imported` does. */
export async function add(page, paths, total) {
  await drop(page, [paths].flat());
  return imported(page, total);
}

export const count = async (page) => Number((await page.getByRole("status", { name: "Library" }).filter({ hasText: /game/ }).innerText()).replace(/\D/g, ""));

export async function until(check) {
  for (const end = Date.now() + PATIENCE; !(await check()); await new Promise((done) => setTimeout(done, 20))) assert.ok(Date.now() < end, `${check}`);
}

export const filterBy = (page, filter) => searchFor(page, `filter=${encodeURIComponent(JSON.stringify(filter))}`);

/** Checks how many games a filter lists. */
export async function finds(page, filter, games) {
  await press(page, "Search");
  await filterBy(page, filter);
  await listed(page, games.toLocaleString("en"));
}

export async function tagAll(page, tag) {
  await answered(page);
  await choose(page, "More", /^Tag [\d,]+ games?…/);
  await enter(dialog(page), "Tag", tag);
  await page.getByRole("img", { name: "Tagged" }).first().waitFor();
}

/** Opens the first listed game of a player, and gives Black another name without saving. */
export async function renameBlack(page, player, name) {
  await page.getByRole("cell", { name: player }).first().click();
  await press(page, "Edit info");
  await page.getByLabel("Black player").fill(name);
}

export async function editBlack(page, player, name) {
  await renameBlack(page, player, name);
  await press(page, "Save");
  await sees(page, "Saved in the library");
  await press(page, "Search");
}

/** Goes to the Collections screen, and selects those. */
export async function selectCollections(page, ...names) {
  await press(page, "Collections");
  for (const name of names) await page.getByLabel(`Select ${name}`, { exact: true }).check();
}

export async function renameCollection(page, name, to) {
  await selectCollections(page, name);
  await press(page, "Rename…");
  await enter(dialog(page), "Name", to);
  await page.getByLabel(`Select ${to}`).uncheck();
}

export async function collectionNames(page) {
  await press(page, "Collections");
  await page.locator(".collections").waitFor();
  return page.locator(".collections tbody th button").allInnerTexts();
}

/** Goes to a tab of the Study screen. */
export async function study(page, tab) {
  await press(page, "Study");
  await press(page, tab);
}

export async function saveSearch(page, name) {
  await choose(page, "More", "Save this search…");
  await dialog(page).getByLabel("Name", { exact: true }).fill(name);
  await press(dialog(page), "Save");
  await study(page, "Saved");
  await button(page, `Delete ${name}`).waitFor();
  await press(page, "Search");
}

export async function backUp(page) {
  await press(page, "Collections");
  return download(page, () => press(page, "Back up everything"));
}

/** Gives the function that kills the browser of a page, with the processes of its group. */
export async function crashOf(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const { id } = processInfo.find(({ type }) => type === "browser");
  // Playwright makes each browser the leader of a group.
  return () => Promise.all([page.context().waitForEvent("close"), process.kill(-id, "SIGKILL")]);
}

/** The path of what `act` downloads. */
export async function download(page, act) {
  const [saved] = await Promise.all([page.waitForEvent("download"), act()]);
  const path = join(newFolder(), saved.suggestedFilename());
  await saved.saveAs(path);
  return path;
}

export const downloadText = async (page, act) => readFileSync(await download(page, act), "utf8");

export async function exportList(page, format) {
  await press(page, "Games");
  await choose(page, "Export", format);
}

export async function readGame(page, sgf, name = "game.sgf") {
  await page.getByLabel("Open game").setInputFiles(file(name, sgf));
  await has(page, ".files [aria-pressed=true]", name);
}

export async function beginEditing(page) {
  if ((await button(page, "Edit game").getAttribute("aria-pressed")) !== "true") await press(page, "Edit game");
}

/** Opens a file, ready to be edited. */
export async function openGame(page, sgf, name) {
  await readGame(page, sgf, name);
  await beginEditing(page);
}

/** Goes to the form that grows a tree. */
export async function treeForm(page) {
  await press(page, "Lines");
  await page.getByText("Open the whole tree").click();
}

/**
 * A test on the built page. `worker` is code that each worker runs first.
 * It fails if the page throws, breaks its security policy or contacts another origin.
 */
export function pageTest(name, work, { worker, ...options } = {}) {
  test(name, async () => {
    const [site, profile] = [await serve(worker ? patchedSite(newFolder(), worker) : "dist"), newFolder()];
    const [faults, open] = [[], new Set()];
    const launch = async (folder = profile) => {
      const context = await launchProfile(folder, options);
      open.add(context.on("close", () => open.delete(context)));
      context.setDefaultTimeout(PATIENCE);
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
      context.on("request", (request) => /^http/.test(request.url()) && new URL(request.url()).origin !== new URL(site.url).origin && faults.push(request.url()));
      return newTab(context);
    };
    const newTab = async (context) => {
      const page = await context.newPage();
      await page.goto(site.url);
      await answered(page);
      return page;
    };
    try {
      await work(await launch(), { site, launch, newTab, faults, profile });
      assert.deepEqual(faults, []);
    } catch (error) {
      const texts = [...open].map((context) => context.pages().at(-1)?.locator("body").innerText({ timeout: 1000 }).catch(() => ""));
      const shown = (await Promise.all(texts)).map((text) => text?.replace(/\s+/g, " ").replace(/^(.{500}).+(.{600})$/, "$1 … $2"));
      throw new Error([error.message, ...faults, "The page shows:", ...shown].join("\n"), { cause: error });
    } finally {
      await Promise.all([...open].map((context) => context.close()));
      await site.close();
    }
  });
}
