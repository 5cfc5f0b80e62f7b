// A class's entries for the tournament, made from the rivals' brains.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, scratch, soon } from "./checks.mjs";
import { settle } from "./steps.mjs";

export const TOURNAMENT = "?page=arena/tournament";
const RIVALS = "lessons/brains/rivals";

// Each gives up on a gem after another time, so that few play alike.
export function classFolder(count) {
    const folder = mkdtempSync(join(scratch, "class-"));
    const brains = readdirSync(RIVALS).map((name) => readFileSync(join(RIVALS, name), "utf8"));
    const files = Array.from({ length: count }, (_, i) => {
        const path = join(folder, `Björn ${i + 1}.yaml`);
        const rule = `  - {from: fetch, to: bring, when: state_time >= ${4 + i / 4}}\n`;
        writeFileSync(path, brains[i % brains.length] + rule);
        return path;
    });
    const broken = join(folder, "broken.yaml");
    writeFileSync(broken, "states: [");
    return { folder, files, broken };
}

export const desktopTable = (files) =>
    execFileSync(join(build, "monsterlab"), ["tournament", ...files, "--csv"], { encoding: "utf8" });

// Until the program has been given a file of this name, and has shown its team.
export async function hasTaken(tab, path) {
    await soon(() => tab.run(`program.FS.analyzePath(${JSON.stringify(path)}).exists`));
    await settle(tab);
}
