// A backup brings everything back however it is packed, and doubles nothing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { add, backUp, collectionNames, count, drop, editBlack, finds, folder, game, games, has, imported, newFolder, pageTest, press, renameBlack, renameCollection, sees, tagAll } from "./harness.mjs";

const zipfile = (cwd, ...words) => execFileSync(join(process.cwd(), ".tools/test/bin/python"), ["-m", "zipfile", ...words], { cwd });

function unpack(backup, into) {
  zipfile(".", "-e", backup, into);
  return into;
}

/** Packs the files of a backup, which `pack` gets with the folder that they lie in. */
function repacked(backup, name, inside, pack) {
  const [parent, path] = [newFolder(), join(newFolder(), name)];
  unpack(backup, join(parent, inside));
  pack(parent, path, readdirSync(parent));
  return path;
}

const zip = (parent, path, names) => zipfile(parent, "-c", path, ...names);
const tar = (parent, path) => execFileSync("tar", ["-czf", path, "-C", parent, "."]);

const PACKINGS = {
  "zipped again": (backup) => repacked(backup, "again.zip", ".", zip),
  "zipped again with its folder": (backup) => repacked(backup, "again.zip", "my backup", zip),
  "packed as .tgz": (backup) => repacked(backup, "again.tgz", "backup", tar),
  "unpacked deep in a folder": (backup) => join(unpack(backup, join(newFolder(), "documents/go/backup")), "../.."),
  "as a zip deep in a folder": (backup) => {
    const documents = folder("documents", { "go/notes.txt": "" });
    execFileSync("cp", [backup, join(documents, "go")]);
    return documents;
  },
};

async function fill(page) {
  const club = folder("club", games(0, 6));
  await add(page, club, 6);
  await tagAll(page, "kept");
  await editBlack(page, "Ann", "Edited");
  return club;
}

for (const [how, pack] of Object.entries(PACKINGS)) {
  pageTest(`a backup keeps its tags and edits: ${how}`, async (page, { launch }) => {
    await fill(page);
    const packed = pack(await backUp(page));
    const other = await launch(newFolder());
    assert.match(await add(other, packed, 6), /Added 6 games.*Backup restored/);
    await finds(other, { tags: "kept" }, 6);
    await has(other, ".game", "Edited");
    assert.deepEqual(await collectionNames(other), ["club"]);
  });
}

pageTest("restoring after a file was updated and a collection renamed doubles nothing", async (page) => {
  const club = await fill(page);
  const backup = await backUp(page);
  folder(".", { "1/1.sgf": game(1).replace("PB[Bo]", "PB[Corrected]"), "new.sgf": game(7) }, club);
  await add(page, club, 7);
  assert.doesNotMatch(await add(page, backup, 7), /no longer/);
  await renameCollection(page, "club", "league");
  assert.match(await add(page, backup, 7), /^No games were added/);
  assert.deepEqual(await collectionNames(page), ["league"]);
  await finds(page, { tags: "kept" }, 6);
  for (const name of ["Edited", "Corrected"]) await has(page, ".game", name);
});

pageTest("a restored draft of a library game can be saved", async (page, { launch }) => {
  await add(page, folder("club", games(0, 3)), 3);
  await renameBlack(page, "Ann", "Drafted");
  const backup = await backUp(page);
  const other = await launch(newFolder());
  await add(other, folder("first", games(10, 12)), 2);
  await add(other, backup, 5);
  await press(other, "Editor");
  await has(other, ".files", "0.sgf*");
  await press(other, "Save");
  await sees(other, "Saved in the library");
  await finds(other, { player: "Drafted" }, 1);
});

pageTest("a stopped restore reports what it added, and goes on when it is dropped again", async (page, { launch }) => {
  await add(page, folder("club", games(0, 900, 30_000)), 900);
  const backup = await backUp(page);
  const other = await launch(newFolder());
  await other.workers()[0].evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === "originals") {
        IDBObjectStore.prototype.put = put;
        console.log("storing");
        for (const end = Date.now() + 2000; Date.now() < end; );
      }
      return put.apply(this, values);
    };
  });
  await Promise.all([other.waitForEvent("console", (message) => message.text() === "storing"), drop(other, [backup])]);
  await press(other.locator(".import"), "Stop");
  const report = await imported(other);
  await other.reload();
  const kept = await count(other);
  assert.ok(kept > 0 && kept < 900, report);
  assert.match(report, new RegExp(`^Added ${kept} games`));
  await add(other, backup, 900);
  assert.deepEqual(await collectionNames(other), ["club"]);
});
