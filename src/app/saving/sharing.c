// Shown: in the message area.
#include "app/saving/sharing.h"

#include "ui/notices.h"

const char *say_not_stored(Words *words, StoreResult result) {
    switch (result) {
    case STORE_OFF:
        return say(words, "Saving is switched off on this computer.");
    case STORE_READ_ONLY:
        return say(words, "Monster Lab is not allowed to save here.");
    case STORE_FULL:
        return say(words, "There is no room left for saving.");
    default:
        return say(words, "The save folder does not work.");
    }
}

void share_download(Sharer sharer, const char *title, const char *text) {
    Words *words = sharer.words;
    const char *name = storage_safe_name(title, ".yaml", &words->sentences);
    const char *where = NULL;
    const StoreResult result = storage_hand_over(name, text, &words->sentences, &where);
    notice_post(sharer.ui, "sharing", result == STORE_OK ? NOTICE_DONE : NOTICE_PROBLEM,
                result == STORE_OK ? say_with(words, "Saved as {file}", WITH(TEXT("file", where)))
                                   : say_not_stored(words, result));
}

void share_copy(Sharer sharer, const char *text) {
    screen_copy(sharer.screen, text);
    notice_post(sharer.ui, "sharing", NOTICE_DONE,
                say(sharer.words, "Copied! You can now paste your creation as text."));
}

void share_paste(Sharer sharer) {
    screen_paste(sharer.screen);
}

void share_pick_file(Sharer sharer) {
    if (!storage_ask_for_file()) {
        notice_post(sharer.ui, "sharing", NOTICE_ADVICE,
                    say(sharer.words, "Drag the file onto this window."));
    }
}
