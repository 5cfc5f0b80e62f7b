// What `monsterlab export` writes, in the real things: Scratch's own parser and virtual machine, and
// Python's turtle in a window.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { build, isChosen, report, scratch, soon } from "./checks.mjs";

const require = createRequire(join(build, "npm/"));
const parse = promisify(require("scratch-parser"));
const VirtualMachine = require("scratch-vm");
require("minilog").disable(); // it misses a renderer for each costume

const HUNTER = "lessons/brains/hunter.yaml";
const PYTHON = process.env.PYTHON ?? "/usr/bin/python3";
const ODD = `"); import os # <b>%s & \\ ü`;
const check = (name, test) => isChosen(name) && report(name, test);

function exported(brain, ending, language = "en") {
    const file = join(scratch, "monster" + ending);
    execFileSync(join(build, "monsterlab"), ["export", brain, file, "--lang", language]);
    return file;
}

function brainFile(brain) {
    const file = join(scratch, "own.yaml");
    writeFileSync(file, JSON.stringify(brain));
    return file;
}

// Runs thirty frames for each second, on a clock of its own.
async function start(file) {
    const vm = new VirtualMachine();
    await vm.loadProject(readFileSync(file));
    const { runtime } = vm;
    const monster = runtime.targets[1];
    const game = { states: [], said: [], monster, vm };
    game.value = (name) => monster.lookupVariableByNameAndType(name).value;
    game.mouse = (x, y, isDown) => vm.postIOData("mouse", { x: 240 + x, y: 180 - y, canvasWidth: 480, canvasHeight: 360, isDown });
    runtime.on("SAY", (_target, _type, text) => text && game.said.push(text));
    runtime.currentStepTime = 1000 / 30;
    runtime.updateCurrentMSecs = () => {};
    const stateName = [...runtime.getMonitorState().values()][0].get("params").VARIABLE;
    game.run = (seconds) => {
        for (let frame = 0; frame < 30 * seconds; frame++) {
            runtime.currentMSecs += 1000 / 30;
            runtime._step();
            if (game.states.at(-1) !== game.value(stateName)) game.states.push(game.value(stateName));
        }
    };
    // With a renderer, each move ends the frame.
    const { sequencer } = runtime;
    const stepThread = sequencer.stepThread.bind(sequencer);
    sequencer.stepThread = (thread) => (stepThread(thread), runtime.requestRedraw());
    game.mouse(235, 170);
    vm.greenFlag();
    return game;
}

await check("every brain of the lessons is a valid Scratch project, and runs", async () => {
    const brains = readdirSync("lessons/brains", { recursive: true }).filter((name) => name.endsWith(".yaml"));
    assert.ok(brains.length >= 6);
    for (const brain of brains) {
        const file = exported(join("lessons/brains", brain), ".sb3", "de");
        const [project, zip] = await parse(readFileSync(file), false);
        assert.equal(project.projectVersion, 3);
        for (const { assetId, md5ext } of project.targets.flatMap((target) => target.costumes)) {
            assert.equal(createHash("md5").update(await zip.file(md5ext).async("nodebuffer")).digest("hex"), assetId);
        }
        const game = await start(file);
        for (const { opcode, shadow } of project.targets.flatMap((target) => Object.values(target.blocks))) {
            assert.ok(shadow || game.vm.runtime.getOpcodeFunction(opcode) || game.vm.runtime.getIsHat(opcode), opcode);
        }
        game.run(2);
        assert.ok(game.states[0].length > 0 && Number.isFinite(game.monster.x), brain);
    }
});

for (const [language, states] of [["en", /^idle alert chase attack chase search home idle$/], ["de", /^ruhen bemerken jagen angreifen jagen suchen heimgehen ruhen$/]]) {
    await check(`in Scratch the spider notices, chases, bites and gives up (${language})`, async () => {
        const game = await start(exported(HUNTER, ".sb3", language));
        const { monster } = game;
        game.run(0.3);
        game.mouse(-235, 0); // behind it
        game.run(0.5);
        assert.equal(game.states.length, 1);
        game.mouse(-50, 0);
        game.run(2.5);
        assert.ok(Math.abs(monster.x + 50) < 40 && game.value(language === "en" ? "bites" : "Bisse") === 1, `${monster.x}`);
        game.mouse(235, 170);
        for (let time = 0; time < 20 && game.states.length < 8; time += 0.1) game.run(0.1);
        assert.match(game.states.join(" "), states);
        assert.ok(Math.hypot(monster.x + 160, monster.y) < 5);
    });
}

await check("in Scratch it fetches, counts knocks, feels a hit, and its words stay text", async () => {
    const game = await start(exported(brainFile({
        states: {
            wait: { action: "guard", label: "1" }, get: { action: "fetch_gem", label: "1.0" },
            back: { action: "bring_home", label: ODD, say: ODD }, round: { action: "patrol" }, run: { action: "flee" },
        },
        rules: [
            { from: "wait", to: "wait", when: "knock_red", count: "add" },
            { from: "wait", to: "get", when: "count >= 2" },
            { from: "get", to: "back", when: "carries_gem" },
            { from: "back", to: "round", when: ["done", "at_home", "not carries_gem"] },
            { from: ["wait", "get", "round"], to: "run", when: "was_hit", every_tick: true },
            { from: "round", to: "wait", when: "done", count: "reset" },
        ],
    }), ".sb3"));
    for (const key of ["r", "b", "r"]) {
        game.run(1);
        assert.deepEqual(game.states, ["#1"]);
        game.vm.postIOData("keyboard", { key, isDown: true });
    }
    game.run(70);
    game.mouse(game.monster.x + 20, game.monster.y, true);
    game.run(0.2);
    assert.deepEqual(game.states, ["#1", "#1.0", ODD, "patrol", "#1", "flee"]);
    assert.deepEqual(game.said, [ODD]);
});

await check("on turtle the spider notices, chases and gives up", async () => {
    const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "800x560x24", "-nolisten", "tcp", "-noreset"],
        { stdio: ["ignore", "pipe", "ignore"] });
    const env = { ...process.env, DISPLAY: ":" + String((await once(server.stdout, "data"))[0]).trim() };
    const xdotool = (...words) => execFileSync("xdotool", words, { env, encoding: "utf8" }).trim();
    const program = spawn(PYTHON, ["-W", "error", exported(HUNTER, ".py")], { env });
    let errors = "";
    program.stderr.on("data", (text) => (errors += text));
    try {
        xdotool("mousemove", "780", "530");
        const window = await soon(() => {
            assert.equal(errors, "");
            try { return xdotool("search", "--name", "^Spider: "); } catch { return null; }
        });
        const comesTo = (...states) => soon(() => {
            assert.equal(errors, "");
            return states.includes(xdotool("getwindowname", window).replace("Spider: ", ""));
        });
        await comesTo("idle", "walk");
        xdotool("mousemove", "200", "280");
        await comesTo("chase", "attack");
        xdotool("mousemove", "780", "530");
        await comesTo("search");
        await comesTo("home", "idle");
    } finally {
        program.kill();
        server.kill();
    }
});

process.exit();
