#include "builder.h"

#include "app/autosave.h"

User *builder_in(const char *folder) {
    User *user = user_at("senses/playground");
    user_resize(user, 1024, 600);
    autosave_start(&user->app, storage_in(folder));
    app_go(&user->app, library_find(user->app.library, "workshop/map"));
    user_waits(user, 0);
    return user;
}

const char *builder_text(const User *user) {
    return user->app.workshop.editing.creation.now->text;
}

Tile builder_tile(const User *user, int x, int y) {
    return map_tile(&user_world(user)->map, (Cell){x, y});
}

void builder_taps(User *user, int x, int y) {
    user_clicks_at(user, user_finds_cell(user, cell_centre((Cell){x, y})));
}

void builder_strokes(User *user, Cell from, Cell to) {
    user_drags(user, user_finds_cell(user, cell_centre(from)),
               user_finds_cell(user, cell_centre(to)));
}

void builder_goes_to(User *user, Side side) {
    const Chapter *chapter = user->app.place.chapter;
    for (int i = 0; i < chapter->page_count; i++) {
        if (side_of(chapter_page(chapter, i)) == side) {
            user_clicks(user, ID_AT("side", i));
        }
    }
}

void builder_picks(User *user, UiId id) {
    user_tabs_to(user, id);
    user_waits(user, 0.4f);
    user_clicks(user, id);
}

void builder_runs_to(User *user, int x, int y) {
    const Vec2 to = cell_centre((Cell){x, y});
    user_drags(user, user_finds_cell(user, user_world(user)->hero.at), user_finds_cell(user, to));
    for (int i = 0; i < 100 && user_world(user)->hero.steering != STEER_NONE; i++) {
        user_lets_pass(user, 0.2f);
    }
}

void builder_presses_ctrl(User *user, SDL_Keycode key) {
    user_sends(user, (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                         .state = SDL_PRESSED,
                                         .keysym = {.sym = key, .mod = KMOD_LCTRL}}});
    user_waits(user, 0.04f);
}

void builder_types(User *user, UiId field, const char *text) {
    user_clicks(user, field);
    builder_presses_ctrl(user, SDLK_a);
    while (*text != '\0') {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        const size_t size = (*text & 0x80) != 0 ? 2 : 1;
        memcpy(event.text.text, text, size);
        if (size == 1) {
            user_key(user, SDL_tolower(*text), true);
        }
        user_sends(user, event);
        text += size;
    }
    user_presses(user, SDLK_ESCAPE);
}

void builder_pastes(User *user, const char *text) {
    screen_copy(user->app.screen, text);
    builder_presses_ctrl(user, SDLK_v);
}

void user_drops_together(User *user, const char *const *paths, int count) {
    for (int i = 0; i < count; i++) {
        user_sends(user, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(paths[i])}});
    }
    user_waits(user, 0);
}

void user_drops(User *user, const char *path) {
    user_drops_together(user, &path, 1);
}
