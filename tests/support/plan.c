#include "plan.h"

#include "check.h"
#include "content/formats/script_file.h"
#include "scenes.h"
#include "sim/actions.h"
#include "sim/snapshot.h"
#include "sim/vocabulary.h"

#include <SDL.h>
#include <stdlib.h>

enum { MOST_MOVES = 400, MOST_PRESSES = 200 };

static const float EXACTLY = 0.001f;

typedef struct {
    Source source;
    const Scene *scene;
    World *world;
} Reading;

static Plan read_plan(Reading *reading, const Node *list);

static int read_named_index(Reading *reading, const char *word, int line) {
    Reader *reader = &reading->source.reader;
    const Scope *scope = &reading->scene->scope;
    const char *name = strchr(word, '=') + 1;
    const char *what = arena_copy(reader->arena, word, (size_t)(name - 1 - word));
    const Names lists[] = {scope->states, sense_names(), action_names(), scope->kinds};
    const int list = names_find(NAMES("state", "sense", "action", "kind"), what);
    const int index = list < 0 ? -1 : names_find(lists[list], name);
    if (index < 0) {
        read_fail(reader, line, "this is no known state=, sense=, action= or kind=", NULL);
    }
    return index;
}

// "go on", "guess 3" or "guess state=chase".
static UiId read_widget(Reading *reading, const Node *node) {
    Reader *reader = &reading->source.reader;
    const char *text = read_text(reader, node, "");
    const char *space = strrchr(text, ' ');
    double number = 0;
    if (space != NULL && strchr(space, '=') != NULL) {
        number = read_named_index(reading, space + 1, node->line);
    } else if (space == NULL || !parse_number(space + 1, &number)) {
        return ID(text);
    }
    return ID_AT(arena_copy(reader->arena, text, (size_t)(space - text)), (int)number);
}

static Spot read_spot(Reading *reading, const Node *widget, const Node *share) {
    return (Spot){read_widget(reading, widget),
                  read_pair(&reading->source.reader, share, vec(0.5f, 0.5f))};
}

static Conditions read_when(Reading *reading, const Node *map, const char *key) {
    Reader *reader = &reading->source.reader;
    return read_conditions(reader, &reading->scene->scope, read_required(reader, map, key));
}

static Setpoint read_setpoint(Reading *reading, const Node *drag, const char *axis,
                              const char *backwards) {
    Reader *reader = &reading->source.reader;
    const Scope *scope = &reading->scene->scope;
    const bool is_backwards = node_get(drag, backwards) != NULL;
    const Node *entry =
        node_first(read_any_map(reader, node_get(drag, is_backwards ? backwards : axis), 1));
    if (entry == NULL) {
        return (Setpoint){0};
    }
    return (Setpoint){is_backwards ? -1 : 1, read_term(reader, scope, entry->key, entry->key_line),
                      (float)read_amount(reader, scope, entry, -1e6, 1e6),
                      (float)read_number(reader, node_get(drag, "within"), 0, 1e6, EXACTLY)};
}

static void read_tap(Reading *reading, const Node *node, Move *move) {
    Reader *reader = &reading->source.reader;
    if (node->kind != NODE_MAP) {
        move->spot = read_spot(reading, node, NULL);
    } else if (read_map(reader, node, NAMES("widget", "at")) != NULL) {
        move->spot =
            read_spot(reading, read_required(reader, node, "widget"), node_get(node, "at"));
    }
}

static void read_tap_cell(Reading *reading, const Node *node, Move *move) {
    move->cell = read_pair(&reading->source.reader, node, vec(0, 0));
}

static void read_drag(Reading *reading, const Node *node, Move *move) {
    Reader *reader = &reading->source.reader;
    read_map(reader, node, NAMES("widget", "at", "onto", "to", "x", "y", "-x", "-y", "within"));
    const Node *widget = read_required(reader, node, "widget");
    const Node *onto = node_get(node, "onto");
    move->spot = read_spot(reading, widget, node_get(node, "at"));
    move->onto = read_spot(reading, onto ? onto : widget, node_get(node, "to"));
    move->x = read_setpoint(reading, node, "x", "-x");
    move->y = read_setpoint(reading, node, "y", "-y");
    move->kind = move->x.way != 0 || move->y.way != 0 ? MOVE_ADJUST : MOVE_DRAG;
}

static void read_key(Reading *reading, const Node *node, Move *move) {
    Reader *reader = &reading->source.reader;
    const Node *name = node;
    if (node->kind == NODE_MAP) {
        read_map(reader, node, NAMES("key", move->kind == MOVE_HOLD ? "until" : "times"));
        name = read_required(reader, node, "key");
    }
    move->key = SDL_GetKeyFromName(read_text(reader, name, ""));
    move->times = read_whole(reader, node_get(node, "times"), 1, MOST_PRESSES, 1);
    if (move->key == SDLK_UNKNOWN) {
        read_fail(reader, node->line, "write a key like left, space, return, escape or s", NULL);
    }
    if (move->kind == MOVE_HOLD) {
        move->when = read_when(reading, node, "until");
    }
}

static void read_block(Reading *reading, const Node *node, Move *move) {
    Reader *reader = &reading->source.reader;
    const char *key = move->kind == MOVE_IF ? "when" : "until";
    read_map(reader, node, NAMES(key, "steps"));
    move->when = read_when(reading, node, key);
    move->inner = read_plan(reading, read_required(reader, node, "steps"));
}

static void read_branch(Reading *reading, const Node *node, Move *move) {
    move->inner = read_plan(reading, node);
}

static const struct {
    const char *name;
    MoveKind kind;
    void (*read)(Reading *reading, const Node *node, Move *move);
} VERBS[] = {
    {"tap", MOVE_TAP, read_tap},
    {"tap_cell", MOVE_TAP_CELL, read_tap_cell},
    {"drag", MOVE_DRAG, read_drag},
    {"focus", MOVE_FOCUS, read_tap},
    {"press", MOVE_PRESS, read_key},
    {"hold", MOVE_HOLD, read_key},
    {"if", MOVE_IF, read_block},
    {"repeat", MOVE_REPEAT, read_block},
    {"pointer", MOVE_POINTER_ONLY, read_branch},
    {"keys", MOVE_KEYS_ONLY, read_branch},
};

// Returns how many moves the entry makes.
static int read_entry(Reading *reading, const Node *entry, Move *moves) {
    const Node *value = entry->kind == NODE_MAP && entry->count == 1 ? entry->first : NULL;
    const int verb = value ? names_find(NAMES_OF(VERBS), value->key) : -1;
    if (verb >= 0) {
        *moves = (Move){.kind = VERBS[verb].kind, .verb = value->key, .line = entry->line};
        VERBS[verb].read(reading, value, moves);
        return 1;
    }
    Node alone = *entry;
    alone.next = NULL;
    const Node list = {.kind = NODE_LIST, .text = "", .first = &alone, .count = 1};
    const Solution steps =
        read_solution(&reading->source, &list, &reading->scene->scope, reading->world);
    for (int i = 0; value != NULL && i < steps.count; i++) {
        moves[i] = (Move){.verb = value->key, .line = entry->line, .step = steps.steps[i]};
    }
    return steps.count;
}

static Plan read_plan(Reading *reading, const Node *list) {
    list = read_list(&reading->source.reader, list, MOST_MOVES);
    Move *moves = room_for(&reading->source, list, sizeof(Move) * MOST_STEPS_AT_ONCE);
    int count = 0;
    FOR_EACH_NODE (entry, list) {
        count += read_entry(reading, entry, &moves[count]);
    }
    return (Plan){moves, count};
}

static Plan plan_from(const Scene *scene, const Node *list) {
    Problem problem;
    Reading reading = {
        .source.reader = {.path = scene->id, .arena = &test_library()->arena, .problem = &problem},
        .scene = scene,
        .world = world_restored(scene->snapshot),
    };
    const Plan plan = read_plan(&reading, list);
    free(reading.world);
    if (reading.source.reader.failed) {
        fail_msg("%s", problem.text);
    }
    return plan;
}

Plan plan_of_page(const Scene *scene) {
    const Node *plan = node_get(scene->tree, "plan");
    return plan_from(scene, plan ? plan : node_get(scene->tree, "solution"));
}

Plan plan_of_wrong_way(const Scene *scene, int index) {
    const Node *way = node_first(node_get(node_get(scene->tree, "challenge"), "wrong_ways"));
    for (int i = 0; i < index; i++) {
        way = way->next;
    }
    return plan_from(scene, node_get(way, "steps"));
}
