// The tournament in monsterlab.html, in headless Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { PAGE_FILE, serve, soon } from "./checks.mjs";
import { TABLET, check, quit } from "./chromium.mjs";
import { TOURNAMENT, classFolder, desktopTable, hasTaken } from "./entries.mjs";
import { shows, tap } from "./steps.mjs";

const PAGE = pathToFileURL(PAGE_FILE).href + TOURNAMENT;

// The pointer goes away, so that the button has its own colour.
async function table(tab) {
    await tap(tab, "contest");
    if (!tab.device.mobile) await tab.point(1, [1, 1]);
    await soon(() => shows(tab, "final"));
    return readFileSync(await tab.download(() => tap(tab, "table"), ".csv"), "utf8");
}

await check("dropped files play as on the desktop, and a broken one is left out", {}, async (tab) => {
    const { files, broken } = classFolder(7);
    await tab.go(PAGE);
    await tab.drop([broken, ...files]);
    await hasTaken(tab, "broken.yaml");
    assert.equal(await table(tab), desktopTable(files));
});

await check("files are picked together on a tablet", { device: TABLET }, async (tab) => {
    const { files } = classFolder(6);
    await tab.go(PAGE);
    await tab.pick(files, () => tap(tab, "teams"));
    await hasTaken(tab, basename(files[0]));
    assert.equal(await table(tab), desktopTable(files));
});

await check("a dropped folder brings all that is in it", {}, async (tab) => {
    const { folder, files } = classFolder(6);
    await tab.go(`http://127.0.0.1:${(await serve()).port}/${TOURNAMENT}`);
    await tab.drop(folder);
    await hasTaken(tab, basename(folder));
    assert.equal(await table(tab), desktopTable(files));
});

await check("a page from a file gets a dropped folder as an empty one", {}, async (tab) => {
    const { folder } = classFolder(2);
    await tab.go(PAGE);
    await tab.drop(folder);
    const path = JSON.stringify(basename(folder));
    await soon(() => tab.run(`program.FS.analyzePath(${path}).object?.isFolder`));
});

await check("with no files the rivals play", { device: TABLET }, async (tab) => {
    await tab.go(PAGE);
    assert.equal((await table(tab)).trim().split("\n").length, 1 + 5);
});

await quit();
