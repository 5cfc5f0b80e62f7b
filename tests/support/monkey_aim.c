// Where the monkey points. It is curious: a widget that is seldom on the screen, such as one in a
// sheet of the brain editor, is tried as often as the fifty tiles that always are.
#include "check.h"
#include "monkey.h"
#include "ui/ui_state.h"

#include <string.h>

enum { TOP_BAR = 70, TOP_BAR_SHYNESS = 8, MOST_GLANCES = 8 };

static Acquaintance *acquaintance(Monkey *monkey, UiId id) {
    const char *name = id.name ? id.name : "";
    for (int i = 0; i < monkey->known_count; i++) {
        if (strcmp(monkey->known[i].name, name) == 0) {
            return &monkey->known[i];
        }
    }
    assert_true(monkey->known_count < MONKEY_MOST_NAMES);
    monkey->known[monkey->known_count] = (Acquaintance){name, 0};
    return &monkey->known[monkey->known_count++];
}

// The top bar leads away from the page. What is dragged has more to find out than a button.
static long boredom(Monkey *monkey, const Area *area) {
    const long aims = 1 + acquaintance(monkey, area->id)->aims;
    return area->box.y0 < TOP_BAR                      ? aims * TOP_BAR_SHYNESS * 4
           : area->flags & (AREA_DRAG | AREA_BACKDROP) ? aims
                                                       : aims * 4;
}

// NULL if all that it glanced at is scrolled out of sight.
static const Area *pick_area(Monkey *monkey, const Areas *areas) {
    const Area *best = NULL;
    for (int glances = random_below(&monkey->random, MOST_GLANCES); glances >= 0; glances--) {
        const Area *area = &areas->items[random_below(&monkey->random, areas->count)];
        if (box_overlaps_strictly(area->box, area->clip) &&
            (best == NULL || boredom(monkey, area) < boredom(monkey, best))) {
            best = area;
        }
    }
    return best;
}

Vec2 monkey_aim(Monkey *monkey) {
    const Ui *ui = &monkey->user->app.ui;
    const Areas *areas = &ui->state->last;
    const bool is_aimless = areas->count == 0 || random_below(&monkey->random, 8) == 0;
    const Area *area = is_aimless ? NULL : pick_area(monkey, areas);
    if (area != NULL) {
        acquaintance(monkey, area->id)->aims++;
    }
    const Box box = area ? box_shared(area->box, area->clip) : box_inset(ui->screen, -40, -40);
    const float x = random_between(&monkey->random, box.x0, box.x1);
    return vec(x, random_between(&monkey->random, box.y0, box.y1));
}
