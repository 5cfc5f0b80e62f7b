// Makes a creation as the checks of the packages do, in a desktop program with a screen in memory.
// It prints "NAME X Y" for each place that they must tap, so that they outlive a change of layout,
// and "NAME RRGGBB" for the colours that they wait for. The file in FOLDER is what they must get.
// usage: rehearsal WIDTH HEIGHT TITLE FOLDER
#include "../support/builder.h"
#include "../support/check.h"
#include "ui/theme.h"

#include <stdio.h>
#include <stdlib.h>

static void print_place(const char *name, Vec2 at) {
    printf("%s %d %d\n", name, round_int(at.x), round_int(at.y));
}

static void print_widget(const User *user, const char *name, UiId id) {
    print_place(name, box_centre(user_finds(user, id)));
}

static void print_colour(const char *name, Colour colour) {
    printf("%s %06x\n", name, colour & 0xffffffU);
}

static void make_creation(User *user, const char *title) {
    const Cell from = {4, 1};
    const Cell to = {8, 1};
    print_widget(user, "water", ID_AT("tile", TILE_WATER));
    user_clicks(user, ID_AT("tile", TILE_WATER));
    print_place("from", user_finds_cell(user, cell_centre(from)));
    print_place("to", user_finds_cell(user, cell_centre(to)));
    builder_strokes(user, from, to);
    assert_contains(builder_text(user), "#...~~~~~.....#");
    print_widget(user, "title", ID("title"));
    builder_types(user, ID("title"), title);
    assert_contains(builder_text(user), title);
}

static void look_around(User *user) {
    print_widget(user, "gallery", ID("gallery"));
    user_clicks(user, ID("gallery"));
    print_widget(user, "first", ID_AT("exhibit", 0));
    print_widget(user, "open", ID("open file"));
    print_widget(user, "download", ID("download"));
    user_clicks(user, ID("leave gallery"));
    user_presses(user, SDLK_o);
    print_widget(user, "sound", ID_AT("choice", CHOICE_SOUND));
}

int main(int count, char **words) {
    assert_int_equal(count, 5);
    User *user = builder_in(words[4]);
    user_resize(user, (int)strtol(words[1], NULL, 10), (int)strtol(words[2], NULL, 10));
    make_creation(user, words[3]);
    look_around(user);
    print_colour("workshop", MINT);
    print_colour("typing", WHITE);
    print_colour("warning", BAD_TINT);
    print_colour("won", GOOD_TINT);
    return EXIT_SUCCESS;
}
