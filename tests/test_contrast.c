// What is really painted, on every page and on both stages: text stands out as WCAG AA asks, and
// what is switched on differs from what is not in more than its hue.
#include "support/check.h"
#include "support/roaming.h"

#include "ui/draw_ops.h"

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 1024, HEIGHT = 600, PIXELS = WIDTH * HEIGHT };
enum { CLEARLY_INKED = 150, LEAST_SIGN_PIXELS = 12 };

static const float TEXT_CONTRAST = 4.5f, LARGE_TEXT_CONTRAST = 3, SIGN_CONTRAST = 3;
static const float MOST_FAINT_SHARE =
    0.1f; // of a word's ink: a line or a figure may pass behind it

static Colour on_white[PIXELS], on_black[PIXELS], ground[PIXELS];
static bool is_taken[PIXELS]; // by a word further up
static int faults, words_judged, signs_judged;
static bool is_light;

static float luminance(Colour colour) {
    static float linear[256];
    for (int i = 255; i > 0 && linear[1] == 0; i--) {
        const float share = (float)i / 255;
        linear[i] = share <= 0.04045f ? share / 12.92f : powf((share + 0.055f) / 1.055f, 2.4f);
    }
    return 0.2126f * linear[colour >> 16 & 255] + 0.7152f * linear[colour >> 8 & 255] +
           0.0722f * linear[colour & 255];
}

static float contrast(Colour a, Colour b) {
    const float ratio = (luminance(a) + 0.05f) / (luminance(b) + 0.05f);
    return max_float(ratio, 1 / ratio);
}

typedef struct {
    int x0, y0, x1, y1;
} Pixels;

static Pixels pixels_in(Box box) {
    box = box_shared(box, box_at(0, 0, WIDTH, HEIGHT));
    return (Pixels){(int)box.x0, (int)box.y0, (int)box.x1, (int)box.y1};
}

#define FOR_EACH_PIXEL(pixels)                                                                     \
    for (int y = (pixels).y0; y < (pixels).y1; y++)                                                \
        for (int x = (pixels).x0; x < (pixels).x1; x++)

static Pixels pixels_of(const Op *op) {
    const float size = (float)op->text.font.size;
    return pixels_in(box_shared(
        op->clip, box_at(op->text.at.x, op->text.at.y - 0.7f * size, op->text.width, 0.7f * size)));
}

static void copy_pixels(const User *user, Pixels pixels, Colour *to) {
    FOR_EACH_PIXEL(pixels) {
        to[y * WIDTH + x] = screen_pixel(user->app.screen, x, y);
    }
}

// Some words get a rim by being drawn several times a little apart. The rim is their ground.
static bool is_rim(const DrawList *list, const Op *op) {
    for (const Op *later = op + 1; later < list->ops + list->op_count && later->kind == OP_TEXT;
         later++) {
        if (vec_distance(later->text.at, op->text.at) < 0.25f * (float)op->text.font.size &&
            strcmp(op_letters(list, later), op_letters(list, op)) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_word(const DrawList *list, const Op *op) {
    return op->kind == OP_TEXT && !is_rim(list, op);
}

static void paint_words_in(const User *user, Colour ink, Colour *to) {
    const DrawList *list = user->app.ui.draw;
    DrawList changed = *list;
    changed.ops = memory_zeroed((size_t)list->op_count * sizeof(Op));
    changed.op_count = 0;
    for (const Op *op = list->ops; op < list->ops + list->op_count; op++) {
        changed.ops[changed.op_count] = *op;
        changed.ops[changed.op_count].colour = is_word(list, op) ? ink : op->colour;
        changed.op_count += ink != 0 || !is_word(list, op);
    }
    screen_show(user->app.screen, &changed);
    for (const Op *op = list->ops; op < list->ops + list->op_count; op++) {
        if (is_word(list, op)) {
            copy_pixels(user, pixels_of(op), to);
        }
    }
    free(changed.ops);
}

// Where white and black letters differ, ink is to be seen: it is not covered or dimmed by a sheet.
static void judge_word(const DrawList *list, const Op *op, const char *where) {
    const Font font = op->text.font;
    const float needed = font.size >= (font.bold ? 19 : 24) ? LARGE_TEXT_CONTRAST : TEXT_CONTRAST;
    const Pixels pixels = pixels_of(op);
    int inked = 0;
    int faint = 0;
    Colour worst = 0;
    FOR_EACH_PIXEL(pixels) {
        const int at = y * WIDTH + x;
        if (!is_taken[at] &&
            (int)(on_white[at] & 255) - (int)(on_black[at] & 255) >= CLEARLY_INKED) {
            const Colour ink =
                colour_mix(ground[at], OPAQUE(op->colour), (float)(op->colour >> 24) / 255);
            const bool is_faint = contrast(ink, ground[at]) < needed;
            worst = is_faint ? ground[at] : worst;
            faint += is_faint;
            inked++;
        }
    }
    const float size = (float)font.size;
    const Box line =
        box_at(op->text.at.x - 1, op->text.at.y - size, op->text.width + 2, 1.3f * size);
    const Pixels whole = pixels_in(box_shared(op->clip, line));
    FOR_EACH_PIXEL(whole) {
        is_taken[y * WIDTH + x] = true;
    }
    words_judged += inked > 0;
    if ((float)faint > MOST_FAINT_SHARE * (float)inked) {
        printf("# %s, %s stage: \"%s\" in %08x on %06x has %.1f\n", where,
               is_light ? "light" : "dark", op_letters(list, op), op->colour, worst & 0xffffff,
               contrast(op->colour, worst));
        faults++;
    }
}

static void judge_words(User *user, const char *where) {
    const DrawList *list = user->app.ui.draw;
    paint_words_in(user, WHITE, on_white);
    paint_words_in(user, OPAQUE(0), on_black);
    paint_words_in(user, 0, ground);
    memset(is_taken, 0, sizeof is_taken);
    for (int i = list->op_count - 1; i >= 0; i--) {
        if (is_word(list, &list->ops[i])) {
            judge_word(list, &list->ops[i], where);
        }
    }
}

static void lose_ring(User *user) {
    ui_focus(&user->app.ui, ID(NULL));
    for (int i = 0; i < 2; i++) {
        user->seconds += 0.25; // for what glides
        user_waits(user, 0);
    }
}

static const Meaning *same_thing(const User *user, const Meaning *old) {
    const Meanings meanings = ui_meanings(&user->app.ui);
    for (const Meaning *it = meanings.items; it < meanings.items + meanings.count; it++) {
        if (it->key == old->key && box_overlaps(it->seen, old->seen)) {
            return it;
        }
    }
    return NULL;
}

// In shades of grey, a button that has been switched or chosen must still look different.
static void press_and_compare(User *user, const Meaning *button, const char *where) {
    const Meaning before = *button;
    const Pixels pixels = pixels_in(before.seen);
    screen_show(user->app.screen, user->app.ui.draw);
    copy_pixels(user, pixels, ground);
    listener_presses(user, before.key);
    lose_ring(user);
    const Meaning *after = same_thing(user, &before);
    if (after == NULL || after->is_on == before.is_on || before.role == MEANS_FIELD ||
        box_height(before.seen) < box_height(before.box)) {
        return;
    }
    int changed = 0;
    FOR_EACH_PIXEL(pixels) {
        changed +=
            contrast(ground[y * WIDTH + x], screen_pixel(user->app.screen, x, y)) >= SIGN_CONTRAST;
    }
    signs_judged++;
    if (changed < LEAST_SIGN_PIXELS) {
        printf("# %s: only its hue shows that it is chosen\n", where);
        faults++;
    }
}

TEST(all_screens_are_legible_and_need_no_eye_for_colour) {
    faults = 0;
    roam_everywhere((Roamer){{WIDTH, HEIGHT}, judge_words, press_and_compare});
    assert_int_equal(faults, 0);
    assert_true(words_judged > 10000 && signs_judged > 20);
}

// The middle and the end of its solution bring out labels, speech bubbles and verdicts.
static void judge_run(User *user, const char *page) {
    listener_starts_over(user, page);
    user->app.preferences.is_on[CHOICE_LIGHT_STAGE] = is_light;
    user_waits(user, 0);
    Lab *lab = &user->app.lab;
    judge_words(user, page);
    if (lab->scene->puzzle == NULL) {
        lab_show_me(lab);
    }
    for (int look = 0; look < 2; look++) {
        for (int32_t tick = 0;
             tick < ticks_of(look == 0 ? 3.5 : 30) && (look == 0 || lab->is_showing); tick++) {
            lab_advance(lab, TICK_SECONDS);
        }
        user_waits(user, 0);
        judge_words(user, page);
    }
}

TEST(every_run_is_legible_on_both_stages) {
    faults = 0;
    Arena arena = {0};
    User *user = user_arrives_at("senses/walls");
    user_resize(user, WIDTH, HEIGHT);
    const Names pages = library_page_ids(user->app.library, &arena);
    for (int i = 0; i < 2 * pages.count; i++) {
        is_light = i % 2 == 1;
        judge_run(user, names_at(pages, i / 2));
    }
    arena_free(&arena);
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_screens_are_legible_and_need_no_eye_for_colour),
        cmocka_unit_test(every_run_is_legible_on_both_stages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
