// A shy monster being watched.
#pragma once

#include "runs.h"
#include "sim/wild/needs.h"

static inline const Wildling *run_wildling(Run run) {
    return wildling_of(run.world, run.spider);
}

static inline Tile run_tile(Run run) {
    return map_tile(&run.world->map, cell_at(run.spider->at));
}

static inline bool run_is_in(Run run, const char *state) {
    return same_name(run_state(run, 0), state);
}

// Steps until `condition` holds, and fails after so many seconds.
#define RUN_UNTIL(run, condition, seconds)                                                         \
    for (const int32_t deadline = (run).world->tick + ticks_of(seconds); !(condition);             \
         history_step((run).history))                                                              \
    assert_true((run).world->tick < deadline)

// Steps for so many seconds, in all of which `condition` must hold.
#define RUN_WHILE(run, condition, seconds)                                                         \
    for (const int32_t end = (run).world->tick + ticks_of(seconds); (run).world->tick < end;       \
         history_step((run).history))                                                              \
    assert_true(condition)
