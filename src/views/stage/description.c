// Words the places of the hero, the monsters and the things.
// Shown: spoken by a screen reader, which describes the stage. Left and above are as on the screen.
#include "views/stage/description.h"

#include "sim/things.h"
#include "views/stage/handling.h"

enum { MOST_DESCRIBED = 6 }; // monsters, and things

static const char *add_line(const View *view, const char *text, const char *line) {
    return text[0] == '\0' ? line : words_join(view->words, text, " ", line);
}

const char *say_cell(const View *view, Vec2 at) {
    const Cell cell = cell_at(at);
    return say_with(view->words, "column {column}, row {row}",
                    WITH(NUMBER("column", cell.x), NUMBER("row", cell.y)));
}

static const char *say_across(Words *words, int cells) {
    return cells < 0 ? say_counted(words, "{count} cell to your left", "{count} cells to your left",
                                   -cells, NULL)
                     : say_counted(words, "{count} cell to your right",
                                   "{count} cells to your right", cells, NULL);
}

static const char *say_down(Words *words, int cells) {
    return cells < 0 ? say_counted(words, "{count} cell above you", "{count} cells above you",
                                   -cells, NULL)
                     : say_counted(words, "{count} cell below you", "{count} cells below you",
                                   cells, NULL);
}

// From the hero, where there is one.
static const char *say_place(const View *view, Vec2 at) {
    const Actor *hero = &lab_world(view->lab)->hero;
    if (!hero->is_present) {
        return say_cell(view, at);
    }
    const int x = cell_at(at).x - cell_at(hero->at).x;
    const int y = cell_at(at).y - cell_at(hero->at).y;
    Words *words = view->words;
    if (x != 0 && y != 0) {
        return words_join(words, say_across(words, x), ", ", say_down(words, y));
    }
    return x != 0   ? say_across(words, x)
           : y != 0 ? say_down(words, y)
                    : say(words, "right beside you");
}

const char *say_monster_name(const View *view, int index) {
    const World *world = lab_world(view->lab);
    const char *name = say(view->words, kind_of(view->lab->scene, &world->monsters[index])->label);
    return world->monster_count == 1
               ? name
               : words_join(view->words, name, " ", say_whole(view, index + 1));
}

static const char *say_monster(const View *view, int index) {
    const Actor *monster = &lab_world(view->lab)->monsters[index];
    // TRANSLATORS: "Spider: search, 4 cells to your left."
    return say_with(view->words, "{name}: {state}, {place}.",
                    WITH(TEXT("name", say_monster_name(view, index)),
                         TEXT("state", state_label(view, monster, monster->state)),
                         TEXT("place", say_place(view, monster->at))));
}

static const char *say_facing(const View *view, const Actor *monster) {
    static const char *const WAYS[] = {TRANSLATABLE("Looking right."),
                                       TRANSLATABLE("Looking down."), TRANSLATABLE("Looking left."),
                                       TRANSLATABLE("Looking up.")};
    return say(view->words, WAYS[(round_int(monster->facing / 90) % 4 + 4) % 4]);
}

static int free_cells(const Map *map, Cell from, Cell step) {
    int count = 0;
    while (!map_stops(map, (Cell){from.x + (count + 1) * step.x, from.y + (count + 1) * step.y},
                      STOPS_WALKERS)) {
        count++;
    }
    return count;
}

static const char *say_hero(const View *view) {
    const World *world = lab_world(view->lab);
    const Map *map = &world->map;
    const Cell cell = cell_at(world->hero.at);
    return say_with(
        view->words,
        "You are in {place}. Free cells: {left} left, {right} right, {up} up, {down} down.",
        WITH(TEXT("place", say_cell(view, world->hero.at)),
             NUMBER("left", free_cells(map, cell, (Cell){-1, 0})),
             NUMBER("right", free_cells(map, cell, (Cell){1, 0})),
             NUMBER("up", free_cells(map, cell, (Cell){0, -1})),
             NUMBER("down", free_cells(map, cell, (Cell){0, 1}))));
}

static const char *add_things(const View *view, const char *text) {
    const World *world = lab_world(view->lab);
    for (int i = 0, told = 0; i < world->thing_count && told < MOST_DESCRIBED; i++) {
        const Thing *thing = &world->things[i];
        if (thing_lies(world, thing)) {
            told++;
            text =
                add_line(view, text,
                         words_fill(view->words, "{name}: {place}.",
                                    WITH(TEXT("name", say(view->words, THINGS[thing->kind].label)),
                                         TEXT("place", say_place(view, thing_place(thing))))));
        }
    }
    return text;
}

static const char *say_stage(const View *view) {
    const World *world = lab_world(view->lab);
    const StageCursor *cursor = stage_cursor(view->lab);
    const char *text = world->hero.is_present ? say_hero(view) : "";
    if (cursor->is_shown) {
        const char *tile = say(view->words, TILES[map_tile(&world->map, cursor->cell)].label);
        text = add_line(view,
                        say_with(view->words, "The frame is in {place}: {tile}.",
                                 WITH(TEXT("place", say_cell(view, cell_centre(cursor->cell))),
                                      TEXT("tile", tile))),
                        text);
    }
    for (int i = 0; i < min_int(world->monster_count, MOST_DESCRIBED); i++) {
        text = add_line(view, text, say_monster(view, i));
        text = add_line(view, text, say_facing(view, &world->monsters[i]));
    }
    return add_things(view, text);
}

// Where the hero or the frame has got to is told when the arrow keys come up.
static void tell_of_steps(const View *view, const char *stage) {
    typedef struct {
        bool was_moving;
        Cell cursor;
        int stops;
    } Steps;
    static const ScratchKind STEPS = {.size = sizeof(Steps)};
    Steps *steps = lab_scratch(view->lab, &STEPS);
    const StageCursor *cursor = stage_cursor(view->lab);
    const bool is_moving = lab_world(view->lab)->hero.steering == STEER_PUSH;
    steps->stops += (steps->was_moving && !is_moving) ||
                    (cursor->is_shown && !same_cell(cursor->cell, steps->cursor));
    *steps = (Steps){is_moving, cursor->cell, steps->stops};
    if (steps->stops > 0) {
        MEAN(view->ui, ID_AT("steps", steps->stops), MEANS_NEWS, .name = stage, .is_chatter = true);
    }
}

void stage_describe(const View *view, Box frame) {
    Ui *ui = view->ui;
    if (!ui->is_heard) {
        return;
    }
    const Lab *lab = view->lab;
    const char *stage = say_stage(view);
    MEAN(ui, ID("floor"), .name = say(view->words, "Stage"), .value = stage, .box = frame);
    tell_of_steps(view, stage);
    // A puzzle plays its trials over and over, and would never be silent.
    if (lab_world(lab)->monster_count > 0 && lab_monster(lab)->switches > 0 &&
        lab->scene->puzzle == NULL) {
        MEAN(ui, ID_AT("switch", lab_monster(lab)->last_switch.tick), MEANS_NEWS,
             .name = say_monster(view, lab->chosen), .is_chatter = true);
    }
}
