// Shown: beside four enemies that act out their rules (keep it short).
#include "chapters/maker/kin.h"
#include "chapters/maker/props.h"
#include "views/instruments.h"

enum { VERDICT_WIDTH = 128 };

static Vec2 track_spot(Box track, float cell, float along) {
    return vec(mix_float(track.x0 + cell, track.x1 - cell * 2.2f, along), track.y1 - cell * 0.68f);
}

static void draw_creature(const View *view, Box track, float cell, int kin, Antics antics,
                          float fade) {
    Ui *ui = view->ui;
    const Pose pose = {track_spot(track, cell, antics.along),
                       cell,
                       antics.pace < 0 ? 180 : 0,
                       vec(antics.pace, 0),
                       lab_seconds(view->lab) * 3,
                       .fade = fade};
    const Stunt stunt = {antics.height * 1.15f, 360 * antics.turn, antics.is_asleep};
    const Vec2 body = vec(pose.at.x, pose.at.y - stunt.lift * cell);
    for (int ring = 0; ring < 2 && antics.glow > 0; ring++) {
        draw_disc(ui->draw, body, cell * antics.glow * (0.75f + 0.2f * (float)ring),
                  colour_faded(GOLD, 0.6f * (1 - fade)));
    }
    actor_draw(ui->draw, creature_actor(kin), &pose, stunt);
    if (antics.is_asleep && fade == 0) {
        draw_habit(ui, HABIT_NAP, vec_add(body, vec(cell * 0.9f, -cell * 0.3f)), cell * 0.6f);
    }
}

// The hero runs ahead of a creature that chases, and lures it there and back.
static void draw_quarry(const View *view, Box track, float cell) {
    const Antics lure = family_antics(view_toy(view), 1U << HABIT_CHASE);
    const Pose pose = {vec_add(track_spot(track, cell, lure.along), vec(cell * 1.6f, cell * 0.1f)),
                       cell,
                       lure.pace < 0 ? 180 : 0,
                       vec(-1, 0),
                       lab_seconds(view->lab),
                       lure.along * 8,
                       .pace = fabsf(lure.pace)};
    figure_draw(view->ui->draw, &view->lab->scene->bestiary->hero, &pose);
}

static const char *say_change(const View *view, Habits now, Habits before) {
    for (int habit = 0; habit < HABIT_COUNT; habit++) {
        if (has_habit(now ^ before, habit)) {
            return say_with(view->words,
                            has_habit(now, habit) ? TRANSLATABLE("now it **{rule}**")
                                                  : TRANSLATABLE("no longer **{rule}**"),
                            WITH(TEXT("rule", say_habit(view, habit))));
        }
    }
    return say(view->words, "as before");
}

static void draw_track(const View *view, Box box, int kin) {
    Ui *ui = view->ui;
    const Family *toy = view_toy(view);
    const Habits now = family_habits(toy, kin);
    const Habits before = toy->before[kin];
    Box verdict = box_cut_right(&box, px(ui, VERDICT_WIDTH), px(ui, 6));
    draw_box(ui->draw, verdict, px(ui, 12), now == before ? GOOD_TINT : BAD_TINT);
    const Vec2 mark = box_centre(box_cut_left(&verdict, px(ui, 36), 0));
    draw_verdict(ui, box_around(mark, px(ui, 24), px(ui, 24)), now == before);
    text_in_box(ui, verdict, say_change(view, now, before), plain(SIZE_LABEL));

    const float cell = roundf(min_float(box_height(box) * 0.45f, px(ui, 44)));
    draw_box(ui->draw, box, px(ui, 12), SKY);
    draw_box(ui->draw, (Box){box.x0, box.y1 - px(ui, 14), box.x1, box.y1}, px(ui, 7), GRASS);
    draw_quarry(view, box, cell);
    if (now != before) {
        draw_creature(view, box, cell, kin, family_antics(toy, before), 0.75f);
    }
    draw_creature(view, box, cell, kin, family_antics(toy, now), 0);
}

static void family_tracks_show(const View *view, Box box) {
    Ui *ui = view->ui;
    const Family *toy = view_toy(view);
    text_in_box(ui, box_cut_top(&box, px(ui, 36), px(ui, 4)),
                say_with(view->words, "Rules before: {before}. **Rules now: {now}**",
                         WITH(NUMBER("before", toy->rules_before), NUMBER("now", toy->rules))),
                plain(SIZE_SUBHEADING));
    for (int i = 0; i < CREATURE_COUNT; i++) {
        draw_track(view, box_grid_part(box, 1, CREATURE_COUNT, px(ui, 6), i), FIRST_CREATURE + i);
    }
}

const Instrument FAMILY_TRACKS = {"family-tracks", TRANSLATABLE("Behaviour"),
                                  .show = family_tracks_show, .toy = "family"};
