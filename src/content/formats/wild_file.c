#include "content/formats/wild_file.h"

#include "content/formats/map_text.h"
#include "sim/wild/sky.h"

static const char *const BODIES[BODY_COUNT] = {"climber", "digger", "swimmer"};
static const char *const DIETS[DIET_COUNT] = {"both", "plants", "meat"};
static const char *const NEEDS[NEED_COUNT] = {"hunger", "thirst", "sleep"};
static const char *const WEATHERS[WEATHER_COUNT] = {"clear", "rain", "snow", "storm"};
static const char *const LARDERS[LARDER_COUNT] = {"all", "berries", "bugs", "fish"};

Names body_names(void) {
    return NAMES_OF(BODIES);
}

Names diet_names(void) {
    return NAMES_OF(DIETS);
}

Names need_names(void) {
    return NAMES_OF(NEEDS);
}

Names animal_names(void) {
    static const char *const ANIMALS[] = {"rabbit", "duck", "butterfly"};
    return NAMES_OF(ANIMALS);
}

static void read_animal(Reader *reader, const Node *node, World *world) {
    read_map(reader, node, NAMES("kind", "at"));
    Animal *animal = &world->wild.animals[world->wild.animal_count++];
    animal->kind = (AnimalKind)read_choice(reader, read_required(reader, node, "kind"), "animal",
                                           animal_names(), 0);
    animal->home = read_swimming_place(reader, read_required(reader, node, "at"), &world->map,
                                       "the animal", animal->kind != ANIMAL_RABBIT);
}

void read_wilderness(Reader *reader, const Node *top, World *world) {
    Wild *wild = &world->wild;
    wild->time = (TimeOfDay)(TIME_DAY + read_choice(reader, node_find(top, "time"), "time",
                                                    NAMES("day", "night"), -1));
    wild->weather =
        (Weather)read_choice(reader, node_find(top, "weather"), "weather", NAMES_OF(WEATHERS), 0);
    wild->larder =
        (Larder)read_choice(reader, node_find(top, "food"), "food", NAMES_OF(LARDERS), 0);
    if (!sky_find_lamps(world)) {
        read_fail_limit(reader, node_get(top, "map")->line, LIMIT_LAMPS, MOST_LAMPS);
    }
    FOR_EACH_NODE (animal, read_list(reader, node_get(top, "animals"), MOST_ANIMALS)) {
        read_animal(reader, animal, world);
    }
}

Nature read_nature(Reader *reader, const Node *monster, bool is_needy) {
    const Names keys = NAMES("body", "diet", "needs");
    for (int i = 0; !is_needy && i < keys.count; i++) {
        const Node *node = node_get(monster, names_at(keys, i));
        if (node != NULL) {
            read_fail(reader, node->key_line,
                      "only the shy monster has '{key}'; leave it out, or write 'kind: shy'",
                      WITH(TEXT("key", names_at(keys, i))));
        }
    }
    Nature nature;
    nature.body = (Body)read_choice(reader, node_find(monster, "body"), "body", body_names(), 0);
    nature.diet = (Diet)read_choice(reader, node_find(monster, "diet"), "diet", diet_names(), 0);
    const Node *needs = read_map(reader, node_get(monster, "needs"), need_names());
    for (int i = 0; i < NEED_COUNT; i++) {
        nature.needs[i] = (float)read_number(reader, node_find(needs, NEEDS[i]), 0, FULL_NEED, 0);
    }
    return nature;
}

static Command read_lamp_move(Reader *reader, const Node *node, const World *world) {
    read_map(reader, node, NAMES("number", "to"));
    const int lamp = read_whole(reader, read_required(reader, node, "number"), 0, MOST_LAMPS, 0);
    if (lamp >= world->wild.lamp_count) {
        read_fail(reader, node->line,
                  "there is no lamp {number}; the map has {count}, and they are numbered from 0",
                  WITH(NUMBER("number", lamp), NUMBER("count", world->wild.lamp_count)));
    }
    const Node *to = read_required(reader, node, "to");
    return wild_command(CHANGE_LAMP, lamp, read_floor_place(reader, to, &world->map, "the lamp"));
}

Command read_wild_change(Reader *reader, int verb, const Node *value, const World *world,
                         Names rungs) {
    if (verb <= PROP_CAGE) {
        return wild_command(CHANGE_PROP, verb,
                            read_floor_place(reader, value, &world->map, "this"));
    }
    const WildChange change = (WildChange)(CHANGE_LAMP + verb - PROP_CAGE - 1);
    if (change == CHANGE_LAMP) {
        return read_lamp_move(reader, value, world);
    }
    const Names choices[] = {[CHANGE_WEATHER] = NAMES_OF(WEATHERS),
                             [CHANGE_LARDER] = NAMES_OF(LARDERS),
                             [CHANGE_BODY] = body_names(),
                             [CHANGE_DIET] = diet_names(),
                             [CHANGE_RUNG] = rungs};
    const bool is_rung = change == CHANGE_RUNG;
    const int choice =
        read_choice(reader, value, is_rung ? "rung" : value->key, choices[change], 0);
    return wild_command(change, choice + is_rung, vec(0, 0));
}
