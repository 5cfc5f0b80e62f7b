// Draws things, lying or carried, and what belongs to a monster: its route and its team's colour.
#include "sim/things.h"
#include "views/stage/layers.h"

static const float TAKING_SECONDS = 0.6f;
static const float KNOCK_SECONDS = 0.5f;

Colour team_colour(Team team) {
    static const Colour NAMED[] = {DANGER,           MINT,
                                   OPAQUE(0x5aa9ff), OPAQUE(0xffd24a),
                                   OPAQUE(0xc9a7ff), OPAQUE(0xff9fd0),
                                   OPAQUE(0xe8303c), OPAQUE(0x58c030)};
    static const Colour OTHERS[] = {OPAQUE(0x7cebf7), OPAQUE(0xff9a3c), WHITE, OPAQUE(0xb9793f)};
    return team < COUNT_OF(NAMED) ? NAMED[team] : OTHERS[team % COUNT_OF(OTHERS)];
}

void draw_team_ring(const View *view, const Actor *monster, const Pose *pose) {
    const World *world = lab_world(view->lab);
    if (world->has_teams && world->monster_count > 1 && !is_match(world)) {
        const Colour colour = colour_faded(team_colour(monster->team), 1 - pose->fade);
        draw_disc(view->ui->draw, pose->at, pose->cell * 0.62f, colour_faded(colour, 0.22f));
        draw_ring(view->ui->draw, pose->at, pose->cell * 0.62f, pose->cell * 0.05f, colour);
    }
}

void draw_goal_ring(const View *view, const Actor *monster, const Pose *pose) {
    const World *world = lab_world(view->lab);
    bool is_named = false;
    for (int i = 0; view->lab->scene->puzzle == NULL && i < world->challenge.goal_count; i++) {
        is_named |= goal_monster(&world->challenge.goals[i]) == monster - world->monsters &&
                    !goal_is_met(world, i);
    }
    if (is_named && world->monster_count > 1) {
        const float cell = pose->cell;
        draw_ring(view->ui->draw, pose->at, cell * 0.8f, cell * 0.05f,
                  colour_faded(GOLD, 1 - pose->fade));
        draw_picture(view->ui->draw,
                     (Picture){"things/star", vec_add(pose->at, vec(cell * 0.57f, cell * 0.57f)),
                               vec(cell * 0.45f, cell * 0.45f), vec(0.5f, 0.5f),
                               .fade = pose->fade});
    }
}

static Picture picture_of(const Camera *camera, const Thing *thing, Vec2 at, float cells) {
    Picture picture = picture_at(camera, THINGS[thing->kind].picture, at, cells);
    picture.wash = thing->has_team ? colour_faded(team_colour(thing->team), 0.6f) : 0;
    return picture;
}

static void draw_loose(const View *view, const Camera *camera, const Thing *thing) {
    const float gone = thing->is_taken ? lab_since(view->lab, thing->taken_at) / TAKING_SECONDS : 0;
    const float lift = 0.05f * wave(idle_seconds(view) / 2) + ease(gone);
    if (gone < 1 && thing->carrier == 0) {
        if (thing->was_dropped && !thing->is_taken && is_match(lab_world(view->lab))) {
            draw_ring(view->ui->draw, to_screen(camera, thing_place(thing)), 0.5f * camera->cell,
                      camera_line(camera, 4), GOLD);
        }
        Picture picture =
            picture_of(camera, thing, vec_sub(thing_place(thing), vec(0, lift)), 0.8f);
        picture.fade = gone * gone;
        draw_picture(view->ui->draw, picture);
    }
}

// A dotted line leads to the gate that it opens, and a ring spreads from a knock.
static void draw_plate(const View *view, const Camera *camera, const Thing *plate) {
    DrawList *draw = view->ui->draw;
    const World *world = lab_world(view->lab);
    const Vec2 at = to_screen(camera, plate->at);
    const float width = camera_line(camera, 3);
    const float knocked =
        plate->taken_at > 0 ? lab_since(view->lab, plate->taken_at) / KNOCK_SECONDS : 1;
    if (plate->gate != NO_GATE && view->lab->inset_number == 0) {
        draw_line(draw, at, to_screen(camera, box_centre(world->gates[plate->gate].box)),
                  (Stroke){.colour = colour_faded(GOLD, plate->is_opening ? 0.8f : 0.35f),
                           .width = width,
                           .gap = 3 * width});
    }
    const bool is_down = plate->is_pressed || plate->is_opening || knocked < 0.5f;
    Picture picture = picture_of(camera, plate, plate->at, 0.95f);
    picture.size.y *= is_down ? 0.85f : 1;
    picture.wash = is_down ? colour_faded(WHITE, 0.3f) : 0;
    draw_picture(draw, picture);
    if (knocked < 1) {
        draw_ring(draw, at, camera->cell * (0.55f + 0.6f * ease(knocked)), 2 * width,
                  colour_faded(WHITE, 1 - knocked));
    }
}

// A locked door is drawn with the gates.
void draw_lying_things(const View *view, const Camera *camera) {
    const World *world = lab_world(view->lab);
    for (int i = 0; i < world->thing_count; i++) {
        const Thing *thing = &world->things[i];
        const ThingRow *row = &THINGS[thing->kind];
        if (!thing_has_appeared(world, thing) || thing->kind == THING_LOCKED_DOOR) {
            continue;
        }
        if (thing->kind == THING_FLAG && thing_is_held_by(world, thing, &world->hero)) {
            draw_icon(view->ui->draw, "things/home", square_at(camera, world->hero.home, 1.1f), 0);
        }
        if (row->is_loose) {
            draw_loose(view, camera, thing);
        } else if (row->knock != 0) {
            draw_plate(view, camera, thing);
        } else {
            draw_icon(view->ui->draw, row->picture, square_at(camera, thing->at, 1), 0);
        }
    }
}

// Each kind has a hand of its own, so that all three show at once.
void draw_held_things(const View *view, const Camera *camera) {
    static const Vec2 HANDS[THING_KIND_COUNT] = {[THING_GEM] = {0.42f, 0.16f},
                                                 [THING_KEY] = {-0.45f, 0.16f},
                                                 [THING_FLAG] = {0.55f, -0.22f}};
    const World *world = lab_world(view->lab);
    for (int i = 0; i < world->thing_count; i++) {
        const Thing *thing = &world->things[i];
        const bool is_load = is_match(world) && thing->kind == THING_GEM; // see pitch.c
        if (!is_load && thing->carrier != 0 && thing->carrier <= 1 + world->monster_count) {
            const Actor *actor = &world->actors[thing->carrier - 1];
            const Vec2 at = is_played(world, actor) ? hero_position(view->lab)
                                                    : monster_position(view->lab, actor);
            draw_picture(view->ui->draw, picture_of(camera, thing, vec_add(at, HANDS[thing->kind]),
                                                    thing->kind == THING_FLAG ? 0.75f : 0.55f));
        }
    }
}

void draw_own_route(const View *view, const Camera *camera, const Actor *monster) {
    DrawList *draw = view->ui->draw;
    const World *world = lab_world(view->lab);
    const Colour colour = monster->team == TEAM_MONSTERS ? WHITE : team_colour(monster->team);
    const float width = camera_line(camera, 3);
    const int count = monster->corner_count;
    for (int i = 0; i < (count > 2 ? count : count - 1); i++) {
        draw_line(draw, to_screen(camera, route_corner(world, monster, i)),
                  to_screen(camera, route_corner(world, monster, (i + 1) % count)),
                  (Stroke){.colour = colour_faded(colour, 0.5f), .width = width, .gap = 3 * width});
    }
    for (int i = 0; i < count; i++) {
        const Vec2 at = to_screen(camera, route_corner(world, monster, i));
        draw_disc(draw, at, camera->cell * 0.1f, colour_faded(colour, 0.8f));
        if (i == monster->next_corner) {
            draw_ring(draw, at, camera->cell * 0.22f, width, colour);
        }
    }
}
