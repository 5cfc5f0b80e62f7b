// What the checks of the web page share. Each is run from the project's root as node CHECK BUILD.
// ONLY is a pattern for the names of those to run, and PATIENCE the seconds that anything may take.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const build = resolve(process.argv[2]);
export const PAGE_FILE = join(build, "dist/monsterlab.html");
export const PATIENCE = 1000 * (process.env.PATIENCE ?? 120); // only a failure takes that long
export const TITLE = "Björns Höhle";
export const NAME = TITLE + ".yaml";
export const CHROMIUM_FLAGS = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync", "--mute-audio",
    "--disable-background-networking", "--disable-component-update",
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []), // as root it will not start otherwise
];

export const scratch = mkdtempSync(join(tmpdir(), "monsterlab-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));

// Returns what `test` gives, once that is something.
export async function soon(test) {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(30)) {
        const result = await test();
        if (result) return result;
    }
    throw new Error(`never true: ${test}`);
}

export const isChosen = (name) => new RegExp(process.env.ONLY ?? "").test(name);

export async function report(name, test) {
    try {
        await test();
        console.log("ok", name);
    } catch (error) {
        console.log("not ok", name, "\n", error);
        process.exitCode = 1;
    }
}

// A host on a port of its own, and so with a storage of its own, that has one page at every path.
export async function serve(html = readFileSync(PAGE_FILE)) {
    const asked = [];
    const server = createServer((request, response) => {
        asked.push(request.url);
        response.setHeader("Content-Type", "text/html; charset=utf-8").end(html);
    });
    await once(server.listen(0, "127.0.0.1").on("connection", (socket) => socket.unref()).unref(), "listening");
    return { port: server.address().port, asked };
}

// What rehearsal.c says for a canvas, in CSS pixels, and the file that the desktop program made.
export function rehearse({ width, height, deviceScaleFactor: scale = 1 }, surroundings = "browser") {
    const folder = mkdtempSync(join(scratch, "desktop-"));
    const words = [width * scale, height * scale, TITLE, folder, surroundings];
    const lines = execFileSync(join(build, "rehearsal"), words, { encoding: "utf8" }).trim().split("\n");
    const entries = lines.map((line) => line.split(" ")).map(([name, ...values]) =>
        [name, values.length === 1 ? values[0] : values.map((pixels) => pixels / scale)]);
    const file = join(folder, "creations", NAME);
    return { ...Object.fromEntries(entries), file, text: readFileSync(file, "utf8") };
}
