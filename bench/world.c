// Times the simulation and the time machine, with every spider hunting a hero who keeps running.
#include "../tests/support/maps.h"
#include "app/commands/commands.h"
#include "timing.h"

#include <stdlib.h>

enum { SEEKS = 500, MINUTE = 60 * TICKS_PER_SECOND };

typedef struct {
    const char *name;
    Layout layout;
    int width, height;
} Ground;

static const Ground GROUNDS[] = {
    {"rooms 48x32", LAYOUT_ROOMS, 48, 32},
    {"scattered 128x128", LAYOUT_SCATTERED, 128, 128},
};

// The spiders hear the whole map and only tickle, so the hunt never ends.
static const Scene *hunt_on(Library *library, Ground ground) {
    static Map map;
    Random random = random_seeded(1, 0);
    map_generate(&map, &random, ground.layout, ground.width, ground.height);
    const Vec2 at = cell_centre(random_floor_cell(&map, &random));
    Buffer text = {0};
    buffer_print(&text,
                 "hero: {at: [%g, %g]}\nmonsters:\n  - {kind: spider, at: [%g, %g], set: "
                 "{hearing: 200, give_up: 200, damage: 0}}\n",
                 at.x, at.y, at.x, at.y);
    print_map(&text, &map);
    Problem problem;
    const File file = {ground.name, ground.name, text.bytes, (size_t)text.length};
    const Scene *scene = library_read_scene(library, &file, &library->arena, &problem);
    free(text.bytes);
    if (scene == NULL) {
        exit(bad_file(&problem));
    }
    return scene;
}

static History *begin_with(const Scene *scene, int spiders) {
    History *history = scene_begin(scene);
    history_act(
        history,
        (Command){.kind = COMMAND_SET, .term = {TERM_SETTING, SETTING_PACK, 0}, .value = spiders});
    return history;
}

// A command every tick, as from a child who never lets go. Returns the milliseconds taken.
static double play(History *history, int32_t ticks) {
    const World *world = history_world(history);
    const double start = cpu_ms();
    for (int32_t i = 0; i < ticks; i++) {
        Random random = random_seeded((uint32_t)(world->tick / (4 * TICKS_PER_SECOND)), 1);
        const Vec2 near =
            vec_along(world->hero.at, vec_from_degrees(random_between(&random, 0, 360)), 4);
        history_act(history, (Command){.kind = COMMAND_STEER, .index = STEER_RUN, .at = near});
        history_step(history);
    }
    return cpu_ms() - start;
}

static void time_packs(const Scene *scene) {
    double took[2];
    for (int i = 0; i < 2; i++) {
        History *history = begin_with(scene, i == 0 ? 50 : 500);
        took[i] = play(history, MINUTE);
        history_free(history);
    }
    printf("%-20s %12.0f %12.0f %14.1f\n", scene->id, 60000 / took[0], 60000 / took[1],
           took[1] / took[0]);
}

static void time_history(const Scene *scene, int spiders) {
    History *history = begin_with(scene, spiders);
    play(history, 15 * MINUTE);
    const double early = (double)history_bytes(history) / 1e6;
    play(history, 45 * MINUTE);
    double seeks[SEEKS];
    Random random = random_seeded(2, 0);
    const int32_t first = history_first_tick(history);
    for (int i = 0; i < SEEKS; i++) {
        const double start = cpu_ms();
        history_seek(history, first + random_below(&random, history_last_tick(history) - first));
        seeks[i] = cpu_ms() - start;
    }
    const double median = percentile(seeks, SEEKS, 0.5);
    printf("%-20d %12.2f %12.2f %14.1f %14.1f\n", spiders, median, percentile(seeks, SEEKS, 1),
           early, (double)history_bytes(history) / 1e6);
    history_free(history);
}

int main(void) {
    Library library;
    open_built_in_library(&library);
    printf("%-20s %12s %12s %14s\n", "times real time", "50 spiders", "500 spiders",
           "cost 500 : 50");
    for (int i = 0; i < COUNT_OF(GROUNDS); i++) {
        time_packs(hunt_on(&library, GROUNDS[i]));
    }
    printf("\n%-20s %12s %12s %14s %14s\n", "spiders", "seek ms", "worst ms", "MB at 15 min",
           "MB at 60 min");
    time_history(hunt_on(&library, GROUNDS[0]), 20);
    time_history(hunt_on(&library, GROUNDS[0]), 500);
    library_free(&library);
    return EXIT_SUCCESS;
}
