// localStorage for the user's files, and sessionStorage for where this tab is.
const [KEPT, REFUSED, NO_ROOM] = [0, 1, 2];
const SPARE = "monsterlab/.spare"; // room that is held back, because a longer name needs some
const SPARE_LETTERS = 2048;
// A tab's address changes with the page. The frames in one tab are told apart by their links.
const PLACE = "monsterlab/place" + location.pathname + (top === window ? "" : location.search);

const changes = new Map(); // by key, and under null for all of them
let changeCount = 0;

function noteChange(key) {
    changes.set(key, ++changeCount);
}

function changedAt(key) {
    return Math.max(changes.get(key) ?? 0, changes.get(null) ?? 0);
}

// Even naming a storage throws where the browser refuses it.
function orNull(use) {
    try {
        return use();
    } catch {
        return null;
    }
}

function stored(key) {
    return orNull(() => localStorage.getItem(key));
}

function put(key, text) {
    try {
        text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text);
        noteChange(key);
        return KEPT;
    } catch (error) {
        return error.name === "QuotaExceededError" ? NO_ROOM : REFUSED;
    }
}

function store(key, text) {
    const grows = text !== null && text.length > (stored(key)?.length ?? -1);
    const spare = grows && stored(SPARE) === null ? put(SPARE, " ".repeat(SPARE_LETTERS)) : KEPT;
    return spare === KEPT ? put(key, text) : spare;
}

// Without room for two copies the old one goes first, and comes back if that is not enough.
function move(from, to) {
    const text = stored(from);
    let result = put(to, text);
    if (result === NO_ROOM) {
        [SPARE, from].forEach((key) => put(key, null));
        result = put(to, text);
        if (result !== KEPT) put(from, text);
    }
    return result === KEPT ? put(from, null) : result;
}

function notePlace(text) {
    orNull(() => sessionStorage.setItem(PLACE, text));
}

function notedPlace() {
    return orNull(() => sessionStorage.getItem(PLACE));
}

function watchStorage() {
    const follow = (key) => {
        noteChange(key);
        requestFrame();
    };
    addEventListener("storage", (event) => follow(event.key));
    addEventListener("pageshow", () => follow(null)); // a page that Back returns to has heard nothing
}
