// Creations and sound in monsterlab.html. Run from the project's root: node web_workshop.mjs BUILD
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { LAPTOP, REFUSAL, TABLET, check, quit, scratch, soon } from "./chromium.mjs";

const build = resolve(process.argv[2]);
const PAGE = pathToFileURL(join(build, "dist/monsterlab.html")).href;
const WORKSHOP = PAGE + "?page=workshop/map&paused";
const TITLE = "Björns Höhle";
const NAME = TITLE + ".yaml";

// What rehearsal.c says for this device, and the file that the desktop program made there.
function rehearse({ width, height, deviceScaleFactor: scale }) {
    const folder = mkdtempSync(join(scratch, "desktop-"));
    const said = execFileSync(join(build, "rehearsal"), [width * scale, height * scale, TITLE, folder], { encoding: "utf8" });
    const entries = said.trim().split("\n").map((line) => line.split(" ")).map(([name, ...values]) =>
        [name, values.length === 1 ? values[0] : values.map((pixels) => pixels / scale)]);
    const file = join(folder, "creations", NAME);
    return { ...Object.fromEntries(entries), file, text: readFileSync(file, "utf8") };
}

const REHEARSALS = new Map([LAPTOP, TABLET].map((device) => [device, rehearse(device)]));
const rehearsed = (tab) => REHEARSALS.get(tab.device);

// Whether the screen has a good patch of one of the rehearsal's colours.
const shows = (tab, name) => tab.run(`{
    const wanted = new Uint32Array(Uint8Array.from("${rehearsed(tab)[name]}ff".match(/../g), (hex) => parseInt(hex, 16)).buffer)[0];
    const pixels = new Uint32Array(picture.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    pixels.filter((pixel) => pixel === wanted).length > pixels.length / 1000 }`);

const isTyping = (tab) => tab.run("document.activeElement === field");
const kept = (tab, name) => tab.run(`localStorage.getItem(${JSON.stringify("monsterlab/" + name)})`);

async function tap(tab, ...names) {
    for (const name of names) await tab.tap(rehearsed(tab)[name]);
}

// An on-screen keyboard sends no keys: it composes a word, and may then correct it.
async function typeOnScreen(tab) {
    for (const [draft, word] of [["Bjorn", "Björns "], ["Hol", "Höhle"]]) {
        await tab.send("Input.imeSetComposition", { text: draft, selectionStart: draft.length, selectionEnd: draft.length });
        await tab.send("Input.insertText", { text: word });
    }
}

async function typeOnKeys(tab) {
    for (const letter of TITLE) await tab.press(letter, { text: letter });
}

async function makeCreation(tab) {
    await tap(tab, "water");
    await tab.drag(rehearsed(tab).from, rehearsed(tab).to);
    await tap(tab, "title");
    await soon(() => isTyping(tab));
    await (tab.device.mobile ? typeOnScreen : typeOnKeys)(tab);
    await tab.press("Enter");
    await soon(async () => !(await isTyping(tab)));
}

// Until the file has come, and the frame that it called for is over.
async function takesTheFile(tab) {
    await soon(() => tab.run(`program.FS.readdir(".").includes("${NAME}")`));
    const before = await tab.run("lastFrameAt");
    await soon(() => tab.run(`frameRequest === 0 || lastFrameAt > ${before}`));
}

async function downloadsAsOnTheDesktop(tab) {
    const file = await tab.download(NAME, () => tap(tab, "gallery", "download"));
    assert.equal(readFileSync(file, "utf8"), rehearsed(tab).text);
}

for (const [name, device] of Object.entries({ "mouse and keys": LAPTOP, "finger and on-screen keyboard": TABLET })) {
    await check(`a creation made by ${name} survives a reload, and downloads`, { device }, async (tab) => {
        await tab.go(WORKSHOP);
        await makeCreation(tab);
        await soon(async () => (await kept(tab, "creations/" + NAME)) === rehearsed(tab).text);
        assert.equal(await shows(tab, "warning"), false);
        await tab.go(WORKSHOP);
        await tap(tab, "gallery", "first");
        await downloadsAsOnTheDesktop(tab);
    });
}

await check("a creation from the desktop opens through the file picker", { device: TABLET }, async (tab) => {
    await tab.go(WORKSHOP);
    await tab.pick(rehearsed(tab).file, () => tap(tab, "gallery", "open"));
    await takesTheFile(tab);
    await downloadsAsOnTheDesktop(tab);
});

// The warning moves the map, so the rehearsal's stroke would miss.
await check("refused storage is said before any work, which still downloads", { before: REFUSAL }, async (tab) => {
    await tab.go(WORKSHOP);
    await soon(() => shows(tab, "warning"));
    await tab.drop(rehearsed(tab).file);
    await takesTheFile(tab);
    await downloadsAsOnTheDesktop(tab);
});

await check("storage that fills up is said, leaving is asked about, and saving goes on once there is room", {}, async (tab) => {
    await tab.go(WORKSHOP);
    await tab.run(`for (let size = 1 << 23, n = 0; size > 0; size >>= 1)
                       try { for (;;) localStorage.setItem(n++, "x".repeat(size)); } catch {}`);
    await makeCreation(tab);
    await soon(() => shows(tab, "warning"));
    assert.equal(await tab.staysOnLeaving(), "beforeunload");
    await tab.run("localStorage.clear()");
    await soon(async () => (await kept(tab, "creations/" + NAME)) === rehearsed(tab).text);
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
