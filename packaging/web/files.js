// localStorage, downloads, and files that are picked or dropped.
const picker = document.getElementById("picker");
const [KEPT, REFUSED, NO_ROOM] = [0, 1, 2];
const MOST_BYTES = 4 * 1024 * 1024 + 1; // enough for the program to say that a file is too large

// Even naming localStorage throws where the browser refuses it.
function readStorage(read) {
    try {
        return read(localStorage);
    } catch {
        return null;
    }
}

function store(key, text) {
    try {
        text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text);
        return KEPT;
    } catch (error) {
        return error.name === "QuotaExceededError" ? NO_ROOM : REFUSED;
    }
}

function download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

async function takeFiles(files) {
    for (const file of [...files]) {
        const bytes = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => null);
        if (bytes !== null) program.FS.writeFile(file.name, new Uint8Array(bytes));
        tell("drop", file.name);
    }
}

function watchFiles() {
    program.FS.mkdir("/given");
    program.FS.chdir("/given");
    picker.addEventListener("change", () => takeFiles(picker.files).then(() => (picker.value = "")));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        takeFiles(event.dataTransfer.files);
    });
}
