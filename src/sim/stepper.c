#include "sim/stepper.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

Stepper *stepper_new(void) {
    Stepper *stepper = memory_zeroed(sizeof *stepper);
    stepper->finder = path_finder_new();
    stepper->swum_finder = path_finder_new();
    return stepper;
}

void stepper_free(Stepper *stepper) {
    path_finder_free(stepper->finder);
    path_finder_free(stepper->swum_finder);
    free(stepper);
}

void stepper_report(Stepper *stepper, const World *world, const Actor *monster, Event event) {
    assert(stepper->event_count < MOST_EVENTS);
    event.tick = world->tick;
    event.monster = (int16_t)(monster - world->monsters);
    stepper->events[stepper->event_count++] = event;
}

const Map *stepper_swum_map(Stepper *stepper, const Map *map) {
    if (stepper->swum_stamp != map->stamp) {
        stepper->swum_stamp = map->stamp;
        map_clear(&stepper->swum_map, map->width, map->height);
        for (Cell cell = {0, 0}; cell.y < map->height; cell.y++) {
            for (cell.x = 0; cell.x < map->width; cell.x++) {
                map_set(&stepper->swum_map, cell,
                        map_stops(map, cell, STOPS_SWIMMERS) ? TILE_WALL : TILE_FLOOR);
            }
        }
    }
    return &stepper->swum_map;
}
