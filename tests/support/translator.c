#include "translator.h"

#include "app/commands/school.h"
#include "app/languages.h"

#include <unistd.h>

static char project[STORAGE_LONGEST_PATH];
static Library library;
static User translator;

static void close_window(void) {
    if (translator.app.screen != NULL) {
        Screen *screen = translator.app.screen;
        app_free(&translator.app);
        screen_close(screen);
        library_free(&library);
    }
    translator = (User){0};
}

int translator_enters(void **unused) {
    return (project[0] == '\0' && getcwd(project, sizeof project) == NULL) || saves_enter(unused);
}

int translator_leaves(void **unused) {
    close_window();
    return saves_leave(unused);
}

User *translator_starts(void) {
    close_window();
    Problem problem;
    const Storage storage = storage_in("saves");
    assert_true(open_library_unchecked(NULL, &library, &problem));
    languages_list_kept(&library, &storage);
    app_init(&translator.app, &library, screen_open_memory(&library.files, 1280, 720, &problem), 0);
    school_apply(&(SchoolSettings){.save_folder = "saves"}, &translator.app, 0);
    user_waits(&translator, 0);
    return &translator;
}

const char *project_file(const char *name) {
    static char path[2 * STORAGE_LONGEST_PATH];
    snprintf(path, sizeof path, "%s/%s", project, name);
    return path;
}

User *translator_with(const char *code) {
    User *user = translator_starts();
    char name[64];
    snprintf(name, sizeof name, "tests/languages/%s.po", code);
    user_drops(user, project_file(name));
    assert_string_equal(language_in_use(user), code);
    notice_withdraw(&user->app.ui, "languages");
    user_waits(user, 0);
    return user;
}

const char *language_in_use(const User *user) {
    return user->app.library->languages[user->app.language].code;
}
