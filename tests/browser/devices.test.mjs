// Keyboards, screen readers, the first visit and updates.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { STAR_POINT, add, answered, archiveOf, click, counted, folder, game, games, has, launchProfile, newFolder, openGame, pageTest, press, reference, searchFor, sees, shows } from "./harness.mjs";

const files = games(0, 30);
const starPoint = reference(files).search(STAR_POINT);
const archive = archiveOf(files);

pageTest("the board works by keyboard", async (page) => {
  await add(page, archive, 30);
  const repeat = async (key, times) => {
    for (let done = 0; done < times; done++) await page.keyboard.press(key);
  };
  await page.getByRole("application", { name: "Board" }).focus();
  await repeat("ArrowRight", 6);
  await repeat("ArrowUp", 6);
  await page.keyboard.press("Enter");
  await sees(page, "Q16, black");
  await repeat("ArrowLeft", 5);
  await repeat("ArrowDown", 5);
  await page.keyboard.down("Shift");
  await repeat("ArrowRight", 8);
  await repeat("ArrowUp", 8);
  await page.keyboard.up("Shift");
  await shows(page, starPoint);
});

for (const colorScheme of ["light", "dark"]) {
  pageTest(`axe finds nothing on any screen, ${colorScheme}`, async (page) => {
    await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
    const found = [];
    const check = async (where) => {
      await page.waitForTimeout(150);
      const { violations } = await page.evaluate(() => window.axe.run());
      found.push(...violations.map(({ id, nodes }) => `${where}: ${id} at ${nodes[0].html.slice(0, 120)}`));
    };
    const visit = async (...names) => {
      for (const name of names) await press(page, name).then(() => check(name));
    };
    const peek = async (...names) => {
      for (const name of names) await visit(name).then(() => press(page, "Close"));
    };
    await visit("Collections", "Players", "Events", "Study", "Habits", "Saved", "Editor", "Search");
    await add(page, [archive], 30);
    await add(page, folder("more", { ...games(30, 35), "short.sgf": game(0).replace(/;[BW]\[\w*\]\s*\)\s*$/, ")") }), 36);
    await searchFor(page, "X=pd&area=kasi");
    await page.locator("[role=rowgroup] .game").first().click({ position: { x: 10, y: 10 } });
    await visit("History", "Lines", "Study", "Search", "Games", "Moves");
    for (const [tab, folded] of [["History", /^Compare two/], ["Lines", /^Open the whole tree/]]) {
      await press(page, tab);
      await page.getByText(folded).click().then(() => check(folded));
    }
    await press(page, "Moves");
    await peek("Filters", "Settings", "Help and keys");
    await visit("Open", "Continuations", "Info", "Review", "Edit game", "Games in file");
    await page.locator("summary", { hasText: /^File$/ }).click();
    await peek("Diagram");
    await visit("Guess", "Guess for both", "Events", "Self-play 1", "Players", "Ann", "Study", "Collections");
    await peek("Import settings…", "Convert a file…", "Review possible duplicates");
    assert.deepEqual(found, []);
  }, { colorScheme });
}

pageTest("a first visit takes at most 3.1 MB, with the files for offline use", async (page, { site }) => {
  await click(page, "pd dp");
  await answered(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const paths = new Set(site.asked.map((path) => (path === "/" ? "/index.html" : path)));
  const sizes = [...paths].map((path) => gzipSync(readFileSync(`dist${path}`)).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 3_100_000, `${[...paths]}: ${sizes}`);
});

pageTest("the first visit leaves everything working offline, without a reload", async (page, { site }) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.close();
  await add(page, archive, 30);
  await searchFor(page, "X=pd&area=kasi");
  await shows(page, starPoint);
});

/** Ways in which a host fails to send a file. The fallback page even lets the browser keep its answer. */
const HOST_FAULTS = {
  "a fallback page": (response) => response.writeHead(200, { "content-type": "text/html", "cache-control": "max-age=31536000" }).end("<!doctype html><p>Welcome"),
  "404": (response) => response.writeHead(404).end("Not found"),
};

for (const [fault, answer] of Object.entries(HOST_FAULTS)) {
  for (const name of ["engine_bg.wasm", "engine.js", "worker.js", "page_bg.wasm", "page.js", "files.js"]) {
    test(`${fault} for ${name} is told once, is never cached, and ends when the host recovers`, async (context) => {
      const serveFile = sirv("dist", { dev: true });
      let isBroken = true;
      const server = createServer((request, response) => (isBroken && request.url.endsWith(`/${name}`) ? answer(response) : serveFile(request, response)));
      await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
      const stop = () => server.close().closeAllConnections();
      const browser = await launchProfile(newFolder());
      context.after(() => browser.close().finally(stop));
      const page = await browser.newPage();
      let workers = 0;
      page.on("worker", () => workers++);

      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      await sees(page, `Katachi could not start: its file ${name} could not be loaded`);
      const cached = await page.evaluate(async () => {
        const { installing } = await navigator.serviceWorker.register("service-worker.js");
        while (installing?.state === "installing") await new Promise((changed) => (installing.onstatechange = changed));
        return caches.keys();
      });
      assert.deepEqual(cached.filter((cache) => cache !== "katachi shared"), []);
      assert.equal(await page.getByText(/could not|cannot start|restarted/).count(), 1);
      assert.ok(workers <= 1, `${workers} workers were started`);

      isBroken = false;
      await page.reload();
      await answered(page);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      stop();
      await page.reload();
      await answered(page);
    });
  }
}

pageTest("an update waits to be asked for, mixes no files and loses no edit", async (page, { site }) => {
  const second = newFolder();
  execFileSync("trunk", ["build", "--offline", "--dist", second], { env: { ...process.env, KATACHI_STARTER: archive }, stdio: "ignore" });
  const build = () => page.locator("script[src]").getAttribute("src");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.reload();
  const old = await build();
  await openGame(page, "(;)");
  await page.getByLabel("Comment", { exact: true }).fill("unsaved");
  site.root = second;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await sees(page, "A new version of Katachi is ready");
  // The old page starts an importer now, from files that the host no longer has.
  assert.match(await add(page, folder("empty", { "a.sgf": "" }), 0), /the file is empty/);
  assert.equal(await build(), old);
  await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
  assert.notEqual(await build(), old);
  await has(page, ".files", "game.sgf*");
  assert.equal(await page.getByLabel("Comment", { exact: true }).inputValue(), "unsaved");
  await press(page, "Search");
  await sees(page, "30 games of this site");
});

pageTest("a file from the share sheet opens", async (page, { site }) => {
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(async () => {
    const body = new FormData();
    body.append("games", new File(["(;C[shared])"], "from a friend.sgf"));
    await fetch("share", { method: "POST", body });
  });
  await page.goto(site.url);
  await has(page, ".files", "from a friend.sgf");
});

pageTest("a folder is read again with one button", async (page) => {
  const club = folder("club", games(0, 3));
  await add(page, club, 3);
  folder(".", games(3, 5), club);
  await press(page, "Collections");
  await press(page, "Update");
  await counted(page, 5);
});

pageTest("a browser that lacks something is told so", async (page) => {
  await answered(page);
  await page.addInitScript("WebAssembly.validate = () => false");
  await page.reload();
  await sees(page, "Katachi needs WebAssembly SIMD");
});
