// A class on tablets, by touch: a child hands in, gets its work back, and the teacher sees it all.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, scratch, serve, soon } from "./checks.mjs";
import { TABLET, check, quit } from "./chromium.mjs";
import { kept } from "./steps.mjs";
import { reads, touch, write } from "./touching.mjs";

const SITE = `http://127.0.0.1:${(await serve()).port}/lab.html`;
const LASTING_WATCHER = `navigator.storage.persist = async () => (window.hasAskedToLast = true)`;
// A share sheet whose user closes it the first time.
const SHARE_SHEET = `navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
        if (!window.wasClosed) throw (window.wasClosed = new DOMException("", "AbortError"));
        window.shared = { name: file.name, text: await file.text() };
    }`;

const desktop = (...words) => execFileSync(join(build, "monsterlab"), [...words, "--lang", "en"], { encoding: "utf8" });
const withoutTime = (file) => readFileSync(file, "utf8").replace(/filed_at: \d+/, "");

function put(name, text) {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
}

async function findsEverythingBack(tab, file) {
    await tab.go(SITE);
    await touch(tab, /^All chapters/, /^My work/);
    await tab.pick(file, () => touch(tab, /^Open my file/));
    await reads(tab, /1 star.*Nothing has changed since/);
    await touch(tab, /^Go on with/);
    await reads(tab, /Behind the wall/);
    assert.match(await kept(tab, "remembered.yaml"), /teach\/wake, star: after-hint/);
    assert.match(await kept(tab, "puzzles-00000000.yaml"), /to: dance/);
    assert.match(await kept(tab, "own-lessons/Tuesday.yaml"), /teach\/wake/);
}

const link = desktop("link", put("lesson.yaml", "title: Tuesday\npages: [teach/wake, senses/walls]\n"), "--base", SITE).trim();
let handedIn;

await check("a child opens a link, works, reloads, and hands in", { device: TABLET, before: LASTING_WATCHER }, async (tab) => {
    await tab.go(link);
    await touch(tab, /^Give me a hint/, /^New rule from nap/, /^State dance/);
    await soon(async () => /star/.test(await kept(tab, "remembered.yaml")));
    await touch(tab, /^Next/);
    await reads(tab, /Behind the wall/);
    await tab.run("window.isOld = true, void setTimeout(() => location.reload())");
    await soon(() => tab.run("!window.isOld && notice.hidden").catch(() => false));
    await reads(tab, /Behind the wall/);
    await soon(() => tab.run("window.hasAskedToLast"));
    await touch(tab, /^All chapters/, /^My work/);
    await reads(tab, /not in a file yet/);
    await write(tab, /^Your nickname/, "Jörg");
    handedIn = await tab.download(() => touch(tab, /^Hand in/));
    assert.equal(basename(handedIn), "Jörg - My work.yaml");
    await reads(tab, /today at/);
});

await check("a wiped tablet gets everything back from that file", { device: TABLET }, (tab) => findsEverythingBack(tab, handedIn));

await check("so does the desktop, and its file opens on a tablet", { device: TABLET }, async (tab) => {
    const home = join(scratch, "home");
    mkdirSync(home);
    const said = execFileSync(join(build, "next-week"), [handedIn, join(home, "saves")], { encoding: "utf8", env: { HOME: home } });
    assert.equal(said.trim(), "senses/walls");
    const again = join(home, basename(handedIn));
    assert.equal(withoutTime(again), withoutTime(handedIn));
    await findsEverythingBack(tab, again);
});

await check("the share sheet gets the file, and closing it counts for nothing", { device: TABLET, before: SHARE_SHEET }, async (tab) => {
    await tab.go(SITE);
    await touch(tab, /^All chapters/, /^My work/);
    await write(tab, /^Your nickname/, "Mia");
    await touch(tab, /^Send it/);
    await soon(() => tab.run("Boolean(window.wasClosed) && framesOwed === 0"));
    await reads(tab, /not in a file yet/);
    await touch(tab, /^Send it/);
    await reads(tab, /today at/);
    const { name, text } = await tab.run("shared");
    assert.match(desktop("class", put(name, text), "--csv"), /^"Mia","Mia - My work.yaml.txt"/m);
});

await check("a teacher opens 28 files, visits a brain, and starts the tournament", { device: TABLET }, async (tab) => {
    const samples = ["mia", "joerg"].map((name) => readFileSync(`tests/stored/my-work-1/${name}.yaml`, "utf8"));
    const files = [handedIn, ...Array.from({ length: 27 }, (_, i) =>
        put(`child ${i}.yaml`, samples[i % 2].replace(/nickname: [^,\n]*/, `nickname: Child ${10 + i}`)))];
    const broken = put("half.yaml", samples[0].slice(0, samples[0].indexOf("works:")));
    await tab.go(SITE);
    await touch(tab, /^All chapters/, /^For teachers/, /^Class table/);
    await tab.pick([broken, ...files], () => touch(tab, /^Open the files/));
    await reads(tab, /28 children.*half.yaml.*The hardest pages/);
    await reads(tab, /Wake up!: 28 of 28/);
    const csv = await tab.download(() => touch(tab, /^Save as CSV/), ".csv");
    const rowsOf = (text) => text.split("\n").slice(1);
    assert.deepEqual(rowsOf(readFileSync(csv, "utf8")), rowsOf(desktop("class", ...files, "--csv")));
    await touch(tab, /^Wake up!: done after a hint/);
    await reads(tab, /Child 10/);
    await touch(tab, /^Class table/, /^Tournament/, /^Start the tournament/);
    await reads(tab, /Matches played: \d+ of 702/); // 27 teams, from both ends
    await reads(tab, /has not built a team/);
    assert.deepEqual(await tab.run(`Object.keys(localStorage).filter((key) => !/place|spare/.test(key))`), []);
});

await quit();
