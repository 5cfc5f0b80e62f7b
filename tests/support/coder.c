#include "coder.h"

#include "base/strings.h"
#include "base/utf8.h"
#include "check.h"
#include "platform/events.h"
#include "ui/typing.h"
#include "views/brain/manuscript.h"

void coder_opens(User *user, BrainForm form) {
    if (user_sees(user, ID("as code"))) {
        user_clicks(user, ID("as code"));
        user_waits(user, 0.5f);
    }
    user_clicks(user, ID_AT("form", (int)form));
    user_waits(user, 0.5f);
    assert_int_equal(forms_of(&user->app.lab)->form, form);
}

const char *coder_text(User *user) {
    const View view = app_view(&user->app);
    return manuscript_of(&view)->listing.text;
}

const Meaning *coder_sees(User *user, const char *id_name, const char *start_of_name) {
    events_push_focus(0); // as a screen reader does
    user_waits(user, 0);
    const Meanings meanings = ui_meanings(&user->app.ui);
    for (const Meaning *each = meanings.items; each < meanings.items + meanings.count; each++) {
        if (each->id.name != NULL && strcmp(each->id.name, id_name) == 0 &&
            starts_with(each->name, start_of_name)) {
            return each;
        }
    }
    return NULL;
}

const char *coder_remark(User *user) {
    user_waits(user, 2.6f);
    const Meaning *remark = coder_sees(user, "python remark", "");
    return remark != NULL ? remark->name : "";
}

const BrainFile *coder_brain(const User *user) {
    return brain_file_of(user->app.lab.scene, lab_monster(&user->app.lab));
}

static void push_key(User *user, SDL_Keycode key, Uint16 modifiers) {
    for (int is_down = 1; is_down >= 0; is_down--) {
        user_sends(user, (SDL_Event){.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                                             .keysym = {.sym = key, .mod = modifiers}}});
    }
}

void coder_presses(User *user, SDL_Keycode key, Uint16 modifiers) {
    push_key(user, key, modifiers);
    user_waits(user, 0.02f);
}

void coder_types(User *user, const char *text) {
    for (int size; (size = utf8_letter(text).length) > 0; text += size) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        memcpy(event.text.text, text, (size_t)size);
        if (*text == '\n') {
            push_key(user, SDLK_RETURN, 0);
        } else {
            user_sends(user, event);
        }
        user_waits(user, 0);
    }
}

static void opens_field(User *user) {
    if (!ui_is_typing(&user->app.ui)) {
        user_tabs_to(user, ID("python"));
        coder_presses(user, SDLK_RETURN, 0);
    }
    assert_true(ui_is_typing(&user->app.ui));
}

void coder_chooses(User *user, const char *words) {
    opens_field(user);
    const char *text = coder_text(user);
    const char *found = strstr(text, words);
    if (found == NULL) {
        fail_msg("there is no '%s' in:\n%s", words, text);
        return;
    }
    const int before = utf8_count(text, (size_t)(found - text));
    push_key(user, SDLK_HOME, KMOD_LCTRL);
    for (int i = 0; i < before + utf8_count(words, strlen(words)); i++) {
        push_key(user, SDLK_RIGHT, i < before ? 0 : KMOD_LSHIFT);
    }
    user_waits(user, 0.02f);
}

void coder_replaces(User *user, const char *words, const char *with) {
    coder_chooses(user, words);
    if (*with == '\0') {
        coder_presses(user, SDLK_BACKSPACE, 0);
    }
    coder_types(user, with);
}

void coder_pastes_all(User *user, const char *text) {
    opens_field(user);
    builder_presses_ctrl(user, SDLK_a);
    builder_pastes(user, text);
}

void coder_taps_words(User *user, const char *words) {
    while (*words != '\0') {
        char word[64] = {0};
        const size_t length = strcspn(words, "|");
        memcpy(word, words, length);
        const Meaning *button = coder_sees(user, "next word", word);
        for (int turns = 0; button == NULL && turns < 9 && user_sees(user, ID("more words"));
             turns++) {
            user_touches(user, ID("more words"));
            button = coder_sees(user, "next word", word);
        }
        if (button == NULL) {
            fail_msg("the palette does not offer '%s' in:\n%s", word, coder_text(user));
            return;
        }
        user_touches(user, button->id);
        user_waits(user, 0.45f);
        words += length + (words[length] == '|');
    }
}
