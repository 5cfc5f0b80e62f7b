// monsterlab.html in headless Chromium, and the platform layer by itself.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PAGE_FILE, build, serve, soon } from "./checks.mjs";
import { FILLING, LAPTOP, REFUSAL, TABLET, check, quit } from "./chromium.mjs";
import { PLAYGROUND, dragHero, hasHero } from "./steps.mjs";

const PAGE = pathToFileURL(PAGE_FILE).href;
const PROBE = pathToFileURL(join(build, "web/probe.html")).href;
const TEXT = "title: Größe ✓";

const prints = (tab, line) => soon(async () => (await tab.run("printed")).includes(line));
const pictureOf = (tab, link) => tab.go(PAGE + link).then(() => tab.run("canvas.toDataURL()"));
const sizeOf = (tab) => tab.run("canvas.width + 'x' + canvas.height");

for (const [name, device] of Object.entries({ "a mouse": LAPTOP, "a finger": TABLET })) {
    await check(`the hero is dragged with ${name}`, { device }, async (tab) => {
        await tab.go(PAGE + PLAYGROUND);
        await dragHero(tab);
    });
}

await check("it has the device's pixels and follows rotation", { device: TABLET }, async (tab) => {
    await tab.go(PAGE + "?paused");
    assert.equal(await sizeOf(tab), "2160x1620");
    await tab.send("Emulation.setDeviceMetricsOverride", { ...TABLET, width: 810, height: 1080 });
    await soon(async () => (await sizeOf(tab)) === "1620x2160");
    assert.notDeepEqual(await tab.run("[...picture.getImageData(1600, 2150, 1, 1).data]"), [0, 0, 0, 255]);
});

await check("it is small, and asks a host for nothing but itself", {}, async (tab) => {
    assert.ok(statSync(PAGE_FILE).size <= 6e6);
    const { port, asked } = await serve();
    const url = `http://127.0.0.1:${port}/lab.html`;
    await tab.go(url);
    await tab.drag([300, 200], [400, 250]);
    assert.ok(await tab.run("isRunning"));
    assert.deepEqual(asked, ["/lab.html"]);
    assert.deepEqual(tab.requests.filter((each) => !each.startsWith("data:")), [url]);
    assert.match(await tab.run("licences.textContent"), /OPEN FONT LICENSE[^]*FreeType/);
});

await check("the browser and the link choose language and page", { languages: "xx,de-AT,en" }, async (tab) => {
    const first = await pictureOf(tab, "?paused");
    assert.ok(first === await pictureOf(tab, "?paused&lang=de&utm_source=x"));
    assert.ok(first !== await pictureOf(tab, "?paused&lang=de&page=senses/walls"));
    assert.ok(first !== await pictureOf(tab, "?paused&lang=en"));
    await tab.go(PAGE + "?page=senses/wals");
    assert.equal(await tab.run("isRunning && location.search"), "?page=senses/walls");
});

await check("the chosen language survives a reload", {}, async (tab) => {
    const english = await pictureOf(tab, "?paused");
    await tab.press("l");
    await soon(() => tab.run("localStorage.getItem('monsterlab/remembered.yaml')"));
    assert.ok(english !== await pictureOf(tab, "?paused"));
});

await check("an old browser is told so", { before: "delete window.DecompressionStream" }, async (tab) => {
    await tab.go(PAGE);
    assert.match(await tab.run("notice.innerText"), /Safari 16.4/);
});

await check("scenes run as on Linux", {}, async (tab) => {
    await tab.go(PAGE + "?version");
    const filesBelow = (folder) => readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
        entry.isDirectory() ? filesBelow(join(folder, entry.name)) : join(folder, entry.name));
    const pages = filesBelow("lessons/chapters");
    for (const scene of [...filesBelow("tests/scenes").filter((name) => name.endsWith(".yaml")), ...pages]) {
        const linux = spawnSync(join(build, "monsterlab"), ["simulate", scene], { encoding: "utf8", maxBuffer: 1e8 });
        if (linux.status !== 0 && pages.includes(scene)) continue;
        const here = await tab.run(`program.FS.writeFile("a.yaml", ${JSON.stringify(readFileSync(scene, "utf8"))});
                                    command("simulate", "a.yaml").at(-1)`);
        assert.equal(here, linux.stdout.trim().split("\n").at(-1), scene);
    }
});

await check("a tournament ends as on Linux", {}, async (tab) => {
    await tab.go(PAGE + "?version");
    const files = ["lessons/brains", "lessons/brains/rivals"].flatMap((folder) =>
        readdirSync(folder).filter((name) => name.endsWith(".yaml")).map((name) => ({ name, path: join(folder, name) })));
    for (const { name, path } of files) {
        await tab.run(`program.FS.writeFile("${name}", ${JSON.stringify(readFileSync(path, "utf8"))})`);
    }
    const call = ["tournament", "--lang", "en"];
    const linux = spawnSync(join(build, "monsterlab"), [...call, ...files.map(({ path }) => path)], { encoding: "utf8" });
    const here = await tab.run(`command(...${JSON.stringify([...call, ...files.map(({ name }) => name)])})`);
    assert.deepEqual(here.slice(-files.length), linux.stdout.trimEnd().split("\n").slice(1));
});

await check("files survive a reload and a full storage", {}, async (tab) => {
    await tab.go(PROBE);
    await tab.press("s");
    await prints(tab, "save ok ok taken changed ok ok missing");
    await tab.run(FILLING);
    await tab.press("w");
    await prints(tab, "write full");
    await tab.go(PROBE);
    await tab.press("l");
    await prints(tab, "kept Höhle.yaml " + TEXT);
    await tab.press("m");
    await prints(tab, "move ok ok ok");
});

await check("what another tab saves is noticed unasked", {}, async (tab) => {
    await tab.go(PROBE);
    await tab.run(`void open(location.href).localStorage.setItem("monsterlab/probe/a", "one")`, { userGesture: true });
    await prints(tab, "changed");
});

await check("text is as wide as on Linux", {}, async (tab) => {
    await tab.go(PROBE);
    await tab.press("t");
    const lines = spawnSync(join(build, "probe"), ["t"], { encoding: "utf8" }).stdout.trim().split("\n");
    for (const line of lines) await prints(tab, line);
});

await check("refused storage is known beforehand", { before: REFUSAL }, async (tab) => {
    await tab.go(PROBE);
    await tab.press("s");
    await soon(async () => (await tab.run("printed")).some((line) => line.startsWith("save read-only")));
});

await check("a file is downloaded, picked and dropped", {}, async (tab) => {
    await tab.go(PROBE);
    const saved = await tab.download(() => tab.press("d"));
    assert.equal(readFileSync(saved, "utf8"), TEXT + "\n");
    await tab.pick(saved, () => tab.press("o"));
    await prints(tab, "drop Höhle.yaml " + TEXT);
    writeFileSync(saved, "changed\n");
    await tab.drop(saved);
    await prints(tab, "drop Höhle.yaml changed");
});

await check("a tap brings up the keyboard, and its text arrives", { device: TABLET }, async (tab) => {
    await tab.go(PROBE);
    await tab.tap([20, 300]);
    assert.equal(await tab.run("document.activeElement.id"), "typed");
    await tab.send("Input.imeSetComposition", { text: "Bjo", selectionStart: 3, selectionEnd: 3 });
    await tab.send("Input.insertText", { text: "Bjö" });
    await tab.press("r");
    await tab.tap([400, 300]);
    assert.deepEqual(await tab.run("printed"), ["finger down 40 600", "finger up 40 600", "text B", "text j", "text o",
        "backspace", "text ö", "text r", "finger down 800 600", "finger up 800 600"]);
    assert.notEqual(await tab.run("document.activeElement.id"), "typed");
});

// Sends the program's field what an input method would, and returns what the program made of it.
async function typedBy(tab, script) {
    await tab.run(`{
        const change = (value, inputType, isComposing = false) => {
            field.value = value;
            field.dispatchEvent(new InputEvent("input", { inputType, isComposing }));
        };
        printed = [];
        ${script};
        runFrame(); }`);
    return tab.run("printed");
}

await check("editing keys and input methods of every kind reach a field", {}, async (tab) => {
    await tab.go(PROBE);
    await tab.tap([20, 300]);
    await tab.chord("Control", "ArrowLeft");
    await tab.press("x");
    await tab.chord("Control", "Backspace");
    await prints(tab, "backspace by word");
    assert.deepEqual((await tab.run("printed")).slice(2), ["left by word", "text x", "backspace by word"]);
    const lateInput = `change(PADDING + "´", "insertCompositionText", true);
        field.value = PADDING + "é";
        field.dispatchEvent(new CompositionEvent("compositionend"));
        change(field.value, "insertCompositionText")`; // as Firefox 115 has it
    assert.deepEqual(await typedBy(tab, lateInput), ["text ´", "backspace", "text é"]);
    assert.deepEqual(await typedBy(tab, `resetField(); change("", "deleteWordBackward")`), ["backspace by word"]);
    assert.deepEqual(await typedBy(tab, `change(PADDING.slice(1), "deleteContentBackward")`), ["backspace"]);
});

await check("shortcuts work on a Cyrillic keyboard", {}, async (tab) => {
    await tab.go(PROBE);
    await tab.chord("Control", "я", { code: "KeyZ" });
    await prints(tab, "shortcut z");
});

await check("a palm that the browser cancels leaves the other finger's drag alone", { device: TABLET }, async (tab) => {
    const { hero: from, floor: to } = tab.rehearsed;
    await tab.go(PAGE + PLAYGROUND);
    await tab.point(0, from);
    await tab.point(1, [(from[0] + to[0]) / 2, from[1]]);
    await tab.run(`canvas.dispatchEvent(new PointerEvent("pointercancel", { pointerType: "touch", pointerId: 99 })), runFrame()`);
    await tab.point(1, to);
    await soon(() => hasHero(tab, to));
});

await check("sound that was asked for too early begins with the first finger", { device: TABLET }, async (tab) => {
    await tab.go(PROBE);
    await tab.run(`tell("key", "a", true, false, false, false, false), runFrame()`);
    assert.equal(await tab.run("program.SDL2.audioContext.state"), "suspended");
    await tab.tap([400, 300]);
    await soon(async () => (await tab.run("program.SDL2.audioContext.state")) === "running");
});

await check("shortcuts, the clipboard and sound work", {}, async (tab) => {
    await tab.go(PROBE);
    await tab.press("c");
    await tab.chord("Control", "z");
    await prints(tab, "shortcut z");
    await soon(async () => {
        await tab.chord("Control", "v", { commands: ["paste"] });
        return (await tab.run("printed")).includes("paste " + TEXT);
    });
    await tab.tap([400, 300]);
    await tab.press("a");
    await prints(tab, "sound 1");
    await soon(() => tab.press("q").then(() => tab.run("printed.includes('waiting 0')")));
});

await quit();
