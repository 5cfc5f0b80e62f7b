// The browser's voices; packaging/web/speech.js does the work.
#include "platform/speech.h"

#include "platform/web/browser.h"

void speech_allow(void) {
}

void speech_say(const char *language, const char *text) {
    browser_say(language, text);
}

void speech_hush(void) {
    browser_say("", "");
}

SpeechState speech_state(void) {
    return (SpeechState)browser_speech_state();
}

void speech_close(void) {
    speech_hush();
}
