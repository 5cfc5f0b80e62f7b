#include "sim/legs.h"

#include "sim/walk.h"

static const float CROWD_WEIGHT = 4;       // how much more room matters than getting on
static const float DEGREES_PER_CELL = 320; // the faster it runs, the faster it turns
static const float LEAST_PACE = 0.15f;     // of its speed; to creep into a crowd is no progress

void legs_turn(Actor *monster, float toward, float degrees_per_second) {
    const float most = degrees_per_second * TICK_SECONDS;
    const float turn = clamp_float(degrees_turn(monster->facing, toward), -most, most);
    monster->facing = degrees_wrap(monster->facing + turn);
}

void legs_face(Actor *monster, Vec2 point, float degrees_per_second) {
    const Vec2 way = vec_sub(point, monster->at);
    if (way.x != 0 || way.y != 0) {
        legs_turn(monster, vec_degrees(way), degrees_per_second);
    }
}

static float distance_to_corner(const Actor *monster) {
    const Route *route = &monster->route;
    return route->next < route->count ? vec_distance(monster->at, route->corners[route->next]) : 0;
}

void legs_plan(World *world, Stepper *stepper, Actor *monster, Vec2 goal) {
    PathWork *work = &world->tally.this_second;
    work->plans++;
    work->cells += route_plan(&monster->route, stepper->finder, &world->map, monster->at, goal);
    monster->nearest_to_corner = distance_to_corner(monster);
}

void legs_check_route(World *world, Stepper *stepper, Actor *monster) {
    const Route *route = &monster->route;
    if (route->next < route->count &&
        !walk_is_clear(&world->map, monster->at, route->corners[route->next])) {
        legs_plan(world, stepper, monster, route->goal);
    }
}

static void move_to(Actor *monster, Vec2 to) {
    monster->walked += vec_distance(monster->at, to);
    monster->at = to;
}

static void step_pushed(const World *world, Actor *monster, Vec2 step, Vec2 push, float speed) {
    const float most = speed * TICK_SECONDS;
    Vec2 total = vec_along(step, push, CROWD_WEIGHT * most);
    if (vec_length(total) > most) {
        total = vec_scale(vec_unit(total), most);
    }
    move_to(monster, walk_slide(&world->map, monster->at, total));
}

void legs_step(const World *world, const Stepper *stepper, Actor *monster, Vec2 step, float speed) {
    step_pushed(world, monster, step, crowd_push(&stepper->crowd, world, monster), speed);
}

static bool is_stuck(const World *world, Actor *monster, float speed, bool has_turned_corner) {
    const float patience = setting(world, SETTING_STUCK_TIME);
    const float distance = distance_to_corner(monster);
    if (has_turned_corner ||
        monster->nearest_to_corner - distance > LEAST_PACE * speed * patience) {
        monster->nearest_to_corner = distance;
        monster->progress_at = world->tick;
    }
    return world->tick - monster->progress_at >= ticks_of(patience);
}

bool legs_follow(const World *world, Stepper *stepper, Actor *monster, float speed) {
    const int corner = monster->route.next;
    const Vec2 to = route_follow(&monster->route, stepper->finder, &world->map, monster->at,
                                 speed * TICK_SECONDS);
    const Vec2 push = crowd_push(&stepper->crowd, world, monster);
    legs_face(monster, to, max_float(speed, 0.6f) * DEGREES_PER_CELL);
    if (push.x == 0 && push.y == 0) {
        move_to(monster, to);
    } else {
        step_pushed(world, monster, vec_sub(to, monster->at), push, speed);
    }
    return is_stuck(world, monster, speed, monster->route.next != corner) ||
           route_is_finished(&monster->route);
}
