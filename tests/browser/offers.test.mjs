// Collections that a site offers, from a host that can be cut off and can replace them.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import sirv from "sirv";
import { offerCollections } from "../../tools/offers.mjs";
import { STAR_POINT, answered, archiveOf, button, collectionNames, counted, folder, games, has, launchProfile, newFolder, press, reference, sees, shows, until } from "./harness.mjs";

/** A host of the built site. While `cutAt` is set, it sends an archive only up to that byte. */
async function host(context) {
  const root = newFolder();
  cpSync("dist", root, { recursive: true });
  const serveFile = sirv(root, { dev: true });
  const site = { root, cutAt: null, starts: [] };
  const server = createServer((request, response) => {
    if (!request.url.startsWith("/games/club.tgz")) return serveFile(request, response);
    const start = Number(request.headers.range?.match(/\d+/)[0] ?? 0);
    site.starts.push(start);
    if (site.cutAt === null) return serveFile(request, response);
    if (start > 0) return response.destroy();
    const whole = readFileSync(join(root, "games/club.tgz"));
    return response.writeHead(200, { "content-length": whole.length }).write(whole.subarray(0, site.cutAt), () => setTimeout(() => response.destroy(), 500));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.stop = () => server.close().closeAllConnections();
  site.offer = (count) => {
    const archive = readFileSync(archiveOf({ ...games(0, count), "photo.jpg": randomBytes(3 << 20) }));
    offerCollections(folder("games", { "club.tgz": archive, "club.tgz.json": '{"name": "Our <b>club</b>", "credit": "By its members"}' }), root, () => count);
  };
  site.offer(40);
  const browser = await launchProfile(newFolder());
  context.after(() => browser.close().finally(site.stop));
  return { site, page: await browser.newPage(), url: `http://127.0.0.1:${server.address().port}/` };
}

const ADD = "Add Our <b>club</b>";

test("one tap adds the offered games, the link's search runs on them, and they stay offline", async (context) => {
  const { site, page, url } = await host(context);
  await page.goto(`${url}#X=pd&area=kasi`);
  await has(page, ".offer", /Our <b>club<\/b>40 games · 3\.\d MBBy its members/);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual(site.starts, []);
  await press(page, ADD);
  await shows(page, reference(games(0, 40)).search(STAR_POINT));
  const cached = () => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url));
  await until(async () => (await cached()).every((address) => !address.includes("club")));
  site.stop();
  await page.reload();
  await shows(page, reference(games(0, 40)).search(STAR_POINT));
  assert.deepEqual(await collectionNames(page), ["Our <b>club</b>"]);
});

test("a download that is cut goes on from where it was, also after a reload", async (context) => {
  const { site, page, url } = await host(context);
  site.cutAt = 2 << 20;
  await page.goto(url);
  await press(page, ADD);
  await sees(page, /The connection is cut at 2\.\d MB of 3\.\d MB/);
  await page.reload();
  await sees(page, "The connection is cut at");
  site.cutAt = null;
  await counted(page, 40);
  assert.deepEqual([...new Set(site.starts)], [0, 2 << 20]);
  assert.equal(site.starts.filter((start) => start === 0).length, 1);
});

test("a replaced archive is offered as an update, which doubles nothing", async (context) => {
  const { site, page, url } = await host(context);
  await page.goto(url);
  await press(page, ADD);
  await counted(page, 40);
  await press(page, "Collections");
  await sees(page, "In your library");
  site.offer(45);
  await page.reload();
  await sees(page, "has been updated on this site");
  await counted(page, 40);
  await press(page.locator(".notices"), "Update");
  await counted(page, 45);
  assert.deepEqual(await collectionNames(page), ["Our <b>club</b>"]);
  await sees(page, "In your library");
});

test("a site without starter games shows the offer and three examples, and nothing to search", async (context) => {
  const { site, page, url } = await host(context);
  writeFileSync(join(site.root, readdirSync(site.root).find((name) => name.startsWith("app-")), "starter"), "");
  await page.goto(url);
  await button(page, /^Try /).nth(2).waitFor();
  assert.doesNotMatch(await page.locator("body").innerText(), /GNU Go|\b0 games/);
  await button(page, /^Try /).first().click();
  await sees(page, "Add some games, and this search will run on them");
  await press(page, ADD);
  await counted(page, 40);
  await answered(page);
  await has(page, ".totals", /^[1-9]\d* games? [1-9]/);
});
