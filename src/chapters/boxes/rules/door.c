#include "chapters/boxes/rules/door.h"

#include "base/slide.h"
#include "sim/world.h"

// No box reaches further than this many cells from the cell of the feet, even after a step.
enum { NEIGHBOURHOOD = 3, THINGS = 3 };
enum { MOST_OBSTACLES = THINGS + (2 * NEIGHBOURHOOD + 1) * (2 * NEIGHBOURHOOD + 1) };

static const float PIXEL = 1.0f / TILE_PIXELS;
static const float GREETING_DISTANCE = 0.55f; // so that a tap on the friend's head is near enough
static const float CELLS_PER_TICK = 0.065f;

#define PLACE(name)                                                                                \
    TOY_KNOB(name "_x", 0, MAP_MOST_SIDE, 0.05f), TOY_KNOB(name "_y", 0, MAP_MOST_SIDE, 0.05f)

static const Field VALUES[DOOR_VALUE_COUNT] = {
    PLACE("start"),           PLACE("chest"),        PLACE("door"),
    PLACE("friend"),          PLACE("target"),       TOY_WHOLE("chosen", 0, FIGURE_BOX_COUNT - 1),
    TOY_RESULT("feet_x"),     TOY_RESULT("feet_y"),  TOY_RESULT("walked"),
    TOY_RESULT("is_walking"), TOY_RESULT("has_key"), TOY_RESULT("door_is_open"),
    TOY_RESULT("is_passing"), TOY_RESULT("has_met"),
};

typedef struct {
    Box boxes[MOST_OBSTACLES];
    Obstacle kinds[MOST_OBSTACLES];
    int count;
} Obstacles;

Vec2 door_place(const Toy *toy, DoorValue place) {
    return vec(toy->values[place], toy->values[place + 1]);
}

static void put(Toy *toy, DoorValue place, Vec2 at) {
    toy->values[place] = at.x;
    toy->values[place + 1] = at.y;
}

static Vec2 chosen_size(const Toy *toy) {
    return vec_scale(figure_box_size((FigureBox)toy->values[DOOR_CHOSEN]), PIXEL);
}

Box door_figure_box(const Toy *toy) {
    return box_standing(door_place(toy, DOOR_FEET), chosen_size(toy));
}

static Box thing_box(const Toy *toy, Obstacle thing) {
    if (thing == OBSTACLE_DOOR) {
        return box_standing(door_place(toy, DOOR_DOOR), vec(1, 1));
    }
    return box_standing(door_place(toy, thing == OBSTACLE_CHEST ? DOOR_CHEST : DOOR_FRIEND),
                        vec(14 * PIXEL, 10 * PIXEL));
}

bool door_is_wide_enough(const Toy *toy) {
    return chosen_size(toy).x < box_width(thing_box(toy, OBSTACLE_DOOR));
}

static void add(Obstacles *obstacles, Box box, Obstacle kind) {
    obstacles->boxes[obstacles->count] = box;
    obstacles->kinds[obstacles->count++] = kind;
}

static Obstacles obstacles_near(const World *world) {
    const Toy *toy = &world->toy;
    const Cell middle = cell_at(door_place(toy, DOOR_FEET));
    Obstacles obstacles = {0};
    for (Obstacle thing = OBSTACLE_CHEST; thing <= OBSTACLE_FRIEND; thing++) {
        if (thing != OBSTACLE_DOOR || toy->values[DOOR_IS_OPEN] == 0) {
            add(&obstacles, thing_box(toy, thing), thing);
        }
    }
    for (int y = -NEIGHBOURHOOD; y <= NEIGHBOURHOOD; y++) {
        for (int x = -NEIGHBOURHOOD; x <= NEIGHBOURHOOD; x++) {
            if (map_stops_feet(&world->map, cell_moved(middle, x, y))) {
                add(&obstacles, cell_box(cell_moved(middle, x, y)), OBSTACLE_WALL);
            }
        }
    }
    return obstacles;
}

static Vec2 step_to_target(const Toy *toy, float most) {
    return box_nearest(box_around(vec(0, 0), 2 * most, 2 * most),
                       vec_sub(door_place(toy, DOOR_TARGET), door_place(toy, DOOR_FEET)));
}

static Box in_pixels(Box box) {
    return box_rounded((Box){box.x0 / PIXEL, box.y0 / PIXEL, box.x1 / PIXEL, box.y1 / PIXEL});
}

static NextStep try_step(const World *world, Vec2 step) {
    const Obstacles obstacles = obstacles_near(world);
    NextStep next = {.figure = in_pixels(box_moved(door_figure_box(&world->toy), step))};
    for (int i = 0; i < obstacles.count; i++) {
        const Box box = in_pixels(obstacles.boxes[i]);
        if (i == 0 ||
            box_widest_gap(next.figure, box) < box_widest_gap(next.figure, next.nearest)) {
            next.nearest = box;
            next.obstacle = obstacles.kinds[i];
        }
    }
    return next;
}

NextStep door_next_step(const World *world) {
    return try_step(world, step_to_target(&world->toy, PIXEL));
}

// A box that has no room where the figure stands sends it back to the start. So does the first
// update, when the feet are still in the corner of the map.
static void update(World *world, PathFinder *finder) {
    (void)finder;
    Toy *toy = &world->toy;
    const NextStep here = try_step(world, vec(0, 0));
    if (box_overlaps_strictly(here.figure, here.nearest)) {
        put(toy, DOOR_FEET, door_place(toy, DOOR_START));
        put(toy, DOOR_TARGET, door_place(toy, DOOR_START));
        toy->values[DOOR_IS_PASSING] = 0;
    }
}

static bool touches(const Toy *toy, Box box) {
    return box_overlaps(in_pixels(door_figure_box(toy)), in_pixels(box));
}

static void use_things(Toy *toy) {
    float *values = toy->values;
    const Box door = thing_box(toy, OBSTACLE_DOOR);
    const Box lower_edge = {door.x0, door.y1, door.x1, door.y1};
    if (touches(toy, thing_box(toy, OBSTACLE_CHEST))) {
        values[DOOR_HAS_KEY] = 1;
    }
    if (touches(toy, box_inset(thing_box(toy, OBSTACLE_FRIEND), -PIXEL, -GREETING_DISTANCE))) {
        values[DOOR_HAS_MET] = 1;
    }
    if (values[DOOR_HAS_KEY] != 0 && values[DOOR_IS_OPEN] == 0 && door_is_wide_enough(toy) &&
        touches(toy, lower_edge)) {
        values[DOOR_IS_OPEN] = 1;
        values[DOOR_IS_PASSING] = 1;
    }
}

static void tick(World *world) {
    Toy *toy = &world->toy;
    float *values = toy->values;
    if (values[DOOR_IS_PASSING] != 0) {
        put(toy, DOOR_TARGET, vec_add(door_place(toy, DOOR_DOOR), vec(0, -1.25f)));
    }
    const Obstacles obstacles = obstacles_near(world);
    const Vec2 from = door_place(toy, DOOR_FEET);
    const Vec2 to = slide_among(box_standing(vec(0, 0), chosen_size(toy)), obstacles.boxes,
                                obstacles.count, from, step_to_target(toy, CELLS_PER_TICK));
    put(toy, DOOR_FEET, to);
    values[DOOR_WALKED] += vec_distance(from, to);
    values[DOOR_IS_WALKING] = (float)(vec_distance(from, to) > SLIDE_SKIN);
    values[DOOR_IS_PASSING] *= values[DOOR_IS_WALKING];
    use_things(toy);
}

const ToyKind DOOR_TOY = {"door", VALUES, DOOR_VALUE_COUNT, .update = update, .tick = tick};
