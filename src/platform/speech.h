// Reads text aloud with the system's own voices. No call waits for them, and nothing is loaded
// before the first text.
#pragma once

typedef enum {
    SPEECH_QUIET,
    SPEECH_ASKED, // the system has not answered yet, and may never
    SPEECH_SPEAKING,
    SPEECH_NO_VOICE, // for that language
    SPEECH_NO_SERVICE,
} SpeechState;

// Only a real window calls this, so that nothing else ever starts the system's speech.
void speech_allow(void);
// In place of whatever is being said. `language` is a code such as "de" or "pt_BR".
void speech_say(const char *language, const char *text);
void speech_hush(void);
SpeechState speech_state(void); // of the last text
void speech_close(void);
