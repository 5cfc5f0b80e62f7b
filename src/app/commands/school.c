#include "app/commands/school.h"

#include "app/autosave.h"
#include "app/languages.h"
#include "platform/files.h"

static bool read_file(const Call *call, SchoolSettings *school, Problem *problem) {
    Arena *arena = &call->library->arena;
    const char *path = call_option(call, "--settings");
    path = path ? path : files_settings(arena);
    File file;
    if (path == NULL) {
        return true;
    }
    if (!files_read(path, arena, &file, problem) ||
        !school_settings_read(&file, library_languages(call->library), arena, school, problem)) {
        return false;
    }
    const bool uses_folder = school->save_folder != NULL && !school->saves_nothing &&
                             !call_option(call, "--save-dir") && !call_option(call, "--no-save");
    return !uses_folder || !files_is_for_another_system(school->save_folder) ||
           problem_set(problem, path, school->save_folder_line,
                       "'{folder}' is a folder on Windows; give one on this computer",
                       WITH(EXCERPT("folder", school->save_folder)));
}

static Storage storage_of(const SchoolSettings *school) {
    return school->saves_nothing ? (Storage){0}
           : school->save_folder ? storage_in(school->save_folder)
                                 : storage_usual();
}

bool school_gather(const Call *call, SchoolSettings *school, Problem *problem) {
    *school = (SchoolSettings){0};
    if (!read_file(call, school, problem)) {
        return false;
    }
    if (call_option(call, "--lang") != NULL) {
        school->language = call_option(call, "--lang");
    }
    if (call_option(call, "--save-dir") != NULL) {
        school->save_folder = call_option(call, "--save-dir");
        school->saves_nothing = false;
    }
    school->is_full_screen |= call_option(call, "--full-screen") != NULL;
    school->saves_nothing |= call_option(call, "--no-save") != NULL;
    school->forbids_sound |= call_option(call, "--no-sound") != NULL;
    school->forbids_quitting |= call_option(call, "--no-quit") != NULL;
    const Storage storage = storage_of(school);
    languages_list_kept(call->library, &storage);
    return true;
}

void school_heed_link(SchoolSettings *school, const char *address, Arena *arena) {
    const Link link = link_read(address ? address : "", arena);
    const char *const *asked = link.options;
    school->save_folder = asked[LINK_SAVE_FOLDER] ? asked[LINK_SAVE_FOLDER] : school->save_folder;
    school->is_full_screen |= asked[LINK_FULL_SCREEN] != NULL;
    school->saves_nothing |= asked[LINK_NO_SAVE] != NULL;
    school->forbids_sound |= asked[LINK_NO_SOUND] != NULL;
    school->forbids_quitting |= asked[LINK_NO_QUIT] != NULL;
}

void school_apply(const SchoolSettings *school, App *app, int usual_language) {
    if (!school->saves_nothing) {
        autosave_start(app, storage_of(school));
    }
    const Names codes = library_languages(app->library);
    const int language = school->language ? names_find_language(codes, school->language)
                                          : names_find(codes, app->preferences.language);
    app_set_language(app, language >= 0 ? language : usual_language);
    app->handing.school_address = school->web_address;
    app->forbids_sound = school->forbids_sound;
    app->forbids_quitting = school->forbids_quitting;
    if (school->is_full_screen) {
        screen_set_full(app->screen, true);
    }
}
