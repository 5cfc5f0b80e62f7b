// docs/scenes.md says what the readers do.
#include "content/formats/cast_file.h"
#include "content/formats/wild_file.h"
#include "platform/files.h"
#include "sim/actions.h"
#include "sim/vocabulary.h"
#include "support/check.h"
#include "support/playing.h"
#include "support/scenes.h"
#include "views/instruments.h"

#include <stdio.h>

static const char *manual(void) {
    File file = {0};
    Problem problem;
    assert_true(files_read("docs/scenes.md", &test_library()->arena, &file, &problem));
    return file.bytes;
}

TEST(every_example_loads_and_its_solution_wins) {
    static const char OPENING[] = "```yaml\n";
    int count = 0;
    for (const char *at = manual(); (at = strstr(at, OPENING)) != NULL; count++) {
        at += strlen(OPENING);
        const Scene *scene = scene_from(arena_copy(&test_library()->arena, at, strcspn(at, "`")));
        const Verdict verdict = verdict_on(scene);
        assert_int_equal(verdict,
                         scene->solution.count > 0 ? TRIAL_SOLUTION_WINS : TRIAL_NO_SOLUTION);
    }
    assert_true(count >= 3);
}

static void assert_is_listed(const char *text, const char *name) {
    char quoted[64];
    snprintf(quoted, sizeof quoted, "`%s`", name);
    if (strstr(text, quoted) == NULL) {
        fail_msg("%s is missing", quoted);
    }
}

TEST(every_name_is_listed) {
    const Looks looks = test_library()->bestiary.looks;
    const Names lists[] = {sense_names(),
                           measure_names(),
                           action_names(),
                           NAMES_OF(PROFILE_FIELDS),
                           thing_names(),
                           animal_names(),
                           body_names(),
                           diet_names(),
                           test_library()->instruments,
                           NAMES_IN(looks.all, looks.count)};
    const char *text = manual();
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        assert_is_listed(text, (char[]){TILES[tile].letter, '\0'});
    }
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (int i = 0; i < lists[list].count; i++) {
            assert_is_listed(text, names_at(lists[list], i));
        }
    }
    for (int i = 0; toy_kind_at(i) != NULL; i++) {
        assert_is_listed(text, toy_kind_at(i)->name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_loads_and_its_solution_wins),
        cmocka_unit_test(every_name_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
