// `monsterlab check`: everything that is wrong with translations, scenes or a lessons folder.
#include "app/commands/check/survey.h"
#include "app/commands/commands.h"
#include "base/strings.h"
#include "content/formats/sequence.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PER_CENT = 300 };

typedef struct {
    const char *lessons; // the folder in use, or NULL
    int longer;          // per cent, for the made-up language; 0 for none
    Problems problems;
    Letters *letters;
} Check;

static void check_phrases(const Survey *survey, int first) {
    const Phrases *phrases = &survey->library.phrases;
    for (int i = first; i < phrases->count; i++) {
        if (letters_find_missing(survey->letters, phrases->all[i].english).at != NULL) {
            check_letters(survey, phrases->all[i].english,
                          place_of_phrase(survey, &phrases->all[i]));
        }
    }
}

// Lays out in English and in `translations`, or only in the made-up language if that is asked for.
// That takes seconds, so it leaves out a translation that cannot be shown.
static void check_languages(const Check *check, Survey *survey, Matches translations,
                            const Chapter *scenes, bool is_about_english) {
    Language *languages =
        arena_zeroed(&survey->arena, sizeof(Language) * (size_t)(translations.count + 1));
    int count = 0;
    languages[count++] = check->longer > 0
                             ? (Language){.code = "made-up",
                                          .catalogue = catalogue_of_english(survey, check->longer)}
                             : (Language){.code = "en"};
    for (int i = 0; i < translations.count; i++) {
        const Match *match = &translations.all[i];
        Catalogue *catalogue = check_language(survey, match->file);
        if (catalogue_is_usable(catalogue)) {
            languages[count++] = (Language){.code = match->stem, .catalogue = catalogue};
        } else {
            catalogue_free(catalogue);
        }
    }
    if (is_about_english || count > 1) {
        check_fit(survey, languages, check->longer > 0 ? 1 : count, scenes);
    }
    for (int i = 0; i < count; i++) {
        catalogue_free(languages[i].catalogue);
    }
}

// The scenes of a file from outside the lessons, whose phrases begin at `first`.
static void check_scenes(const Check *check, Survey *survey, const File *file, int first,
                         const Chapter *scenes) {
    survey->scene_file = file;
    catalogue_free(survey->english);
    survey->english = catalogue_of_english(survey, 0);
    check_phrases(survey, first);
    check_languages(check, survey, (Matches){NULL, 0}, scenes, true);
}

static void check_yaml(const Check *check, Survey *survey, const File *file) {
    Library *library = &survey->library;
    const int first = library->phrases.count;
    const SceneContext context = library_context(library, &library->phrases);
    const char *id = last_part_of(file->path);
    Scene scene;
    const Chapter alone = {.pages = (const Scene *[]){&scene}, .page_count = 1};
    const Chapter *scenes = NULL;
    Problem problem;
    if (sequence_is_in(file)) {
        scenes = sequence_read(library, file, &problem);
    } else if (scene_read(file, id, context, &library->arena, &scene, &problem)) {
        scenes = &alone;
    }
    if (scenes != NULL) {
        check_scenes(check, survey, file, first, scenes);
    } else {
        problems_take(survey->problems, &problem);
    }
}

static void check_file(const Check *check, Survey *survey, const char *path) {
    File file;
    Problem problem;
    if (!files_read(path, &survey->arena, &file, &problem)) {
        problems_take(survey->problems, &problem);
    } else if (has_ending(path, ".po") || has_ending(path, ".pot")) {
        check_languages(check, survey, (Matches){&(Match){&file, path}, 1}, NULL, false);
    } else {
        check_yaml(check, survey, &file);
    }
}

// NULL stands for the lessons in use.
static void check_path(Check *check, const char *path) {
    const bool is_whole = path == NULL || files_is_folder(path);
    Survey survey = {.problems = &check->problems, .letters = check->letters};
    const bool is_open = survey_open(&survey, is_whole && path != NULL ? path : check->lessons);
    if (is_open && is_whole) {
        check_phrases(&survey, 0);
        check_languages(check, &survey,
                        files_matching(&survey.files, "lessons/", ".po", &survey.arena), NULL,
                        true);
    } else if (is_open) {
        check_file(check, &survey, path);
    }
    survey_close(&survey);
}

static int run_check(const Call *call) {
    const char *asked = call_option(call, "--longer");
    double longer = 0;
    if (asked != NULL && (!parse_number(asked, &longer) || longer < 1 || longer > MOST_PER_CENT)) {
        return wrong_call("--longer must be from 1 to %d per cent, not '%s'", MOST_PER_CENT, asked);
    }
    Check check = {call_option(call, "--lessons"), (int)longer, {.stream = stderr}, letters_open()};
    for (int i = 0; i < max_int(1, call->word_count); i++) {
        check_path(&check, call->word_count > 0 ? call->words[i] : NULL);
    }
    letters_close(check.letters);
    const int count = check.problems.count;
    printf("%d problem%s\n", count, count == 1 ? "" : "s");
    return count == 0 ? EXIT_SUCCESS : EXIT_BAD_FILE;
}

const Subcommand SUBCOMMAND_CHECK = {
    "check",
    "[PATH...] [--longer PERCENT]",
    "check .po and scene files, or a lessons folder; --longer tries a made-up longer language",
    run_check,
    0,
    MOST_ARGUMENTS};
