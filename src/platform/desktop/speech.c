// A thread that passes the newest wish on to the system's speech service.
#include "platform/speech.h"

#include "base/memory.h"
#include "platform/desktop/voice.h"

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

enum { LOOK_MILLISECONDS = 50, LAST_WORD_MILLISECONDS = 100 };

typedef struct {
    char language[8];
    char *text; // NULL for silence
} Wish;

static bool is_allowed;
static SDL_mutex *lock; // guards what follows; NULL until the thread runs
static SDL_cond *has_changed;
static Wish wish;
static bool is_wish_new, is_at_rest;
static SpeechState state;

static SpeechState grant(Wish taken) {
    voice_hush();
    const SpeechState result = taken.text ? voice_say(taken.language, taken.text) : SPEECH_QUIET;
    free(taken.text);
    return result;
}

// The lock is held except while the service is asked.
static void take_one_step(void) {
    if (!is_wish_new && state != SPEECH_SPEAKING) {
        is_at_rest = true;
        SDL_CondBroadcast(has_changed);
        SDL_CondWait(has_changed, lock);
        return;
    }
    const Wish taken = wish;
    const bool is_new = is_wish_new;
    wish.text = NULL;
    is_wish_new = false;
    SDL_UnlockMutex(lock);
    const SpeechState result = is_new                ? grant(taken)
                               : voice_is_speaking() ? SPEECH_SPEAKING
                                                     : SPEECH_QUIET;
    SDL_LockMutex(lock);
    state = is_wish_new ? state : result;
    if (!is_wish_new && state == SPEECH_SPEAKING) {
        SDL_CondWaitTimeout(has_changed, lock, LOOK_MILLISECONDS);
    }
}

static int serve(void *unused) {
    (void)unused;
    SDL_LockMutex(lock);
    for (;;) {
        take_one_step();
    }
    return 0;
}

static bool start_thread(void) {
    lock = SDL_CreateMutex();
    has_changed = SDL_CreateCond();
    SDL_Thread *thread = lock && has_changed ? SDL_CreateThread(serve, "speech", NULL) : NULL;
    if (thread == NULL) {
        SDL_DestroyMutex(lock);
        SDL_DestroyCond(has_changed);
        lock = NULL;
        return false;
    }
    SDL_DetachThread(thread);
    return true;
}

static void post(const char *language, const char *text) {
    SDL_LockMutex(lock);
    free(wish.text);
    wish = (Wish){.text = text != NULL ? memory_copy_text(text) : NULL};
    SDL_strlcpy(wish.language, language, sizeof wish.language);
    wish.language[strcspn(wish.language, "_-@")] = '\0';
    is_wish_new = true;
    is_at_rest = false;
    state = text != NULL ? SPEECH_ASKED : SPEECH_QUIET;
    SDL_CondBroadcast(has_changed);
    SDL_UnlockMutex(lock);
}

void speech_allow(void) {
    is_allowed = true;
}

void speech_say(const char *language, const char *text) {
    if (lock != NULL || (is_allowed && start_thread())) {
        post(language, text);
    }
}

void speech_hush(void) {
    if (lock != NULL) {
        post("", NULL);
    }
}

SpeechState speech_state(void) {
    if (lock == NULL) {
        return SPEECH_NO_SERVICE;
    }
    SDL_LockMutex(lock);
    const SpeechState now = state;
    SDL_UnlockMutex(lock);
    return now;
}

// A service would read to the end after the window has gone, so it gets a moment to hear of that.
void speech_close(void) {
    if (speech_state() == SPEECH_SPEAKING) {
        speech_hush();
        SDL_LockMutex(lock);
        if (!is_at_rest) {
            SDL_CondWaitTimeout(has_changed, lock, LAST_WORD_MILLISECONDS);
        }
        SDL_UnlockMutex(lock);
    }
}
