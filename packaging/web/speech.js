// Reads aloud. Only voices on this device are used, since the others send the text away.
const [QUIET, ASKED, SPEAKING, NO_VOICE, NO_SERVICE] = [0, 1, 2, 3, 4]; // see src/platform/speech.h
const VOICES_PATIENCE = 2000; // milliseconds; a browser may fill its list only once it is asked

let speech = { state: QUIET };

function localVoiceFor(language) {
    const main = (tag) => tag.toLowerCase().split(/[-_@]/)[0];
    const fitting = speechSynthesis.getVoices().filter((voice) => voice.localService && main(voice.lang) === main(language));
    return fitting.find((voice) => voice.default) ??
        fitting.find((voice) => navigator.languages.includes(voice.lang)) ?? fitting[0];
}

function utter(wish, language, text) {
    const voice = localVoiceFor(language);
    if (speech !== wish || wish.utterance || wish.state !== ASKED) return;
    if (!voice) return void (wish.state = NO_VOICE);
    // It is kept, because an utterance that has been collected never tells of its end.
    wish.utterance = Object.assign(new SpeechSynthesisUtterance(text), {
        voice,
        lang: voice.lang,
        onstart: () => (wish.state = SPEAKING),
        onend: () => (wish.state = QUIET),
        onerror: ({ error }) => (wish.state = /^(interrupted|canceled|not-allowed)$/.test(error) ? QUIET : NO_SERVICE),
    });
    speechSynthesis.speak(wish.utterance);
}

// An empty text only stops what is being said.
function say(language, text) {
    if (speech.utterance) speechSynthesis.cancel();
    speech = { state: text === "" ? QUIET : window.speechSynthesis ? ASKED : NO_SERVICE };
    if (speech.state !== ASKED) return;
    const start = utter.bind(null, speech, language, text);
    if (speechSynthesis.getVoices().length > 0) return start();
    speechSynthesis.onvoiceschanged = () => speechSynthesis.getVoices().length > 0 && start();
    setTimeout(start, VOICES_PATIENCE);
}
