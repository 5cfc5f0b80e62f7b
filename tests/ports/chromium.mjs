// Drives a headless Chromium through its DevTools pipe. CHROMIUM names another program for it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { CHROMIUM_FLAGS, PATIENCE, isChosen, rehearse, report, scratch, soon } from "./checks.mjs";

export const LAPTOP = { width: 1366, height: 768, deviceScaleFactor: 1, mobile: false };
export const TABLET = { width: 1080, height: 810, deviceScaleFactor: 2, mobile: true };
// A script that leaves no room in the storage.
export const FILLING = `for (let size = 1 << 23, n = 0; size > 0; size >>= 1)
                            try { for (;;) localStorage.setItem(n++, "x".repeat(size)); } catch {}`;
// A script that makes the browser refuse storage.
export const REFUSAL = `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`;

const MODIFIERS = { Control: 2 };
const rehearsals = new Map();
const FLAGS = [...CHROMIUM_FLAGS, "--headless", "--remote-debugging-pipe", "--user-data-dir=" + join(scratch, "profile")];
const browser = spawn(process.env.CHROMIUM ?? "chromium", FLAGS, {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
});
const messages = new EventEmitter().setMaxListeners(0);
let lastId = 0;
let unread = "";

browser.stdio[4].setEncoding("utf8").on("data", (text) => {
    const whole = (unread + text).split("\0");
    unread = whole.pop();
    for (const message of whole.map((each) => JSON.parse(each))) {
        messages.emit(message.id ? `answer ${message.id}` : `${message.method} ${message.sessionId}`, message);
    }
});

const patiently = () => ({ signal: AbortSignal.timeout(PATIENCE) });

export async function send(method, params = {}, sessionId = undefined) {
    browser.stdio[3].write(JSON.stringify({ id: ++lastId, method, params, sessionId }) + "\0");
    const [answer] = await once(messages, `answer ${lastId}`, patiently());
    if (answer.error) throw new Error(`${method}: ${answer.error.message}`);
    return answer.result;
}

export async function quit() {
    await Promise.all([once(browser, "exit"), send("Browser.close")]);
}

// A tab with storage of its own. `before` is a script that runs ahead of the page's.
export async function openTab({ device = LAPTOP, languages = "en-GB", before = "", slowed = 1 } = {}) {
    const { browserContextId } = await send("Target.createBrowserContext");
    const { targetId } = await send("Target.createTarget", { url: "about:blank", browserContextId });
    const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
    const tab = {
        requests: [],
        errors: [],
        device,
        get rehearsed() {
            return rehearsals.get(device) ?? rehearsals.set(device, rehearse(device)).get(device);
        },
        send: (method, params) => send(method, params, sessionId),
        on: (event, handle) => messages.on(`${event} ${sessionId}`, (message) => handle(message.params)),
        close: () => send("Target.disposeBrowserContext", { browserContextId }),
        async run(expression, more = {}) {
            const answer = await tab.send("Runtime.evaluate", { expression, returnByValue: true, awaitPromise: true, ...more });
            if (answer.exceptionDetails) throw new Error(answer.result.description);
            return answer.result.value;
        },
        async go(url) {
            const loaded = once(messages, `Page.loadEventFired ${sessionId}`);
            await tab.send("Page.navigate", { url });
            await loaded;
            await soon(() => tab.run("notice.hidden || notice.querySelector('div:not([hidden])') !== null"));
        },
        // `phase` is 0 for down, 1 for a move and 2 for up.
        point: (phase, [x, y]) => device.mobile
            ? tab.send("Input.dispatchTouchEvent", {
                type: ["touchStart", "touchMove", "touchEnd"][phase], touchPoints: phase < 2 ? [{ x, y }] : [] })
            : tab.send("Input.dispatchMouseEvent", {
                type: ["mousePressed", "mouseMoved", "mouseReleased"][phase],
                x, y, button: "left", buttons: phase < 2 ? 1 : 0, clickCount: 1 }),
        async drag(from, ...way) {
            await tab.point(0, from);
            for (const place of way) await tab.point(1, place);
            await tab.point(2, way.at(-1));
        },
        // Both at once, or a busy machine would turn the tap into a resting palm.
        tap: (place) => Promise.all([tab.point(0, place), tab.point(2, place)]),
        chord: (modifier, key, more = {}) => tab.press(key, { modifiers: MODIFIERS[modifier], text: "", ...more }),
        async press(key, more = {}) {
            await tab.send("Input.dispatchKeyEvent", { type: "keyDown", key, code: key, text: key.length === 1 ? key : "", ...more });
            await tab.send("Input.dispatchKeyEvent", { type: "keyUp", key, code: key });
        },
        // Sets out to reload, says no to the question that comes, and returns the question's kind.
        async staysOnLeaving() {
            const asked = once(messages, `Page.javascriptDialogOpening ${sessionId}`, patiently());
            const [[{ params }]] = await Promise.all([asked, tab.run("void setTimeout(() => location.reload())")]);
            await tab.send("Page.handleJavaScriptDialog", { accept: false });
            return params.type;
        },
        async pick(file, ask) {
            await tab.send("Page.setInterceptFileChooserDialog", { enabled: true });
            const opened = once(messages, `Page.fileChooserOpened ${sessionId}`, patiently());
            const [[{ params }]] = await Promise.all([opened, ask()]);
            await tab.send("DOM.setFileInputFiles", { files: [file].flat(), backendNodeId: params.backendNodeId });
        },
        // Returns the path of the file that `ask` brings, once it is whole.
        async download(ask, ending = ".yaml") {
            const downloadPath = mkdtempSync(join(scratch, "downloads-"));
            await send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath, browserContextId });
            await ask();
            const isWhole = (name) => name.endsWith(ending) && statSync(join(downloadPath, name)).size > 0;
            return join(downloadPath, await soon(() => readdirSync(downloadPath).find(isWhole)));
        },
        async drop(file) {
            const data = { items: [], files: [file].flat(), dragOperationsMask: 1 };
            for (const type of ["dragEnter", "dragOver", "drop"]) {
                await tab.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
            }
        },
    };
    tab.on("Network.requestWillBeSent", ({ request }) => tab.requests.push(request.url));
    tab.on("Runtime.exceptionThrown", ({ exceptionDetails }) => tab.errors.push(exceptionDetails.exception?.description));
    tab.on("Log.entryAdded", ({ entry }) => entry.level === "error" && tab.errors.push(entry.text));
    for (const part of ["Page", "Network", "Runtime", "Log"]) await tab.send(part + ".enable");
    await tab.send("Emulation.setDeviceMetricsOverride", device);
    await tab.send("Emulation.setTouchEmulationEnabled", { enabled: device.mobile });
    await tab.send("Emulation.setFocusEmulationEnabled", { enabled: true });
    await tab.send("Emulation.setUserAgentOverride", { userAgent: "", acceptLanguage: languages });
    await tab.send("Emulation.setCPUThrottlingRate", { rate: slowed });
    await tab.send("Page.addScriptToEvaluateOnNewDocument", { source: before });
    return tab;
}

export async function check(name, settings, test) {
    if (!isChosen(name)) return;
    const tab = await openTab(settings);
    await report(name, async () => {
        await test(tab).catch(async (error) => {
            throw Object.assign(error, { errors: tab.errors, printed: await tab.run("printed.slice(-8)").catch(String) });
        });
        assert.deepEqual(tab.errors, []);
    });
    await tab.close();
}
