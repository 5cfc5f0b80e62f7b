#include "chapters/fair/rules/race.h"

#include "sim/combat.h"
#include "sim/hero.h"

#include <string.h>

static const float REST_BETWEEN_RACES = 2.5f;

static const Field VALUES[RACE_VALUE_COUNT] = {
    {.key = "race_length", .least = 1, .most = 600, .slider = {1, 60, 1}},
    TOY_RESULT("race_time"),
    TOY_RESULT("caught"),
};

// Clockwise from the top right.
static Vec2 corner_at(const Map *map, int index) {
    const bool is_right = index % 4 < 2;
    const bool is_low = (index + 1) % 4 >= 2;
    return cell_centre((Cell){is_right ? map->width - 2 : 1, is_low ? map->height - 2 : 1});
}

static bool is_over(const float *values) {
    return values[RACE_CAUGHT] != 0 || values[RACE_TIME] >= values[RACE_LENGTH];
}

static void keep_result(float *values) {
    float *speeds = &values[RACE_SPEEDS];
    float *times = &values[RACE_TIMES];
    const int count = (int)values[RACE_RESULT_COUNT];
    int place = 0;
    while (place < count && speeds[place] < values[RACE_SPEED]) {
        place++;
    }
    if (place == count || speeds[place] != values[RACE_SPEED]) {
        if (count == RACE_MOST_RESULTS) {
            return;
        }
        memmove(&speeds[place + 1], &speeds[place], sizeof *speeds * (size_t)(count - place));
        memmove(&times[place + 1], &times[place], sizeof *times * (size_t)(count - place));
        values[RACE_RESULT_COUNT]++;
    }
    speeds[place] = values[RACE_SPEED];
    times[place] = values[RACE_TIME];
}

static void tick(World *world) {
    float *values = world->toy.values;
    if (is_over(values)) {
        values[RACE_ENDED_FOR] += TICK_SECONDS;
        world->wants_new_round = values[RACE_ENDED_FOR] >= REST_BETWEEN_RACES;
        return;
    }
    values[RACE_TIME] = seconds_of(world->tick - world->round_began_at);
    values[RACE_CAUGHT] = combat_reaches_hero(world, &world->monsters[0]);
    if (is_over(values)) {
        keep_result(values);
    }
}

// It steers after every command too, so no drag takes the hero off the track.
static void update(World *world, PathFinder *finder) {
    (void)finder;
    float *values = world->toy.values;
    const float speed = stat(world, &world->monsters[0], FIELD_CHASE_SPEED);
    if (world->tick == world->round_began_at || speed != values[RACE_SPEED]) {
        world->wants_new_round = world->tick != world->round_began_at;
        values[RACE_TIME] = values[RACE_CAUGHT] = values[RACE_CORNER] = values[RACE_ENDED_FOR] = 0;
        values[RACE_SPEED] = speed;
    }
    if (vec_distance(world->hero.at, corner_at(&world->map, (int)values[RACE_CORNER])) == 0) {
        values[RACE_CORNER]++;
    }
    hero_steer(world, values[RACE_CAUGHT] != 0 ? STEER_NONE : STEER_RUN,
               corner_at(&world->map, (int)values[RACE_CORNER]));
}

const ToyKind RACE_TOY = {"race", VALUES, RACE_VALUE_COUNT, .update = update, .tick = tick};
