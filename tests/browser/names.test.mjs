// One player in many spellings.
import assert from "node:assert/strict";
import { add, button, dialog, enter, file, finds, folder, game, has, listed, pageTest, press, sees } from "./harness.mjs";

const record = (number, black, white) => game(number).replace(/PB\[.*?\]PW\[.*?\]/, `PB[${black}]PW[${white}]`);
const files = { "1.sgf": record(1, "Lee Sedol", "Iyama Yuta"), "2.sgf": record(2, "井山裕太", "李世石"), "3.sgf": record(3, "Ke Jie & Yu Zhiying", "Ann & Bo") };

pageTest("the table loads with the first games, finds any spelling, and can be overruled", async (page, { site }) => {
  assert.ok(!site.asked.some((path) => path.endsWith("players.txt")));
  await add(page, folder("club", files), 3);
  await press(page, "Games");
  await enter(page, "Player", "이세돌");
  await listed(page, 2);
  await page.locator("[role=rowgroup] .game", { hasText: "Iyama Yuta" }).nth(1).waitFor();
  await finds(page, { player: "柯洁", wholeNames: true }, 1);
  await press(page, "Players");
  await press(page, "Iyama Yuta");
  await press(page, "Separate 井山裕太");
  await button(page, "井山裕太").waitFor();
  await page.reload();
  await finds(page, { player: "Iyama Yuta", wholeNames: true }, 1);
}, { serviceWorkers: "block" });

pageTest("suggestions follow an input method while it composes", async (page) => {
  await add(page, folder("club", files), 3);
  await page.getByLabel("Player", { exact: true }).focus();
  const session = await page.context().newCDPSession(page);
  for (const text of ["이", "이세", "이섿"]) await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await page.getByRole("option", { name: "이세돌" }).waitFor();
  assert.equal(await page.getByLabel("Player", { exact: true }).inputValue(), "이섿");
  await page.getByRole("option", { name: "이세돌" }).click();
  await has(page, ".chip", "Player: 이세돌");
  await page.getByLabel("Player", { exact: true }).fill("jie");
  await page.getByRole("option", { name: "Ke Jie", exact: true }).waitFor();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await has(page, ".chip", "Player: Ke Jie");
});

pageTest("copies of games suggest merges, and an account is merged only singly", async (page) => {
  const pair = (name, black, white) => [4, 5].map((number) => file(`${name}${number}.sgf`, record(number, black, white)));
  await add(page, [...pair("a", "Ann Smith", "Ke Jie"), ...pair("b", "安史密", "lurk88")], 4);
  await press(page, "Players");
  await press(page, "2 names may be other spellings of players");
  await has(page, "dialog tr", /lurk88 = Ke Jie\s*2 shared games may be a server account/);
  await press(dialog(page), "Merge those that are clear (1)");
  await sees(page, "Merged 1 name.");
  await press(dialog(page), "Merge lurk88 into Ke Jie");
  await sees(page, "No two records");
  await press(dialog(page), "Close");
  await button(page, "Undo").last().click();
  await press(page, "1 name may be another spelling of a player");
});
