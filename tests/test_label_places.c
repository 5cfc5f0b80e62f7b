// Where the words of the brain editor's arrows go.
#include "base/random.h"
#include "support/check.h"
#include "views/brain/label_places.h"

// Six states in a ring, and arrows at random. Returns how many labels have their words.
static int check_random_labels(Random *random) {
    enum { STATES = 6, ARROWS = 8 };
    GraphLayout layout = {.count = STATES, .unit = 1};
    for (int i = 0; i < STATES; i++) {
        const Vec2 way = vec_from_degrees(60 * (float)i + random_between(random, -15, 15));
        layout.states[i] = box_around(vec(350 + 280 * way.x, 200 + 170 * way.y), 130, 44);
    }
    ArrowLabel labels[ARROWS];
    for (int i = 0; i < ARROWS; i++) {
        labels[i] = (ArrowLabel){.full_size = vec(random_between(random, 80, 170), 26),
                                 .brief_size = vec(26, 26),
                                 .family = i};
        graph_arrow(&layout, i % STATES, (i + 1 + random_below(random, STATES - 1)) % STATES, 0,
                    labels[i].points);
    }
    place_labels(&(LabelRoom){labels, ARROWS, layout.states, STATES, {0, 0, 700, 400}, 1});
    int full = 0;
    for (int i = 0; i < ARROWS; i++) {
        full += labels[i].is_full;
        for (int state = 0; state < STATES; state++) {
            assert_false(box_overlaps_strictly(labels[i].box, layout.states[state]));
        }
        for (int other = 0; other < i; other++) {
            assert_false(box_overlaps_strictly(labels[i].box, labels[other].box));
        }
    }
    return full;
}

TEST(labels_hide_neither_states_nor_each_other_and_mostly_keep_their_words) {
    Random random = random_seeded(16, 0);
    int full = 0;
    for (int i = 0; i < 50; i++) {
        full += check_random_labels(&random);
    }
    assert_in_range(full, 360, 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_hide_neither_states_nor_each_other_and_mostly_keep_their_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
