// Touching things by their names. The elements for screen readers tell where they are.
import { soon } from "./checks.mjs";

const DOUBLE_TAP = 500; // milliseconds

// The middle of the first thing whose name matches; or null. The list is kept from its first use on.
export const placeOf = (tab, name) => tab.run(`(() => {
    if (gateway.isConnected) openGateway();
    const found = [...layer.querySelectorAll("[aria-label]:not([role=group])")].find((each) => ${name}.test(each.getAttribute("aria-label")));
    const box = found?.getBoundingClientRect();
    return box ? { at: [box.x + box.width / 2, box.y + box.height / 2], height: box.height } : null })()`);

export const reads = (tab, text) => soon(() => tab.run(`gateway.isConnected && openGateway(),
    ${text}.test(layer.textContent + newsLog.textContent)`));

async function rest(tab) {
    await soon(() => tab.run("framesOwed === 0"));
    await tab.run(`new Promise((done) => setTimeout(done, ${DOUBLE_TAP}))`);
}

// A finger scrolls up or down to what is out of sight.
export async function touch(tab, ...names) {
    for (const name of names) {
        await sees(tab, name).catch(() => Promise.reject(new Error(`nothing is called ${name}`)));
        await tab.tap(await soon(async () => {
            await rest(tab);
            const { at: [x, y], height } = await placeOf(tab, name);
            const middle = tab.device.height / 2;
            if (height > 30 && Math.abs(y - middle) < middle - 20) return [x, y];
            const by = Math.sign(middle - y) * middle * 0.6;
            await tab.drag([x, middle - by / 2], [x, middle], [x, middle + by / 2], [x, middle + by / 2]);
        }));
    }
}

export const sees = (tab, name) => soon(() => placeOf(tab, name));

export async function dragTo(tab, fromName, toName) {
    await rest(tab);
    const [from, to] = [(await sees(tab, fromName)).at, (await sees(tab, toName)).at];
    await tab.drag(from, from.map((each, i) => (each + to[i]) / 2), to);
}

export async function write(tab, name, text) {
    await touch(tab, name);
    await soon(() => tab.run("document.activeElement === field"));
    await tab.chord("Control", "a");
    await tab.send("Input.insertText", { text });
    await tab.press("Enter");
}
