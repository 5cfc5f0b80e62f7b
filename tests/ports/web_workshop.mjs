// Creations and sound in monsterlab.html, in headless Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { NAME, PAGE_FILE, soon } from "./checks.mjs";
import { FILLING, REFUSAL, TABLET, check, quit } from "./chromium.mjs";
import { PASTE_WATCHER, WORKSHOP, isSaved, kept, makeCreation, settle, shows, tap } from "./steps.mjs";

const PAGE = pathToFileURL(PAGE_FILE).href;

// An on-screen keyboard sends no keys: it composes a word, and may then correct it.
async function typeOnScreen(tab) {
    for (const [draft, word] of [["Bjorn", "Björns "], ["Hol", "Höhle"]]) {
        await tab.send("Input.imeSetComposition", { text: draft, selectionStart: draft.length, selectionEnd: draft.length });
        await tab.send("Input.insertText", { text: word });
    }
}

async function downloadsAsOnTheDesktop(tab) {
    const file = await tab.download(() => tap(tab, "gallery", "download"));
    assert.equal(readFileSync(file, "utf8"), tab.rehearsed.text);
}

await check("a creation made by finger and on-screen keyboard survives a reload, and downloads", { device: TABLET }, async (tab) => {
    await tab.go(PAGE + WORKSHOP);
    await makeCreation(tab, typeOnScreen);
    await tab.go(PAGE + WORKSHOP);
    await isSaved(tab);
    assert.equal(await shows(tab, "warning"), false);
    await downloadsAsOnTheDesktop(tab);
});

await check("letters that no frame has seen yet survive a reload", {}, async (tab) => {
    await tab.go(PAGE + WORKSHOP);
    await makeCreation(tab, async () => {
        await settle(tab);
        await tab.run("cancelAnimationFrame(frameRequest), clearTimeout(alarm), frameRequest = -1");
        await typeOnScreen(tab);
    });
    await tab.go(PAGE + WORKSHOP);
    await isSaved(tab);
});

await check("a creation from the desktop opens through the file picker", { device: TABLET }, async (tab) => {
    await tab.go(PAGE + WORKSHOP);
    await tab.pick(tab.rehearsed.file, () => tap(tab, "gallery", "open"));
    await isSaved(tab);
});

await check("what the first release stored opens whole", {}, async (tab) => {
    const old = JSON.parse(readFileSync("tests/stored/format-1/local-storage.json", "utf8"));
    await tab.go(PAGE + "?version");
    await tab.run(`void Object.assign(localStorage, ${JSON.stringify(old)})`);
    for (const [key, text] of Object.entries(old).filter(([each]) => /\/.*\/.*yaml/.test(each))) {
        const said = await tab.run(`program.FS.writeFile("old.yaml", localStorage.getItem("${key}")), command("check", "old.yaml")`);
        assert.match(said.at(-1), /\b0 problems/, text);
    }
    await tab.go(PAGE + WORKSHOP);
    assert.match(await tab.run("document.title"), /Monsterlabor$/);
    await tab.press("l");
    await soon(async () => /language: .?en/.test(await kept(tab, "remembered.yaml")));
    assert.match(await kept(tab, "remembered.yaml"), /robot: true/);
    assert.match(await kept(tab, "remembered.yaml"), /senses\/playground.*star/);
    const downloaded = await tab.download(() => tap(tab, "gallery", "download"));
    assert.ok(Object.values(old).includes(readFileSync(downloaded, "utf8")));
    assert.equal(await shows(tab, "warning"), false);
    for (const key of Object.keys(old).filter((each) => !each.includes("remembered"))) {
        assert.equal(await tab.run(`localStorage.getItem("${key}")`), old[key]);
    }
});

await check("text that the browser will not copy is shown to be copied by hand", {}, async (tab) => {
    await tab.go(PAGE + WORKSHOP);
    await makeCreation(tab);
    await tab.run("void (document.execCommand = () => false)");
    await tab.press("Enter");
    await tap(tab, "gallery", "copy");
    await soon(() => tab.run("dialog.open"));
    assert.equal(await tab.run("getSelection().toString().trim()"), tab.rehearsed.text.trim());
});

await check("without a clipboard, a finger pastes into a box in its own language", { device: TABLET, languages: "de", before: "delete Navigator.prototype.clipboard" }, async (tab) => {
    await tab.go(PAGE + WORKSHOP);
    await tab.run("paste()");
    await soon(() => tab.run("dialog.open && dialog.textContent.includes('Füge den Text')"));
    await tab.send("Input.insertText", { text: tab.rehearsed.text });
    const { x, y } = await tab.run("takeButton.getBoundingClientRect().toJSON()");
    await tab.tap([x + 20, y + 20]);
    await isSaved(tab);
});

// The warning moves the map, so the rehearsal's stroke would miss.
await check("refused storage is said before any work, which can still be copied", { before: REFUSAL }, async (tab) => {
    await tab.go(PAGE + WORKSHOP);
    await soon(() => shows(tab, "warning"));
    await tab.drop(tab.rehearsed.file);
    await soon(() => tab.run(`program.FS.readdir(".").includes("${NAME}")`));
    await settle(tab);
    await tab.chord("Control", "c");
    await tab.run(PASTE_WATCHER);
    await tab.chord("Control", "v", { commands: ["paste"] });
    await soon(async () => (await tab.run("window.pasted")) === tab.rehearsed.text);
});

await check("storage that fills up is said, leaving is asked about, and saving goes on once there is room", {}, async (tab) => {
    await tab.go(PAGE + WORKSHOP);
    await makeCreation(tab, async () => {
        await tab.run(FILLING);
        await typeOnScreen(tab);
    });
    await tab.press("Enter");
    await soon(() => shows(tab, "warning"));
    assert.equal(await tab.staysOnLeaving(), "beforeunload");
    await tab.run("localStorage.clear()");
    await isSaved(tab);
    await soon(async () => !(await shows(tab, "warning")));
});

// Notes the loudest sample that the browser is given to play; undefined until it is asked for sound.
const EAR = `
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...values) {
        const node = create.apply(this, values);
        window.loudest = 0;
        queueMicrotask(() => node.addEventListener("audioprocess", ({ outputBuffer }) =>
            (loudest = Math.max(loudest, ...outputBuffer.getChannelData(0)))));
        return node;
    };`;

await check("sound is off until it is switched on", { before: EAR }, async (tab) => {
    const win = async () => {
        await tab.go(PAGE);
        await tab.press("x"); // a browser plays nothing before a key or tap
        await tab.drop(resolve("tests/ports/spotted.yaml"));
        await soon(() => shows(tab, "won"));
    };
    await win();
    assert.equal(await tab.run("window.loudest"), undefined);
    await tab.press("o");
    await tap(tab, "sound");
    await soon(async () => /sound: true/.test(await kept(tab, "remembered.yaml")));
    await win();
    await soon(() => tab.run("window.loudest > 0.01"));
});

await quit();
