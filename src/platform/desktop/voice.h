// The system's speech service. Any call may hang, so they all come from the thread of speech.c.
#pragma once

#include "platform/speech.h"

#include <stdbool.h>

// `language` has no region. Returns SPEECH_SPEAKING, or why not.
SpeechState voice_say(const char *language, const char *text);
bool voice_is_speaking(void);
void voice_hush(void);
