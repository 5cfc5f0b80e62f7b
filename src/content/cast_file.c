#include "content/cast_file.h"

#include "content/map_text.h"
#include "content/numbers_file.h"
#include "sim/gates.h"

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
        if (brain_index_of(bestiary, &world->monsters[i]) == brain) {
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
    bool is_same =
        a->level == b->level && a->brain == b->brain && a->attacks.count == b->attacks.count;
    for (int i = 0; is_same && i < a->attacks.count; i++) {
        is_same = a->attacks.each[i].note == b->attacks.each[i].note;
    }
    for (int i = 0; is_same && i < FIELD_COUNT; i++) {
        is_same = a->base.of[i] == b->base.of[i] && a->times.of[i] == b->times.of[i];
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
    read_map(reader, node, NAMES("kind", "at", "facing", "level", "set", "guardian"));
    Monster monster = {0};
    monster.kind = read_choice(reader, read_required(reader, node, "kind"), "kind",
                               bestiary_kinds(bestiary), 0);
    monster.home =
        read_floor_place(reader, read_required(reader, node, "at"), &world->map, "the monster");
    monster.home_facing =
        degrees_wrap((float)read_number(reader, node_get(node, "facing"), -3600, 3600, 0));

    monster.guardian =
        (Guardian)(GUARDIAN_DESCENT + read_choice(reader, node_get(node, "guardian"), "guardian",
                                                  NAMES("descent", "side"), -1));
    const int level = read_whole(reader, node_get(node, "level"), 1, MOST_LEVEL, 1);
    Breed breed = bestiary_breed(bestiary, &bestiary->kinds[monster.kind], level, monster.guardian);
    breed.brain =
        brain_slot(reader, node->line, bestiary, brain_index_of(bestiary, &monster), world);
    read_profile(reader, node_get(node, "set"), &breed.base, false);
    monster.breed = breed_slot(world, &breed);
    world->monsters[world->monster_count++] = monster;
}

static void read_thing(Reader *reader, const Node *node, World *world) {
    read_map(reader, node, NAMES("kind", "at"));
    Thing *thing = &world->things[world->thing_count++];
    thing->kind = (ThingKind)read_choice(reader, read_required(reader, node, "kind"), "thing",
                                         NAMES("gem", "door", "well", "doorway"), THING_GEM);
    thing->at =
        read_floor_place(reader, read_required(reader, node, "at"), &world->map, "the thing");
}

void read_cast(Reader *reader, const Node *top, const Bestiary *bestiary, World *world) {
    if (!gates_find(world)) {
        read_fail(reader, node_get(top, "map")->line, "the limit is %d gates in one map",
                  MOST_GATES);
    }
    read_hero(reader, node_get(top, "hero"), world);
    FOR_EACH_NODE (monster, read_list(reader, node_get(top, "monsters"), MOST_MONSTERS)) {
        read_monster(reader, monster, bestiary, world);
    }
    FOR_EACH_NODE (thing, read_list(reader, node_get(top, "things"), MOST_THINGS)) {
        read_thing(reader, thing, world);
    }
}
