// The depths, their tables, and the fast-forward run through them.
#include "support/check.h"
#include "support/scenes.h"

#include <stdio.h>

static const Bestiary *bestiary(void) {
    return &test_library()->bestiary;
}

static Tables real_tables(void) {
    return dungeon_tables(&test_library()->dungeon, bestiary());
}

static int misses_of(Tables tables) {
    const Descent descent = balance_descend(tables);
    return descent_misses(tables.dungeon, &descent);
}

static const char *species_name(Dweller dweller) {
    return bestiary()->kinds[bestiary()->kinds[dweller.kind].species].name;
}

// The first depth whose roster has this kind, or 0.
static int first_depth_of(const char *name) {
    for (int i = 0; i < DEPTH_COUNT * ROOM_MONSTERS; i++) {
        const Depth *depth = &real_tables().dungeon->depths[i / ROOM_MONSTERS];
        if (same_name(bestiary()->kinds[depth->roster[i % ROOM_MONSTERS].kind].name, name)) {
            return i / ROOM_MONSTERS + 1;
        }
    }
    return 0;
}

static const char *look_at(int depth) {
    return bestiary()->looks.all[real_tables().dungeon->depths[depth - 1].look].name;
}

TEST(the_targets_hold_from_depth_3_to_20) {
    const Descent descent = balance_descend(real_tables());
    assert_int_equal(descent.visits[0].sword_damage, 16);
    assert_int_equal(descent.visits[0].spider_hits, 2);
    for (int depth = 3; depth <= DEPTH_COUNT; depth++) {
        const Visit *visit = &descent.visits[depth - 1];
        assert_int_equal(visit->hero_level, depth + 2);
        assert_int_equal(visit->spider_hits, 1);
        assert_in_range(visit->stunder_hits, 3, 5);
        assert_true(visit_is_safe(real_tables().dungeon, visit));
        assert_true(visit->xp > descent.visits[depth - 2].xp);
    }
    assert_int_equal(misses_of(real_tables()), 0);
}

TEST(going_back_up_is_safe_and_earns_little) {
    const Tables tables = real_tables();
    const Descent descent = balance_descend(tables);
    for (int depth = 3; depth <= DEPTH_COUNT; depth++) {
        const Visit *here = &descent.visits[depth - 1];
        for (int above = 1; above < depth; above++) {
            const Visit there = balance_visit(tables, above, here->hero_level);
            assert_true(visit_is_safe(tables.dungeon, &there));
        }
        const Visit back = balance_back_up(tables, here);
        assert_true(back.danger < here->danger);
        assert_true(back.room_xp < here->xp / 4);
    }
}

TEST(the_first_depth_can_be_worked_by_hand) {
    const Visit visit = balance_visit(real_tables(), 1, 1);
    // Four rooms of three spiders, two arenas of six, and two guardians that count fivefold.
    assert_near(visit.xp, 8 * (4 * 3 + 2 * 6 + 2 * 5), 0);
    // Spiders fall after 1 to 6 s, and their guardian 4 s later. A quarter of the bites land.
    assert_near(visit.danger, (21 * 15 + 10 * 23) / (0.42 + 1.2) / 4 / 100, 1e-9);
}

TEST(the_depths_hold_the_right_monsters) {
    assert_string_equal(look_at(13), "crystal-mine");
    const Depth *mine = &real_tables().dungeon->depths[12];
    assert_string_equal(species_name(mine->roster[0]), "spider");
    assert_string_equal(species_name(mine->roster[1]), "triangle");
    assert_string_equal(species_name(mine->roster[2]), "triangle");
    assert_string_equal(look_at(first_depth_of("frost-adder")), "ice");
    assert_string_equal(look_at(first_depth_of("venom-adder")), "swamp");
    const char *const snakes[] = {"grass-snake", "sand-viper", "blood-viper", "shadow-mamba"};
    for (int i = 1; i < COUNT_OF(snakes); i++) {
        assert_in_range(first_depth_of(snakes[i - 1]), 1, first_depth_of(snakes[i]) - 1);
    }
}

static Problem problem;

// The built-in tables, with the first `from` in one file changed to `to`. NULL if refused.
static const DungeonFile *tables_with(const char *name, const char *from, const char *to) {
    static DungeonFile file;
    static char text[8192];
    Library *library = test_library();
    const size_t size = sizeof(File) * (size_t)library->files.count;
    File *files = memcpy(arena_zeroed(&library->arena, size), library->files.files, size);
    const FileSet set = {files, library->files.count};
    File *changed = &files[file_find(&set, name) - files];
    const char *old = arena_copy(&library->arena, changed->bytes, changed->size);
    const char *at = strstr(old, from);
    assert_non_null(at);
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - old), old, to, at + strlen(from));
    *changed = (File){changed->name, changed->path, text, strlen(text)};
    return dungeon_read(&set, bestiary(), &library->arena, &file, &problem) ? &file : NULL;
}

static int misses_with(const char *name, const char *from, const char *to) {
    const DungeonFile *file = tables_with(name, from, to);
    assert_non_null(file);
    return misses_of(dungeon_tables(file, bestiary()));
}

TEST(spoiling_any_table_spoils_the_result) {
    assert_int_equal(misses_with("lessons/gear.yaml", "13]", "13]"), 0);
    assert_true(misses_with("lessons/gear.yaml", "13]", "20]") > 0);
    assert_true(misses_with("lessons/experience.yaml", "1100", "11000") > 0);
    assert_true(misses_with("lessons/depths.yaml", "rooms: 6", "rooms: 60") > 0);
    assert_true(misses_with("lessons/depths.yaml", "[crystal-spider, triangle, crystal-triangle]",
                            "[lava-stunder]") > 0);
    Tables tables = real_tables();
    Settings settings = *tables.settings;
    tables.settings = &settings;
    settings.sword_damage[settings.sword_count] = 100;
    assert_true(misses_of(tables) > 0);
}

static void assert_refused(const char *name, const char *from, const char *to, const char *why) {
    assert_null(tables_with(name, from, to));
    assert_contains(problem.text, why);
}

TEST(a_bad_table_is_refused_with_its_line) {
    const char *depths = "lessons/depths.yaml";
    assert_refused(depths, "[spider]", "[spyder]", "depths.yaml:11: unknown kind 'spyder'");
    assert_refused(depths, "look: dungeon", "look: moon", "depths.yaml:11: unknown look");
    assert_refused(depths, "side: [spider]", "side: []", "depths.yaml:11: 'side' has 0 entries");
    assert_refused(depths, "  - {look: ice", "# {look: ice", "has 19 entries, but needs 20");
    assert_refused("lessons/experience.yaml", "[60", "[0", "experience.yaml:6:");
    assert_refused("lessons/balance.yaml", "[3, 5]", "[5, 3]", "balance.yaml:10:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_targets_hold_from_depth_3_to_20),
        cmocka_unit_test(going_back_up_is_safe_and_earns_little),
        cmocka_unit_test(the_first_depth_can_be_worked_by_hand),
        cmocka_unit_test(the_depths_hold_the_right_monsters),
        cmocka_unit_test(spoiling_any_table_spoils_the_result),
        cmocka_unit_test(a_bad_table_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
