#include "content/cast_file.h"

#include "content/map_text.h"
#include "content/numbers_file.h"

static void read_hero(Reader *reader, const Node *node, World *world) {
    if (read_map(reader, node, NAMES("at")) != NULL) {
        const Node *at = read_required(reader, node, "at");
        world->hero.start = read_floor_place(reader, at, &world->map, "the hero");
        world->hero.is_present = true;
    }
}

// The world has room for only the brains that its own monsters use.
static int32_t brain_slot(Reader *reader, int line, const Bestiary *bestiary, int brain,
                          World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        if (bestiary->kinds[world->monsters[i].kind].brain == brain) {
            return world->breeds[world->monsters[i].breed].brain;
        }
    }
    if (world->brain_count == MOST_BRAINS) {
        read_fail(reader, line, "the limit is %d different brains in one scene", MOST_BRAINS);
        return 0;
    }
    world->brains[world->brain_count] = bestiary->brains[brain].table;
    return world->brain_count++;
}

static bool same_breed(const Breed *a, const Breed *b) {
    bool is_same = a->level == b->level && a->brain == b->brain;
    for (int i = 0; is_same && i < FIELD_COUNT; i++) {
        is_same = a->base.of[i] == b->base.of[i];
    }
    return is_same;
}

static int32_t breed_slot(World *world, const Breed *breed) {
    for (int i = 0; i < world->breed_count; i++) {
        if (same_breed(&world->breeds[i], breed)) {
            return i;
        }
    }
    world->breeds[world->breed_count] = *breed;
    return world->breed_count++;
}

static void read_monster(Reader *reader, const Node *node, const Bestiary *bestiary, World *world) {
    read_map(reader, node, NAMES("kind", "at", "facing", "level", "set"));
    Monster monster = {0};
    monster.kind = read_choice(reader, read_required(reader, node, "kind"), "kind",
                               bestiary_kinds(bestiary), 0);
    monster.home =
        read_floor_place(reader, read_required(reader, node, "at"), &world->map, "the monster");
    monster.home_facing =
        degrees_wrap((float)read_number(reader, node_get(node, "facing"), -3600, 3600, 0));

    const Kind *kind = &bestiary->kinds[monster.kind];
    Breed breed = {.base = kind->profile};
    breed.level = read_whole(reader, node_get(node, "level"), 1, MOST_LEVEL, 1);
    breed.brain = brain_slot(reader, node->line, bestiary, kind->brain, world);
    read_profile(reader, node_get(node, "set"), &breed.base, false);
    monster.breed = breed_slot(world, &breed);
    world->monsters[world->monster_count++] = monster;
}

static void read_thing(Reader *reader, const Node *node, World *world) {
    read_map(reader, node, NAMES("kind", "at"));
    Thing *thing = &world->things[world->thing_count++];
    thing->kind = (ThingKind)read_choice(reader, read_required(reader, node, "kind"), "thing",
                                         NAMES("gem", "door"), THING_GEM);
    thing->at =
        read_floor_place(reader, read_required(reader, node, "at"), &world->map, "the thing");
}

void read_cast(Reader *reader, const Node *top, const Bestiary *bestiary, World *world) {
    read_hero(reader, node_get(top, "hero"), world);
    FOR_EACH_NODE (monster, read_list(reader, node_get(top, "monsters"), MOST_MONSTERS)) {
        read_monster(reader, monster, bestiary, world);
    }
    FOR_EACH_NODE (thing, read_list(reader, node_get(top, "things"), MOST_THINGS)) {
        read_thing(reader, thing, world);
    }
}
