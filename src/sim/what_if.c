#include "sim/what_if.h"

// Less than this is hidden behind the figure itself.
static const float VISIBLY_APART = 0.15f;

// A big pack gets a shorter replay, so that the answer still comes at once.
enum { MOST_MONSTER_TICKS = 300000 };

static DifferenceKind how_they_differ(const Actor *before, const Actor *now) {
    if (before->state != now->state) {
        return DIFFERENCE_STATE;
    }
    if (vec_distance(before->at, now->at) > VISIBLY_APART) {
        return DIFFERENCE_PLACE;
    }
    const bool is_hit = before->hits_taken > 0 && before->health != now->health;
    return is_hit ? DIFFERENCE_HEALTH : DIFFERENCE_NONE;
}

static Difference compare(const World *before, const World *now) {
    for (int i = 0; i < min_int(before->monster_count, now->monster_count); i++) {
        const Actor *old = &before->monsters[i];
        const Actor *new = &now->monsters[i];
        const DifferenceKind kind = how_they_differ(old, new);
        if (kind != DIFFERENCE_NONE) {
            return (Difference){kind, now->tick, i, old->state, new->state, new->at};
        }
    }
    if (before->hero.health != now->hero.health) {
        return (Difference){.kind = DIFFERENCE_HEALTH, .tick = now->tick, .at = now->hero.at};
    }
    return (Difference){.kind = DIFFERENCE_NONE};
}

History *what_if(History *earlier, Command change, Difference *difference) {
    const int monsters = max_int(1, history_world(earlier)->monster_count);
    const int32_t length = min_int(WHAT_IF_MOST_TICKS, MOST_MONSTER_TICKS / monsters);
    // Mostly before the playhead, so that the change has had time to work by then.
    const int32_t wanted =
        max_int(history_world(earlier)->tick + length / 3, history_first_tick(earlier) + length);
    const int32_t end = min_int(wanted, history_last_tick(earlier));
    History *changed = history_branch(earlier, end - length, change);

    *difference = (Difference){.kind = DIFFERENCE_NONE};
    while (history_last_tick(changed) < end) {
        history_step(changed);
        if (difference->kind == DIFFERENCE_NONE) {
            history_step(earlier);
            *difference = compare(history_world(earlier), history_world(changed));
        }
    }
    history_seek(changed, history_first_tick(changed));
    history_seek(earlier, history_first_tick(changed));
    return changed;
}
