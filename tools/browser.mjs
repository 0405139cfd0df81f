// Serves the built site and drives it in Chromium, for tests and benchmarks.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";

/** @import { BrowserContext, Page } from "playwright-core" */

export const chromiumOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
};

/**
 * Serves a folder under a sub-path, as a plain static host would. `root` can be changed to publish another build,
 * and `asked` lists the paths that were requested.
 * @param {string} [root]
 * @returns {Promise<{ url: string, root: string, asked: string[], close(): Promise<void> }>}
 */
export async function serve(root = "dist") {
  const base = "/some/path";
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${base}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length);
    site.asked.push(request.url);
    return sirv(site.root, { dev: true })(request, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {() => Promise<void>} */
  const close = () =>
    new Promise((closed) => {
      server.close(() => closed());
      server.closeAllConnections();
    });
  const site = { url: `http://127.0.0.1:${port}${base}/`, root, asked: /** @type {string[]} */ ([]), close };
  return site;
}

/**
 * A browser whose storage lies on disk in `profile`, as a user's does.
 * @param {string} profile
 * @param {import("playwright-core").BrowserContextOptions} [options]
 * @returns {Promise<BrowserContext>}
 */
export function launchProfile(profile, options) {
  return chromium.launchPersistentContext(profile, { ...chromiumOptions, viewport: { width: 1440, height: 900 }, ...options });
}

/**
 * Drops files or folders from the disk, as the operating system would.
 * @param {Page} page
 * @param {string[]} files
 * @param {{ x: number, y: number }} [at]
 * @returns {Promise<void>}
 */
export async function drop(page, files, at = { x: 200, y: 300 }) {
  const session = await page.context().newCDPSession(page);
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await session.send("Input.dispatchDragEvent", { type, ...at, data: { items: [], files, dragOperationsMask: 1 } });
  }
  await session.detach();
}

/**
 * Where a point such as "pd" is on the screen.
 * @param {Page} page
 * @param {string} point
 * @returns {Promise<{ x: number, y: number }>}
 */
export function locate(page, point) {
  return page.locator(".board-area .board").last().evaluate((/** @type {SVGSVGElement} */ board, point) => {
    const [x, y] = [...point].map((letter) => letter.charCodeAt(0) - 97);
    const onScreen = new DOMPoint(x, y).matrixTransform(board.getScreenCTM() ?? undefined);
    return { x: onScreen.x, y: onScreen.y };
  }, point);
}

/**
 * Clicks points, given as in "pd dp".
 * @param {Page} page
 * @param {string} points
 * @returns {Promise<void>}
 */
export async function click(page, points) {
  for (const point of points.split(" ")) {
    const { x, y } = await locate(page, point);
    await page.mouse.click(x, y);
  }
}

/**
 * @param {Page} page
 * @param {string} from
 * @param {string} to
 * @returns {Promise<void>}
 */
export async function drag(page, from, to) {
  const [start, end] = [await locate(page, from), await locate(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

/**
 * Waits until the library's status gives that many games.
 * @param {Page} page
 * @param {number} games
 * @param {number} [timeout]
 * @returns {Promise<void>}
 */
export function counted(page, games, timeout) {
  const text = games === 0 ? /^No games yet$/ : new RegExp(`^${games.toLocaleString("en")} games?$`);
  return page.getByRole("status", { name: "Library" }).filter({ hasText: text }).waitFor({ timeout });
}

/**
 * Waits until the search on the board has been answered.
 * @param {Page} page
 * @returns {Promise<void>}
 */
export function answered(page) {
  return page.locator("section.panel[aria-busy=false]").waitFor();
}

/**
 * Copies the built site to `folder`, with some code that every worker runs first.
 * @param {string} folder
 * @param {string} code
 * @returns {string} The folder.
 */
export function patchedSite(folder, code) {
  cpSync("dist", folder, { recursive: true });
  for (const build of readdirSync(folder).filter((name) => name.startsWith("app-"))) {
    const loader = join(folder, build, "worker.js");
    writeFileSync(loader, `${code}\n${readFileSync(loader, "utf8")}`);
  }
  return folder;
}
