// Downloads, and files that are picked or dropped.
const picker = document.getElementById("picker");
const MOST_BYTES = 4 * 1024 * 1024 + 1; // enough for the program to say that a file is too large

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
