// Speech Dispatcher. Its library is loaded at the first text, so the program starts without it.
#define _POSIX_C_SOURCE 200809L // NOLINT: the name is POSIX's own

#include "platform/desktop/voice.h"

#include "base/numbers.h"

#include <SDL.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>

// What is used of libspeechd.h. A connection goes on with members of the library's own.
typedef void Callback(size_t message, size_t client, int event);

typedef struct {
    Callback *on_begin, *on_end, *on_cancel;
} Connection;

enum {
    MODE_THREADED = 1,
    WAIT_FOR_REPLY = 1,
    PRIORITY_TEXT = 3,
    NOTIFY_END = 2,
    NOTIFY_CANCEL = 8
};

static struct {
    Connection *(*open)(const char *client, const char *connection, const char *user, int mode,
                        void *address, int may_start, char **error);
    void (*close)(Connection *);
    int (*notify)(Connection *, int events);
    char *(*ask)(Connection *, const char *command, int waits);
    int (*set_language)(Connection *, const char *language);
    int (*say)(Connection *, int priority, const char *text);
    int (*cancel)(Connection *);
} speechd;

static Connection *connection;
static char *voices;  // a line for each: its name, language and variant, with tabs between
static int last_said; // the number of that message
static SDL_atomic_t last_ended; // set by a thread of the library

static bool load(void) {
    const struct {
        const char *name;
        void *function;
    } wanted[] = {{"spd_close", &speechd.close},   {"spd_set_notification_on", &speechd.notify},
                  {"spd_send_data", &speechd.ask}, {"spd_set_language", &speechd.set_language},
                  {"spd_say", &speechd.say},       {"spd_cancel", &speechd.cancel},
                  {"spd_open2", &speechd.open}};
    void *library = SDL_LoadObject("libspeechd.so.2");
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        const void *found = library != NULL ? SDL_LoadFunction(library, wanted[i].name) : NULL;
        if (found == NULL) {
            return false;
        }
        memcpy(wanted[i].function, (const void *)&found, sizeof found);
    }
    return true;
}

static void note_end(size_t message, size_t client, int event) {
    (void)client;
    (void)event;
    SDL_AtomicSet(&last_ended, max_int((int)message, SDL_AtomicGet(&last_ended)));
}

// SDL's threads block many signals, and a service that is started from here would inherit that.
static void block_only_broken_pipes(void) {
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGPIPE);
    pthread_sigmask(SIG_SETMASK, &blocked, NULL);
}

static bool connect_to_service(void) {
    block_only_broken_pipes();
    char *error = NULL;
    connection = speechd.open != NULL || load()
                     ? speechd.open("monsterlab", NULL, NULL, MODE_THREADED, NULL, true, &error)
                     : NULL;
    free(error);
    if (connection == NULL) {
        return false;
    }
    connection->on_end = connection->on_cancel = note_end;
    speechd.notify(connection, NOTIFY_END);
    speechd.notify(connection, NOTIFY_CANCEL);
    // The library's own call for this takes seconds over the thousands of voices of espeak-ng.
    voices = speechd.ask(connection, "LIST SYNTHESIS_VOICES\r\n", WAIT_FOR_REPLY);
    last_said = 0;
    SDL_AtomicSet(&last_ended, 0);
    return true;
}

static void disconnect(void) {
    free(voices);
    speechd.close(connection);
    connection = NULL;
}

static bool has_voice_for(const char *language) {
    const size_t length = strlen(language);
    for (const char *tab = strchr(voices, '\t'); tab != NULL; tab = strchr(tab + 1, '\t')) {
        if (SDL_strncasecmp(tab + 1, language, length) == 0 &&
            (tab[1 + length] == '\t' || tab[1 + length] == '-' || tab[1 + length] == '_')) {
            return true;
        }
    }
    return false;
}

static SpeechState try_to_say(const char *language, const char *text) {
    if (connection == NULL && !connect_to_service()) {
        return SPEECH_NO_SERVICE;
    }
    if (voices != NULL && !has_voice_for(language)) {
        return SPEECH_NO_VOICE;
    }
    last_said = voices != NULL && speechd.set_language(connection, language) == 0
                    ? speechd.say(connection, PRIORITY_TEXT, text)
                    : -1;
    if (last_said < 0) {
        disconnect();
        return SPEECH_NO_SERVICE;
    }
    return SPEECH_SPEAKING;
}

// A connection that was open may be to a service that has ended since.
SpeechState voice_say(const char *language, const char *text) {
    const bool was_open = connection != NULL;
    const SpeechState result = try_to_say(language, text);
    return result == SPEECH_NO_SERVICE && was_open ? try_to_say(language, text) : result;
}

bool voice_is_speaking(void) {
    return connection != NULL && SDL_AtomicGet(&last_ended) < last_said;
}

void voice_hush(void) {
    if (voice_is_speaking()) {
        speechd.cancel(connection);
    }
}
