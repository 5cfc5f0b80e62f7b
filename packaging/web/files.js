// Downloads, and files that are picked or dropped.
const picker = document.getElementById("picker");
const MOST_BYTES = 4 * 1024 * 1024 + 1; // enough for the program to say that a file is too large
const MOST_FILES = 200 + 1; // and that there are too many

function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// Returns each file below these entries of a drop, under its path.
async function filesBelow(entries, found = []) {
    for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
        if (found.length >= MOST_FILES) break;
        if (entry.isFile) {
            const file = await new Promise((resolve) => entry.file(resolve, () => resolve(null)));
            found.push({ path: entry.fullPath.slice(1), file });
            continue;
        }
        const reader = entry.createReader();
        const next = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
        for (let some; (some = await next()).length > 0;) await filesBelow(some, found);
    }
    return found;
}

// A file that cannot be read is left out of the folder, and the program says so.
function keepFile(path, bytes) {
    const folder = "/given/" + path.split("/").slice(0, -1).join("/");
    program.FS.mkdirTree(folder);
    if (bytes !== null) program.FS.writeFile(path, new Uint8Array(bytes), { canOwn: true });
}

// The program hears of them only when all are read, so that they come within one frame.
async function takeNamedFiles(named) {
    const some = named.slice(0, MOST_FILES);
    const contents = await Promise.all(some.map(({ file }) =>
        file?.slice(0, MOST_BYTES).arrayBuffer().catch(() => null) ?? null));
    const paths = new Set();
    for (const [i, { path }] of some.entries()) {
        const own = paths.has(path) ? i + "/" + path : path;
        paths.add(own);
        keepFile(own, contents[i]);
        tell("drop", own);
    }
}

const takeFiles = (files) => takeNamedFiles([...files].map((file) => ({ path: file.name, file })));

// Only folders go by their entries, as Chromium lets a page from a file look into none.
async function takeDrop({ items, files }) {
    const entries = [...items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
    const plain = [...files];
    const below = await filesBelow(entries.filter((entry) => entry.isDirectory));
    const isOpened = (file) => below.some(({ path }) => path.startsWith(file.name + "/"));
    const isFolder = (file) => entries.some((entry) => entry.isDirectory && entry.name === file.name);
    const loose = plain.filter((file) => !isOpened(file))
        .map((file) => (isFolder(file) ? { path: file.name + "/", file: null } : { path: file.name, file }));
    await takeNamedFiles([...loose, ...below]);
}

function watchFiles() {
    program.FS.mkdir("/given");
    program.FS.chdir("/given");
    picker.addEventListener("change", () => takeFiles(picker.files).then(() => (picker.value = "")));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        takeDrop(event.dataTransfer);
    });
}

// False if the browser opens no tab, or keeps it from this page.
function showInTab(html) {
    const tab = orNull(() => open(""));
    const isWritten = orNull(() => (tab.document.write(html), tab.document.close(), true)) ?? false;
    if (!isWritten) tab?.close();
    return isWritten;
}
