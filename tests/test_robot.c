// For children who fear spiders: with the robot, none is left on any page, as a picture or a word.
#include "support/check.h"
#include "support/playing.h"
#include "support/scenes.h"
#include "ui/draw_ops.h"

#include <string.h>

// The first picture or text on the screen that is about spiders, or "".
static const char *spider_on_screen(const User *user) {
    static const char *const TRACES[] = {"spider", "Spider", "spinne", "Spinne", "things/web"};
    const DrawList *list = user->app.ui.draw;
    for (int i = 0; i < list->op_count; i++) {
        const Op *op = &list->ops[i];
        const char *name =
            op->kind == OP_PICTURE || op->kind == OP_TEXT ? op_letters(list, op) : "";
        for (int trace = 0; trace < COUNT_OF(TRACES); trace++) {
            if (strstr(name, TRACES[trace]) != NULL && strstr(name, "-robot") == NULL) {
                return name;
            }
        }
    }
    return "";
}

static void assert_no_spider(User *user, const char *page) {
    static const Panel PANELS[] = {PANEL_MORE, PANEL_TEACHER, PANEL_NONE};
    for (int i = 0; i < COUNT_OF(PANELS); i++) {
        app_open_panel(&user->app, PANELS[i]);
        user_waits(user, 0);
        if (spider_on_screen(user)[0] != '\0') {
            fail_msg("%s shows '%s'", page, spider_on_screen(user));
        }
    }
}

TEST(no_page_shows_or_names_a_spider_in_either_language) {
    User *user = user_at("senses/playground");
    assert_string_not_equal(spider_on_screen(user), "");
    user->app.preferences.is_on[CHOICE_ROBOT] = true;
    user->app.preferences.is_on[CHOICE_TWO_LANGUAGES] = true;
    const Library *library = user->app.library;
    for (int i = 0; i < library->chapter_count; i++) {
        const Chapter *chapter = &library->chapters[i];
        for (int page = 0; !chapter->is_tour && page < chapter->page_count; page++) {
            app_go(&user->app, library_find(library, chapter_page_id(chapter, page)));
            assert_no_spider(user, chapter_page_id(chapter, page));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_page_shows_or_names_a_spider_in_either_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
