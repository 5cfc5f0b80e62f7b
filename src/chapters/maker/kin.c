// Shown: in a family tree of enemies, as a name or as a rule (one short word for a rule).
#include "chapters/maker/kin.h"

#include "chapters/maker/props.h"

static const struct {
    const char *label, *picture;
    Colour colour;
} HABITS[HABIT_COUNT] = {
    {TRANSLATABLE("chases"), "habits/chase", OPAQUE(0xffc4ab)},
    {TRANSLATABLE("naps"), "habits/nap", OPAQUE(0xd9c9ff)},
    {TRANSLATABLE("hops"), "habits/hop", OPAQUE(0xb5ead3)},
    {TRANSLATABLE("flies"), "habits/fly", OPAQUE(0xbcd6ff)},
    {TRANSLATABLE("spins"), "habits/spin", OPAQUE(0xffcde6)},
    {TRANSLATABLE("glows"), "habits/glow", OPAQUE(0xffeb99)},
};

const char *say_kin(const View *view, int kin) {
    static const char *const NAMES[KIN_COUNT] = {
        TRANSLATABLE("Enemy"), TRANSLATABLE("Ground enemy"), TRANSLATABLE("Flying enemy"),
        TRANSLATABLE("Jelly"), TRANSLATABLE("Hedgehog"),     TRANSLATABLE("Bat"),
        TRANSLATABLE("Bee"),
    };
    return say(view->words, NAMES[kin]);
}

const char *say_habit(const View *view, int habit) {
    return say(view->words, HABITS[habit].label);
}

void draw_habit(Ui *ui, int habit, Vec2 centre, float side) {
    draw_prop(ui, HABITS[habit].picture, centre, side, 0);
}

Colour habit_colour(int habit) {
    return HABITS[habit].colour;
}
