// Shown: in the message area, when the workshop's map is full.
#include "views/workshop/map_edits.h"

#include "base/buffer.h"
#include "content/formats/cast_file.h"
#include "content/formats/map_text.h"
#include "content/formats/wild_file.h"
#include "sim/walk.h"

#include <stdlib.h>

static const char *const LISTS[] = {
    [PIECE_MONSTER] = "monsters", [PIECE_THING] = "things", [PIECE_ANIMAL] = "animals"};

int item_count(void) {
    return thing_names().count + animal_names().count;
}

Item item_at(int number) {
    const int animal = number - thing_names().count;
    return animal < 0 ? (Item){PIECE_THING, LISTS[PIECE_THING], names_at(thing_names(), number)}
                      : (Item){PIECE_ANIMAL, LISTS[PIECE_ANIMAL], names_at(animal_names(), animal)};
}

bool item_is_trap(const char *kind) {
    return names_find(NAMES("rope", "basket", "cage"), kind) >= 0;
}

// The tree has been read before, so nothing in it is refused.
static Vec2 place_of(const Node *piece) {
    Problem none;
    return read_pair(&(Reader){.problem = &none}, node_get(piece, "at"), vec(-1, -1));
}

void map_as_written(const View *view, Map *map) {
    Problem none;
    map_clear(map, 1, 1);
    read_tiles(&(Reader){.problem = &none}, node_get(edit_tree(view), "map"), map);
}

void write_map(const View *view, const Map *map) {
    Buffer text = {0};
    for (int y = 0; y < map->height; y++) {
        char row[MAP_MOST_SIDE + 1];
        for (int x = 0; x < map->width; x++) {
            row[x] = tile_letter(map_tile(map, (Cell){x, y}));
        }
        row[map->width] = '\n';
        buffer_add(&text, row, (size_t)map->width + 1);
    }
    tree_set_text(edit_arena(view), edit_tree(view), "map", text.bytes);
    // Whoever draws a map wants to see it, rather than the toy that stood in its place.
    tree_remove(tree_get(edit_tree(view), "page"), "view");
    free(text.bytes);
}

// The old row or column that a new one continues, or -1.
static int source_line(int line, int count, int old_count) {
    return line == count - 1 ? old_count - 1 : line < old_count - 1 ? line : -1;
}

static Tile resized_tile(const Map *old, Cell size, Cell cell) {
    const Cell from = {source_line(cell.x, size.x, old->width),
                       source_line(cell.y, size.y, old->height)};
    if (from.x >= 0 && from.y >= 0) {
        return map_tile(old, from);
    }
    const bool is_rim = cell.x == 0 || cell.y == 0 || cell.x == size.x - 1 || cell.y == size.y - 1;
    const Cell beside = {from.x >= 0 ? from.x : old->width - 1,
                         from.y >= 0 ? from.y : old->height - 1};
    return is_rim && map_tile(old, beside) == TILE_WALL ? TILE_WALL : TILE_FLOOR;
}

static void keep_on_floor(const View *view, Node *piece, const Map *old, const Map *map) {
    const Cell cell = cell_at(place_of(piece));
    if (piece != NULL && map_stops_feet(map, cell) && map_tile(map, cell) != map_tile(old, cell)) {
        const Vec2 near = box_nearest(box_inset(map_box(map), 0.5f, 0.5f), place_of(piece));
        const Vec2 at = cell_centre(cell_at(walk_nearest_spot(map, near)));
        tree_set(edit_arena(view), piece, "at", tree_pair(edit_arena(view), at));
    }
}

void resize_map(const View *view, Cell size) {
    Map *old = arena_zeroed(edit_arena(view), sizeof *old);
    Map *map = arena_zeroed(edit_arena(view), sizeof *map);
    map_as_written(view, old);
    map_clear(map, size.x, size.y);
    for (int i = 0; i < size.x * size.y; i++) {
        const Cell cell = map_cell(map, i);
        map_set(map, cell, resized_tile(old, size, cell));
    }
    write_map(view, map);
    keep_on_floor(view, tree_get(edit_tree(view), "hero"), old, map);
    for (PieceKind kind = PIECE_MONSTER; kind <= PIECE_ANIMAL; kind++) {
        Node *first = tree_at(tree_get(edit_tree(view), LISTS[kind]), 0);
        for (Node *piece = first; piece != NULL; piece = piece->next) {
            keep_on_floor(view, piece, old, map);
        }
    }
}

Piece piece_starting_in(const View *view, Cell cell) {
    for (PieceKind kind = PIECE_MONSTER; kind <= PIECE_ANIMAL; kind++) {
        int index = 0;
        FOR_EACH_NODE (piece, node_get(edit_tree(view), LISTS[kind])) {
            if (same_cell(cell_at(place_of(piece)), cell)) {
                return (Piece){kind, index};
            }
            index++;
        }
    }
    const bool is_hero = same_cell(cell_at(place_of(node_get(edit_tree(view), "hero"))), cell);
    return (Piece){is_hero ? PIECE_HERO : PIECE_NONE, 0};
}

Node *piece_node(const View *view, Piece piece) {
    if (piece.kind == PIECE_HERO) {
        return tree_ensure(edit_arena(view), edit_tree(view), "hero", NODE_MAP);
    }
    return piece.kind == PIECE_NONE
               ? NULL
               : tree_at(tree_get(edit_tree(view), LISTS[piece.kind]), piece.index);
}

const char *piece_kind(const View *view, Piece piece) {
    const Node *kind = node_get(piece_node(view, piece), "kind");
    return kind ? kind->text : "";
}

int things_starting_in(const View *view, Cell cell) {
    int count = 0;
    FOR_EACH_NODE (thing, node_get(edit_tree(view), LISTS[PIECE_THING])) {
        count += same_cell(cell_at(place_of(thing)), cell);
    }
    return count;
}

void move_piece(const View *view, Piece piece, Cell cell) {
    Node *node = piece_node(view, piece);
    if (node != NULL) {
        tree_set(edit_arena(view), node, "at", tree_pair(edit_arena(view), cell_centre(cell)));
    }
}

void remove_piece(const View *view, Piece piece) {
    if (piece.kind == PIECE_HERO) {
        tree_remove(edit_tree(view), "hero");
    } else {
        tree_remove_at(tree_get(edit_tree(view), LISTS[piece.kind]), piece.index);
    }
}

static Node *add_piece(const View *view, PieceKind kind, const char *name, Cell cell, int most) {
    Arena *arena = edit_arena(view);
    Node *list = tree_ensure(arena, edit_tree(view), LISTS[kind], NODE_LIST);
    if (list->count == most) {
        edit_advise(view, say_with(view->words, "There is room for only {most} of these.",
                                   WITH(NUMBER("most", most))));
        return NULL;
    }
    Node *node = tree_append(list, tree_empty(arena, NODE_MAP));
    tree_set_text(arena, node, "kind", name);
    move_piece(view, (Piece){kind, list->count - 1}, cell);
    return node;
}

static bool are_kin(const Node *monster, const Node *other) {
    return other != monster &&
           same_name(node_get(other, "kind")->text, node_get(monster, "kind")->text);
}

static void copy_nature(const View *view, const Node *from, Node *to) {
    static const char *const KEYS[] = {"body", "diet"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        tree_remove(to, KEYS[i]);
        if (node_get(from, KEYS[i]) != NULL) {
            tree_set_text(edit_arena(view), to, KEYS[i], node_get(from, KEYS[i])->text);
        }
    }
}

void share_nature(const View *view, const Node *monster) {
    for (Node *other = tree_get(edit_tree(view), "monsters")->first; other; other = other->next) {
        if (are_kin(monster, other)) {
            copy_nature(view, monster, other);
        }
    }
}

Node *add_monster(const View *view, int kind, Cell cell) {
    const Names kinds = bestiary_kinds(view->lab->scene->bestiary);
    Node *monster = add_piece(view, PIECE_MONSTER, names_at(kinds, min_int(kind, kinds.count - 1)),
                              cell, MOST_MONSTERS);
    const bool is_own = kind >= view->lab->scene->context.bestiary->kind_count;
    FOR_EACH_NODE (other, node_get(edit_tree(view), "monsters")) {
        if (monster != NULL && is_own && are_kin(monster, other)) {
            copy_nature(view, other, monster);
            break;
        }
    }
    return monster;
}

Node *add_item(const View *view, int number, Cell cell) {
    const Item item = item_at(number);
    return add_piece(view, item.kind, item.name, cell,
                     item.kind == PIECE_THING ? MOST_THINGS : MOST_ANIMALS);
}

void set_guardian(const View *view, Node *monster, Guardian guardian) {
    if (monster != NULL && guardian != GUARDIAN_NONE) {
        tree_set_text(edit_arena(view), monster, "guardian",
                      guardian == GUARDIAN_DESCENT ? "descent" : "side");
    } else {
        tree_remove(monster, "guardian");
    }
}

static float room_around(const World *world, Vec2 at) {
    float room = vec_distance(at, world->hero.home);
    for (int i = 0; i < world->monster_count; i++) {
        room = min_float(room, vec_distance(at, world->monsters[i].home));
    }
    for (int i = 0; i < world->thing_count; i++) {
        room = min_float(room, vec_distance(at, world->things[i].at));
    }
    return room;
}

Cell roomiest_cell(const View *view) {
    const World *world = lab_world(view->lab);
    Map *map = arena_zeroed(edit_arena(view), sizeof *map);
    map_as_written(view, map);
    Cell best = {0, 0};
    float most = -1;
    for (int i = 0; i < map->width * map->height; i++) {
        const Cell cell = map_cell(map, i);
        const float room = map_stops_feet(map, cell) ? -1 : room_around(world, cell_centre(cell));
        best = room > most ? cell : best;
        most = max_float(most, room);
    }
    return best;
}
