// A translator with only monsterlab.html and gettext's tools, which stand in for a PO editor.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PAGE_FILE, scratch, soon } from "./checks.mjs";
import { TABLET, check, quit } from "./chromium.mjs";
import { reads, touch } from "./touching.mjs";

const PAGE = pathToFileURL(PAGE_FILE).href;
const COPY = join(scratch, "class.html");

// The template with the test catalogue's translations in it, as an editor would save it.
function translated(template, code, edit = (text) => text) {
    const file = join(scratch, "my translation.po");
    writeFileSync(file, edit(execFileSync("msgmerge", ["--quiet", "--no-fuzzy-matching", "--no-wrap", `tests/languages/${code}.po`, template],
        { encoding: "utf8", maxBuffer: 1 << 26 })));
    return file;
}

const languageOf = (tab) => tab.run("document.documentElement.lang + ' ' + document.documentElement.dir");
const speaks = (tab, language) => soon(async () => (await languageOf(tab)) === language);

await check("a translator gets the template, sees the translation and its problems, and saves a copy", { device: TABLET }, async (tab) => {
    await tab.go(PAGE + "?paused");
    await touch(tab, /^Settings/, /^Languages/);
    const template = await tab.download(() => touch(tab, /^Get the template/), ".pot");
    assert.match(readFileSync(template, "utf8"), /\n\n#\. Slice 1[^]{0,300}msgid "Meet the spider"/);

    const slipped = translated(template, "ar", (text) => text.replace("لماذا **{state}**؟", "لماذا **{حالة}**؟"));
    const line = readFileSync(slipped, "utf8").split("\n").findIndex((each) => each.includes("{حالة}")) + 1;
    await tab.drop(slipped);
    await reads(tab, /This translation has 1 problem/);
    await reads(tab, new RegExp(`ar.po، السطر ${line}: the English has no placeholder`));
    await speaks(tab, "ar rtl");

    await tab.drop(translated(template, "ar"));
    await reads(tab, /This translation has no problems/);
    await tab.go(PAGE + "?paused");
    await reads(tab, /تعرّف على العنكبوت/);
    await touch(tab, /^الإعدادات/, /^Languages/);
    copyFileSync(await tab.download(() => touch(tab, /^Save a copy/), ".html"), COPY);
    assert.deepEqual(tab.requests.filter((url) => !/^(file|data|blob):/.test(url)), []);
});

await check("a child opens that copy in another browser, in Arabic", { device: TABLET, languages: "de-DE" }, async (tab) => {
    await tab.go(pathToFileURL(COPY).href);
    await reads(tab, /تعرّف على العنكبوت/);
    await speaks(tab, "ar rtl");
    await touch(tab, /^أرني/);
    await reads(tab, /لماذا (مطاردة|بحث)؟/);
});

await check("Ukrainian and Turkish are kept too, and a link can ask for either", { device: TABLET }, async (tab) => {
    await tab.go(PAGE + "?paused");
    await tab.drop(["uk", "tr"].map((code) => join(process.cwd(), `tests/languages/${code}.po`)));
    await reads(tab, /Örümcekle tanış/);
    await tab.go(PAGE + "?lang=uk");
    await reads(tab, /Познайомся з павуком/);
    await speaks(tab, "uk ltr");
});

await quit();
