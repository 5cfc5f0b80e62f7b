#include "sim/wild/sky.h"

enum { TWILIGHT_STEPS = 6 };

static const float TWILIGHT = 0.06f; // of a whole day
static const float MOONLIGHT = 0.12f;
static const float SUNLIGHT = 0.8f;

float sky_time_of_day(const World *world) {
    if (world->wild.time == TIME_NIGHT) {
        return (1 + SKY_NIGHTFALL) / 2;
    }
    if (world->wild.time == TIME_DAY ||
        (world->requirements & (REQUIRES_NEEDS | REQUIRES_DAYS)) == 0) {
        return SKY_NIGHTFALL / 2;
    }
    const int32_t day = ticks_of(setting(world, SETTING_DAY_LENGTH));
    return (float)((world->tick - world->round_began_at) % day) / (float)day;
}

float sky_daylight(const World *world) {
    const float time = sky_time_of_day(world);
    const float dusk = (SKY_NIGHTFALL - time) / TWILIGHT;
    const float dawn = (time - 1) / TWILIGHT + 1;
    return floorf(clamp_float(max_float(dusk, dawn), 0, 1) * TWILIGHT_STEPS) / TWILIGHT_STEPS;
}

float sky_lamplight(const World *world, Cell cell) {
    const float range = setting(world, SETTING_LAMP_RANGE);
    float light = 0;
    for (int i = 0; i < world->wild.lamp_count; i++) {
        const Vec2 lamp = cell_centre(whole_cell(world->wild.lamps[i]));
        const float distance = vec_distance(lamp, cell_centre(cell));
        if (distance < range && sight_is_clear(&world->map, lamp, cell_centre(cell))) {
            light += 1 - distance * distance / (range * range);
        }
    }
    return min_float(light, 1);
}

float sky_light(const World *world, Cell cell) {
    static const float THROUGH_CLOUDS[WEATHER_COUNT] = {
        [WEATHER_CLEAR] = 1, [WEATHER_RAIN] = 0.8f, [WEATHER_SNOW] = 0.9f, [WEATHER_STORM] = 0.6f};
    const float sky =
        mix_float(MOONLIGHT, SUNLIGHT, sky_daylight(world)) * THROUGH_CLOUDS[world->wild.weather];
    const float shade = TILES[map_tile(&world->map, cell)].shade;
    return min_float(1, sky + sky_lamplight(world, cell)) * (shade > 0 ? shade : 1);
}

bool sky_find_lamps(World *world) {
    Wild *wild = &world->wild;
    const Map *map = &world->map;
    int count = 0;
    for (int i = 0; i < map->width * map->height; i++) {
        if (map->tiles[i] == TILE_LAMP && count++ < MOST_LAMPS) {
            wild->lamps[count - 1] = small_cell(map_cell(map, i));
        }
    }
    wild->lamp_count = min_int(count, MOST_LAMPS);
    wild->lamps_stamp = map->stamp;
    return count <= MOST_LAMPS;
}

void sky_move_lamp(World *world, int lamp, Cell to) {
    Wild *wild = &world->wild;
    if (lamp < wild->lamp_count && map_tile(&world->map, to) == TILE_FLOOR) {
        map_set(&world->map, whole_cell(wild->lamps[lamp]), TILE_FLOOR);
        map_set(&world->map, to, TILE_LAMP);
        wild->lamps[lamp] = small_cell(to);
        wild->lamps_stamp = world->map.stamp;
    }
}
