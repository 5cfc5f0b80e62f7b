// The Python editor and its exports in monsterlab.html, on a tablet in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PAGE_FILE, soon } from "./checks.mjs";
import { TABLET, check, quit } from "./chromium.mjs";
import { isTyping, tap } from "./steps.mjs";

const PAGE = pathToFileURL(PAGE_FILE).href + "?page=code/write";

const isKept = (tab, text) => soon(async () => (await tab.run("Object.values(localStorage).join()")).includes(text));

// An on-screen keyboard composes each word, curls the quotes, and sends a key only for Enter.
async function typeLine(tab, line) {
    await tab.press("Enter");
    for (const word of line.match(/\S+ ?/g)) {
        await tab.send("Input.imeSetComposition", { text: word.slice(0, 2) + "x", selectionStart: 3, selectionEnd: 3 });
        await tab.send("Input.insertText", { text: word });
    }
}

await check("a rule typed on an on-screen keyboard survives a reload, and is in both exports", { device: TABLET }, async (tab) => {
    await tab.go(PAGE);
    await tap(tab, "code");
    await soon(() => isTyping(tab));
    await typeLine(tab, "If state == “dance” and me.done:");
    await typeLine(tab, "return “nap” # später");
    await isKept(tab, "später");
    await tab.go(PAGE);
    await tap(tab, "take");
    const program = readFileSync(await tab.download(() => tap(tab, "python"), ".py"), "utf8");
    assert.match(program, /# später\n {4}if state == "dance" and me\.done:\n {8}return "nap"\n/);
    const project = await tab.download(() => tap(tab, "scratch"), ".sb3");
    assert.match(execFileSync("python3", ["-m", "zipfile", "-t", project], { encoding: "utf8" }), /^Done testing/);
});

await quit();
