// The page in each language, and in one that shows what bypasses the catalogues.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { Visitor, parse, serialize } from "@fluent/syntax";
import { answered, button, click, dialog, drop, folder, has, invasions, pageTest, press, searchFor, sees } from "./harness.mjs";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const catalogue = (tag) => readFileSync(`assets/languages/${tag}.ftl`, "utf8");

function speaker(tag, text = catalogue(tag)) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(text));
  return (id, values) => bundle.formatPattern(bundle.getMessage(id).value, values);
}

/** No Latin word comes from these files. */
const files = Object.fromEntries(
  Object.values(invasions).map((sgf, number) => [`${number}.sgf`, sgf.replace("PB[Pro]", "PB[甲]BR[9p]RE[B+R]").replace("Ann", "乙").replace("Other ", "丙").replace(";", ";EV[杯]RO[1]")]),
);

/** Imports, searches, reviews and practises, and visits every screen. `check` is called on each. */
async function tour(page, say, check) {
  const visit = async (...ids) => {
    for (const id of ids) await button(page, say(id)).first().click().then(() => check(id));
  };
  const peek = async (...ids) => {
    for (const id of ids) await visit(id).then(() => press(dialog(page), say("close")));
  };
  await check("welcome");
  await drop(page, [folder("1", { ...files, "99.sgf": "" })]);
  await sees(page, say("n-games", { games: 63 }));
  await has(page, ".import", say("cause-empty").slice(1));
  await check("import");
  await press(page.locator(".import"), say("dismiss"));
  await searchFor(page, "X=pd&area=kasi&turn=W");
  await press(page, say("play-point", { point: "R17" }));
  await answered(page);
  await visit("history", "lines");
  await page.getByLabel(say("in-the-handout")).first().check();
  await visit("handout-ellipsis", "print-or-save");
  await press(dialog(page), say("close"));
  await visit("add-to-my-repertoire-ellipsis", "as-black", "games");
  await has(page, "[role=rowgroup] .game", say("result-resignation", { winner: "black" }));
  await peek("filters");
  await page.getByLabel(say("open-game")).setInputFiles(`${folder("2", files)}/60.sgf`);
  await visit("review");
  await sees(page, say("lesson-same", { games: 62, scope: "position", count: 62 }));
  await check("review");
  await visit("info", "guess", "continuations", "study", "practise", "stop", "habits", "saved", "events");
  await press(page, "杯").then(() => check("event"));
  await visit("players");
  await press(page, "甲").then(() => check("player"));
  await visit("collections");
  await peek("import-settings", "convert-a-file-ellipsis");
}

for (const [locale, tag] of [["ja-JP", "ja"], ["ko", "ko"], ["zh-CN", "zh-Hans"], ["zh-HK", "zh-Hant"]]) {
  pageTest(`a phone set to ${locale} gets ${tag}, and every screen fits`, async (page) => {
    assert.equal(await page.locator("html").getAttribute("lang"), tag);
    await tour(page, speaker(tag), async (where) => {
      await page.waitForTimeout(100);
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${tag}-${Date.now()}.png` });
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), where);
    });
  }, { ...PHONE, locale });
}

pageTest("no text bypasses the catalogues", async (page) => {
  const pseudo = parse(catalogue("en"), {});
  const widen = (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0);
  Object.assign(new Visitor(), { visitTextElement: (node) => (node.value = node.value.replace(/[a-z]/gi, widen)) }).visit(pseudo);
  const text = serialize(pseudo, {});
  await page.route("**/words-en.txt", (route) => route.fulfill({ body: text }));
  await page.reload();
  const say = speaker("en", text);
  const found = new Set();
  const check = async () => {
    await page.waitForTimeout(200);
    const words = await page.evaluate(() => {
      const names = ["aria-label", "title", "placeholder", "alt"];
      const own = (element) => [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
      // The wide fields hold the titles of books.
      return [...document.body.querySelectorAll(":not(noscript, kbd, .fields.wide *)")].flatMap((element) => [...own(element), ...names.map((name) => element.getAttribute(name))]);
    });
    for (const word of words.join(" ").match(/[a-z-]{3,}/gi)) found.add(word);
  };
  await tour(page, say, check);
  for (const id of ["settings", "help-and-keys"]) await press(page, say(id)).then(check).then(() => press(dialog(page), say("close")));
  const keys = "Ctrl Shift Home End PageUp PageDown Delete Esc".split(" ");
  assert.deepEqual([...found].filter((word) => /[a-z]{3}/i.test(word) && ![...keys, "Katachi", "English", "sgf"].includes(word)), []);
}, { serviceWorkers: "block" });

pageTest("the language changes in Settings, offline too, and stays with the work on the page", async (page, { site }) => {
  const say = speaker("ko");
  await click(page, "pd dp");
  await answered(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.close();
  await press(page, "Settings");
  await dialog(page).getByLabel("Language").selectOption("한국어");
  await press(dialog(page), say("close"));
  assert.equal(await page.locator(".board-area circle.shaded").count(), 2);
  await page.reload();
  await press(page, say("settings"));
  await dialog(page).getByLabel(say("language")).selectOption({ index: 0 });
  await sees(page, "Text size");
});
