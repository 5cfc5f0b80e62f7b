#include "app/commands/school.h"

#include "app/keeping.h"
#include "platform/files.h"

#define SETTINGS_FILE "settings.yaml"

static bool read_file(const Call *call, SchoolSettings *school, Problem *problem) {
    Arena *arena = &call->library->arena;
    const char *path = call_option(call, "--settings");
    path = path ? path : files_beside_program(SETTINGS_FILE, arena);
    path = path ? path : files_system_wide(SETTINGS_FILE, arena);
    File file;
    if (path == NULL) {
        return true;
    }
    if (!files_read(path, arena, &file, problem) ||
        !school_settings_read(&file, arena, school, problem)) {
        return false;
    }
    const Names codes = library_languages(call->library);
    Reader reader = {.path = path, .problem = problem};
    if (school->language != NULL && names_find(codes, school->language) < 0) {
        read_fail_unknown(&reader, school->language_line, "language", school->language, codes);
    }
    return !reader.failed;
}

bool school_gather(const Call *call, SchoolSettings *school, Problem *problem) {
    *school = (SchoolSettings){0};
    if (!read_file(call, school, problem)) {
        return false;
    }
    if (call_option(call, "--lang") != NULL) {
        school->language = call->library->languages[call->language].code;
    }
    if (call_option(call, "--save-dir") != NULL) {
        school->save_folder = call_option(call, "--save-dir");
        school->saves_nothing = false;
    }
    school->is_full_screen |= call_option(call, "--full-screen") != NULL;
    school->saves_nothing |= call_option(call, "--no-save") != NULL;
    school->forbids_sound |= call_option(call, "--no-sound") != NULL;
    school->forbids_quitting |= call_option(call, "--no-quit") != NULL;
    return true;
}

static void use_language(App *app, const char *code) {
    const int language = code ? names_find(library_languages(app->library), code) : -1;
    if (language >= 0) {
        app_set_language(app, language);
    }
}

void school_apply(const SchoolSettings *school, App *app) {
    use_language(app, school->language);
    if (!school->saves_nothing) {
        keeping_start(app, school->save_folder ? storage_in(school->save_folder) : storage_usual());
    }
    use_language(app, school->language ? school->language : app->preferences.language);
    app->forbids_sound = school->forbids_sound;
    app->forbids_quitting = school->forbids_quitting;
    if (school->is_full_screen) {
        screen_set_full(app->screen, true);
    }
}
