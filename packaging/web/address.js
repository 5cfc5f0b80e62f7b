// The address bar and the history, and the page's own text. src/app/address.c decides what they say.
// Taken before anything has changed the page. The copy shares its long texts, so it costs little.
const untouchedPage = document.documentElement.cloneNode(true);
const frameKey = "monsterlab/frame/" + location.href;

const address = () => location.href;
const addressNote = () => (typeof history.state === "string" ? history.state : null);
const pageSource = () => "<!doctype html>\n" + untouchedPage.outerHTML;
const cargo = () => document.getElementById("cargo").textContent;

// A frame's steps would fill the history of the page round it. Safari refuses too many in a row.
function setAddress(text, note, isStep) {
    if (location.hash === "#licences") return;
    orNull(() => history[isStep && top === window ? "pushState" : "replaceState"](note, "", text));
    if (top !== window) orNull(() => sessionStorage.setItem(frameKey, JSON.stringify([text, note])));
}

// When the page round it is reloaded, a frame begins at its first address again.
function resumeFrame() {
    const last = top === window ? null : orNull(() => JSON.parse(sessionStorage.getItem(frameKey)));
    if (last !== null && addressNote() === null) setAddress(...last, false);
}

function watchAddress() {
    addEventListener("popstate", () => location.hash === "#licences" || tell("arrive"));
}
