// Times the start and the frames of monsterlab.html while the hero is dragged round.
// usage: node web_speed.mjs BUILD [PAGE...]
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { LAPTOP, TABLET, openTab, quit } from "./chromium.mjs";

const url = pathToFileURL(join(resolve(process.argv[2]), "dist/monsterlab.html")).href;
const pages = process.argv.length > 3 ? process.argv.slice(3) : ["senses/playground"];
const SECONDS = 4;

// Notes when the first frame ended, and how long each took.
const STOPWATCH = `
    window.costs = [];
    addEventListener("DOMContentLoaded", () => {
        const plain = runFrame;
        runFrame = () => {
            const start = performance.now();
            plain();
            window.startedAt ??= performance.now();
            costs.push(performance.now() - start);
        };
    });`;

async function measure(page, device, slowed) {
    const tab = await openTab({ device, slowed, before: STOPWATCH });
    // The time that the page's thread really ran, which a busy machine does not add to.
    const worked = async () =>
        1000 * (await tab.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
    await tab.send("Performance.enable");
    await tab.go(`${url}?page=${page}`);
    const workedToStart = await worked();
    const place = (turn) => [device.width * (0.35 + 0.15 * Math.cos(turn)), device.height * (0.4 + 0.15 * Math.sin(turn))];
    await tab.point(0, place(0));
    const workedBefore = await worked();
    const begin = await tab.run("costs.length = 0, performance.now()");
    for (const start = Date.now(); Date.now() < start + SECONDS * 1000; ) {
        await tab.point(1, place((Date.now() - start) / 400));
    }
    const [costs, end, startedAt, pixels] =
        await tab.run("[costs.sort((a, b) => a - b), performance.now(), startedAt, canvas.width + 'x' + canvas.height]");
    const work = (await worked()) - workedBefore;
    await tab.close();
    const cost = (share) => Number(costs[Math.floor(costs.length * share)].toFixed(1));
    return { page, pixels, slowed, "start ms": Math.round(startedAt), "start CPU": Math.round(workedToStart),
        "frames/s": Math.round((costs.length * 1000) / (end - begin)),
        "median ms": cost(0.5), "95% ms": cost(0.95), "CPU/frame": Number((work / costs.length).toFixed(1)) };
}

const rows = [];
for (const page of pages) {
    for (const device of [LAPTOP, TABLET]) {
        for (const slowed of [1, 4]) rows.push(await measure(page, device, slowed));
    }
}
console.table(rows);
await quit();
