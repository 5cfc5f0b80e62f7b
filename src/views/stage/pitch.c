// What a match adds to the stage: the lines, the nests with their gems, shirts, and the players'
// markers.
#include "sim/things.h"
#include "ui/recolour.h"
#include "views/stage/layers.h"
#include "views/teams.h"

enum { MOST_GEMS_SHOWN = 18, CONFETTI = 30, STARS = 3 };

static const float NEWS_SECONDS = 1.1f;
static const float GOLDEN_ANGLE = 137.5f;
static const float CONFETTI_SECONDS = 4;

static void draw_lines(const View *view, const Camera *camera) {
    const Box field = map_box(&lab_world(view->lab)->map);
    const Vec2 middle = box_centre(field);
    const Stroke chalk = {colour_faded(WHITE, 0.22f), .width = camera_line(camera, 5)};
    draw_line(view->ui->draw, to_screen(camera, vec(middle.x, field.y0)),
              to_screen(camera, vec(middle.x, field.y1)), chalk);
    draw_ring(view->ui->draw, to_screen(camera, middle), 1.5f * camera->cell, chalk.width,
              chalk.colour);
}

// They lie as a sunflower's seeds do, so each keeps its place while more come.
static void draw_hoard(const View *view, const Camera *camera, Vec2 nest, int gems) {
    for (int i = min_int(gems, MOST_GEMS_SHOWN) - 1; i >= 0; i--) {
        const Vec2 at = vec_along(nest, vec_from_degrees(GOLDEN_ANGLE * (float)i),
                                  0.27f * sqrtf((float)i + 0.4f));
        draw_picture(view->ui->draw, picture_at(camera, "things/gem", at, 0.46f));
    }
}

static void draw_nest(const View *view, const Camera *camera, int side) {
    Ui *ui = view->ui;
    const MatchSide *team = &lab_world(view->lab)->match.sides[side];
    const Colour colour = side_colour(view->lab, side);
    const Vec2 at = to_screen(camera, team->nest);
    const float radius = NEST_RADIUS * camera->cell;
    const float width = camera_line(camera, 6);
    const float news = lab_since(view->lab, team->scored_at) / NEWS_SECONDS;
    const int mark = recolour_mark(ui);
    draw_disc(ui->draw, at, radius + width / 2, NIGHT);
    draw_disc(ui->draw, at, radius - width / 2, colour_mix(colour, NIGHT, 0.5f));
    draw_ring(ui->draw, at, radius - width / 2, width, colour);
    draw_side_shape(ui, side, at, 0.6f * radius, colour_mix(colour, NIGHT, 0.2f));
    if (news < 1 && !ui->comfort.is_calm) {
        draw_ring(ui->draw, at, radius * (1 + 0.5f * ease(news)), width,
                  colour_faded(colour, 1 - news));
    }
    recolour_keep(ui, mark);
    draw_hoard(view, camera, team->nest, team->gems);
}

// A ring fills where a gem is growing back.
static void draw_gem_beds(const View *view, const Camera *camera) {
    const World *world = lab_world(view->lab);
    for (const Thing *gem = world->things; gem < world->things + world->match.own_things; gem++) {
        const Vec2 at = to_screen(camera, gem->at);
        const int32_t left = gem->regrows_at - world->tick;
        draw_disc(view->ui->draw, at, 0.42f * camera->cell, colour_faded(NIGHT, 0.25f));
        if (left > 0 && world->match.regrow_ticks > 0 && !match_is_over(world)) {
            draw_pie(view->ui->draw, at, 0.3f * camera->cell, -90,
                     360 * (1 - (float)left / (float)world->match.regrow_ticks),
                     colour_faded(SIGHT, 0.45f));
        }
    }
}

void draw_pitch(const View *view, const Camera *camera) {
    if (is_match(lab_world(view->lab))) {
        draw_lines(view, camera);
        draw_gem_beds(view, camera);
        for (int side = 0; side < MATCH_SIDES; side++) {
            draw_nest(view, camera, side);
        }
    }
}

static void draw_shirt(const View *view, const Camera *camera, const Actor *monster) {
    static const char *const NUMBERS[] = {"icons/shirt-1", "icons/shirt-2", "icons/shirt-3"};
    Ui *ui = view->ui;
    const World *world = lab_world(view->lab);
    const int side = match_side(world, monster);
    Vec2 at = to_screen(camera, vec_add(monster_position(view->lab, monster), vec(-0.5f, 0.4f)));
    const float radius = 0.3f * camera->cell;
    const int shirt = shirt_of(world, monster);
    draw_side_badge(view, side, at, side == 0 ? radius : 1.2f * radius);
    if (shirt <= COUNT_OF(NUMBERS)) {
        const bool is_dark = oklch_of(side_colour(view->lab, side)).lightness < 0.62f;
        at.y += side == 0 ? 0 : 0.2f * radius;
        draw_icon(ui->draw, NUMBERS[shirt - 1], box_around(at, 1.25f * radius, 1.25f * radius),
                  is_dark ? WHITE : INK);
    }
}

// High above its head, so that the back row sees who has one.
static void draw_loads(const View *view, const Camera *camera) {
    const World *world = lab_world(view->lab);
    for (const Actor *monster = world->monsters; monster < world->monsters + world->monster_count;
         monster++) {
        const Vec2 at = vec_add(monster_position(view->lab, monster), vec(0.5f, -0.3f));
        if (carries(world, monster, THING_GEM)) {
            draw_disc(view->ui->draw, to_screen(camera, at), 0.5f * camera->cell,
                      colour_faded(WHITE, 0.45f));
            draw_picture(view->ui->draw, picture_at(camera, "things/gem", at, 0.85f));
        } else if (monster->rummaged > 0 && !is_beaten(monster) && !match_is_over(world)) {
            draw_timer(view->ui, to_screen(camera, at), 0.3f * camera->cell,
                       (float)monster->rummaged / (float)max_int(world->match.raid_ticks, 1), GOLD,
                       NIGHT);
        }
    }
}

static void draw_dizziness(const View *view, const Camera *camera, const Actor *monster) {
    const Vec2 head = vec_add(monster_position(view->lab, monster), vec(0, -0.6f));
    for (int i = 0; i < STARS; i++) {
        const Vec2 way = vec_from_degrees(360 * ((float)i / STARS + 0.7f * idle_seconds(view)));
        draw_picture(view->ui->draw,
                     picture_at(camera, "things/star",
                                vec_add(head, vec(0.6f * way.x, 0.2f * way.y)), 0.45f));
    }
}

static void draw_news(const View *view, const Camera *camera, Vec2 at, int32_t tick,
                      const char *picture) {
    const float share = lab_since(view->lab, tick) / NEWS_SECONDS;
    if (share < 1) {
        at.y -= 1.4f + (view->ui->comfort.is_calm ? 0.6f : ease(share));
        draw_picture(view->ui->draw, picture_at(camera, picture, at, 1.4f));
    }
}

static void draw_confetti(const View *view, const Camera *camera, int side) {
    const World *world = lab_world(view->lab);
    const float seconds = lab_since(view->lab, world->round_began_at + world->match.ticks);
    const Box frame = camera->frame;
    Random random = random_seeded(1, 0);
    for (int i = 0; i < CONFETTI && !view->ui->comfort.is_calm; i++) {
        const float x = random_between(&random, frame.x0, frame.x1);
        const float fallen = seconds / CONFETTI_SECONDS * random_between(&random, 1.6f, 2.4f) -
                             random_between(&random, 0, 0.5f);
        const Vec2 at =
            vec(x + 0.3f * camera->cell * wave(seconds + x), mix_float(frame.y0, frame.y1, fallen));
        if (fallen > 0 && fallen < 1) {
            draw_side_shape(view->ui, side, at, 0.16f * camera->cell,
                            i % 3 == 0 ? WHITE : side_colour(view->lab, side));
        }
    }
}

void draw_match_signs(const View *view, const Camera *camera) {
    const World *world = lab_world(view->lab);
    if (!is_match(world)) {
        return;
    }
    const int mark = recolour_mark(view->ui);
    for (int i = 0; i < min_int(world->monster_count, MOST_IN_DETAIL); i++) {
        draw_shirt(view, camera, &world->monsters[i]);
        if (is_beaten(&world->monsters[i])) {
            draw_dizziness(view, camera, &world->monsters[i]);
        }
    }
    draw_loads(view, camera);
    for (const MatchSide *team = world->match.sides; team < world->match.sides + MATCH_SIDES;
         team++) {
        draw_news(view, camera, vec(team->nest.x - 0.5f, team->nest.y), team->scored_at,
                  "things/gem-gained");
        draw_news(view, camera, vec(team->nest.x + 0.7f, team->nest.y), team->robbed_at,
                  "things/gem-lost");
    }
    if (match_winner(world) != NO_SIDE) {
        draw_confetti(view, camera, match_winner(world));
    }
    recolour_keep(view->ui, mark);
}
