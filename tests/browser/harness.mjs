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

await init();
const scratch = mkdtempSync(join(tmpdir(), "katachi-test-"));
after(() => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, "t"));

const starter = new Library();
starter.add("starter.tgz", readFileSync("assets/starter.tgz"));

/** A starter game with a date and players. Each `number` gives another game, and `padding` makes its file large. */
export function game(number, padding = 0) {
  const info = `PB[${["Ann", "Bo", "Bo"][number % 3]}]PW[Çelik]DT[${2010 + (number % 12)}-03-09]GC[${"x".repeat(padding)}]`;
  const passes = ";B[]".repeat(Math.floor(number / 200));
  return starter.sgf(number % 200).replace("PB[GNU Go]PW[GNU Go]", info).replace(/\)\s*$/, `${passes})`);
}

/** Files for the games `from` to `to`, in subfolders. */
export const games = (from, to, padding) =>
  Object.fromEntries(Array.from({ length: to - from }, (_, at) => [`${(from + at) % 3}/${from + at}.sgf`, game(from + at, padding)]));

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
export const listed = (page, games) => has(page, ".list-head h2", new RegExp(`^${games} games?( |$)`));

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

/** Drops, and waits for the import to end with that many games in the library. Gives its report. */
export async function add(page, paths, total) {
  await drop(page, [paths].flat());
  await page.locator(".import [role=alert]").waitFor();
  await counted(page, total);
  const report = await page.locator(".import").innerText();
  if (!report.includes("no longer there")) await press(page.locator(".import"), "Dismiss");
  return report;
}

/** The path of what `act` downloads. */
export async function download(page, act) {
  const [saved] = await Promise.all([page.waitForEvent("download"), act()]);
  const path = join(newFolder(), saved.suggestedFilename());
  await saved.saveAs(path);
  return path;
}

export const downloadText = async (page, act) => readFileSync(await download(page, act), "utf8");

export async function openGame(page, sgf, name = "game.sgf") {
  await page.getByLabel("Open game").setInputFiles(file(name, sgf));
  await has(page, ".files", name);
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
      context.setDefaultTimeout(20_000);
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
    } finally {
      await Promise.all([...open].map((context) => context.close()));
      await site.close();
    }
  });
}
