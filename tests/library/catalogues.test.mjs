// Every catalogue has the English one's messages with the same arguments, and the source asks for exactly those.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Visitor, parse } from "@fluent/syntax";

/** From each message's id to the names of its arguments. */
function read(language) {
  const messages = new Map();
  for (const entry of parse(readFileSync(`assets/languages/${language}.ftl`, "utf8"), {}).body) {
    assert.notEqual(entry.type, "Junk", entry.content);
    if (entry.type !== "Message") continue;
    const names = new Set();
    Object.assign(new Visitor(), { visitVariableReference: (node) => names.add(node.id.name) }).visit(entry);
    assert.ok(!messages.has(entry.id.name), `${entry.id.name} stands twice`);
    messages.set(entry.id.name, [...names].sort());
  }
  return messages;
}

const english = read("en");

for (const language of ["ja", "ko", "zh-Hans", "zh-Hant"]) {
  test(`${language} has every message, with the same arguments`, () => {
    const messages = read(language);
    const differing = [...new Set([...english.keys(), ...messages.keys()])].filter((id) => String(messages.get(id)) !== String(english.get(id)));
    assert.deepEqual(differing, []);
  });
}

const source = globSync(["src/app/**/*.rs", "src/phrase.rs", "web/*.js"]).map((path) => readFileSync(path, "utf8")).join("\n");

test("each message that the source asks for is there, and gets its arguments", () => {
  const calls = [...source.matchAll(/\b(?:t!|Message)\(\s*"([\w-]+)"/g)];
  assert.ok(calls.length > 1000);
  for (const { 1: id, index } of calls) {
    assert.ok(english.has(id), id);
    for (const name of english.get(id)) assert.match(source.slice(index, index + 700), new RegExp(`\\b${name} =`), id);
  }
});

test("no message is left over", () => {
  const slug = (text) => `bundled-${text.toLowerCase().replace(/[^a-z0-9]/g, "-")}`;
  const bundled = JSON.parse(readFileSync("assets/searches.json", "utf8")).flatMap(({ name, folder }) => [slug(name), `${slug(name)}-note`, slug(folder)]);
  assert.deepEqual([...english.keys()].filter((id) => !source.includes(`"${id}"`)).sort(), [...new Set(bundled)].sort());
});
