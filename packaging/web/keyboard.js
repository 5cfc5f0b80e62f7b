// Keys, typed text and the clipboard. Text goes through an unseen field, which is what brings up
// an on-screen keyboard.
const field = document.getElementById("typed");
const PADDING = "_".repeat(8); // gives an on-screen Backspace something to delete
const SDL_NAMES = {
    ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down", Enter: "Return", " ": "Space",
};
const NAMED_KEYS = /^(Arrow.*|Tab|Enter|Escape|Page.*|Home|End|F[125]|F11|Backspace|Delete)$/;
const BROWSERS_LETTERS = "fjlnpqrtvw"; // with Ctrl; V comes back as a paste

const heldKeys = new Map(); // by place, since Shift may change a key's name before it comes up
let isTyping = false;
let fieldBefore = PADDING;

function resetField() {
    field.value = fieldBefore = PADDING;
}

function keepKeyboardUp() {
    if (isTyping) field.focus();
}

function setTyping(isOn) {
    isTyping = isOn;
    resetField();
    isOn ? field.focus() : field.blur();
}

// The browser keeps the field clear of the keyboard, and with it what was tapped.
function placeTypingAt(event) {
    Object.assign(field.style, { left: event.clientX + "px", top: event.clientY + "px" });
}

// On-screen keyboards and accents rewrite what they typed, so only the difference is passed on.
function passOnText(event) {
    const [before, now] = [[...fieldBefore], [...field.value]];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    for (let i = same; i < before.length; i++) {
        [true, false].forEach((isDown) => tell("key", "Backspace", isDown, false, false, false));
    }
    now.slice(same).forEach((letter) => tell("letter", letter));
    fieldBefore = field.value;
    if (!event.isComposing) resetField();
}

function keyDown(event) {
    const isLetter = event.key?.length === 1;
    const control = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const isOurs = control
        ? /^[a-z]$/i.test(event.key) && !BROWSERS_LETTERS.includes(event.key.toLowerCase())
        : isLetter || NAMED_KEYS.test(event.key);
    if (!isOurs || event.altKey || event.isComposing || location.hash === "#licences") return;
    if (control || !isLetter || !isTyping) event.preventDefault();
    const name = SDL_NAMES[event.key] ?? event.key;
    heldKeys.set(event.code, name);
    tell("key", name, true, event.shiftKey, control, event.repeat);
    if (event.key === "Enter" && !event.repeat) answerGesture();
}

function keyUp(event) {
    if (heldKeys.has(event.code)) tell("key", heldKeys.get(event.code), false, event.shiftKey, false, false);
    heldKeys.delete(event.code);
}

// Pages from plain http have no navigator.clipboard.
function copy(text) {
    if (navigator.clipboard) return void navigator.clipboard.writeText(text).catch(console.warn);
    const fill = (event) => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
    document.execCommand("copy");
}

async function paste() {
    tell("paste", (await navigator.clipboard?.readText?.().catch(() => "")) ?? "");
}

function watchKeys() {
    addEventListener("keydown", keyDown);
    addEventListener("keyup", keyUp);
    field.addEventListener("input", passOnText);
    field.addEventListener("compositionend", resetField);
    addEventListener("paste", (event) => {
        event.preventDefault();
        tell("paste", event.clipboardData.getData("text/plain"));
    });
}
