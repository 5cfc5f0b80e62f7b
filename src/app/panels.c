// The screens and sheets that lie over the page.
// Shown: as titles in the top bar.
#include "app/panels.h"

#include "base/translatable.h"

#include <stddef.h>

const char *screen_title(Panel panel) {
    static const char *const TITLES[PANEL_COUNT] = {
        [PANEL_MENU] = TRANSLATABLE("Monster Lab"),
        [PANEL_PICKER] = TRANSLATABLE("Your lesson"),
        [PANEL_GALLERY] = TRANSLATABLE("Gallery"),
        [PANEL_TEACHERS] = TRANSLATABLE("For teachers"),
        [PANEL_MY_WORK] = TRANSLATABLE("My work"),
        [PANEL_CLASS] = TRANSLATABLE("Class table"),
        [PANEL_VISIT] = TRANSLATABLE("Class table"),
    };
    return TITLES[panel];
}

Panel panels_top(const Panels *panels) {
    return panels->count > 0 ? panels->open[panels->count - 1] : PANEL_NONE;
}

Panel panels_screen(const Panels *panels) {
    int count = panels->count;
    while (count > 0 && screen_title(panels->open[count - 1]) == NULL) {
        count--;
    }
    return count > 0 ? panels->open[count - 1] : PANEL_NONE;
}

void panels_open(Panels *panels, Panel panel) {
    const bool is_about_page =
        panel == PANEL_MORE || panel == PANEL_TEACHER || panel == PANEL_COMPANION;
    int place = 0;
    panels->count -= panels_top(panels) == PANEL_TOOLS; // it only leads to other things
    while (!is_about_page && place < panels->count && panels->open[place] != panel) {
        place++;
    }
    panels->open[place] = panel;
    panels->count = panel == PANEL_NONE ? 0 : place + 1;
}

void panels_close_top(Panels *panels) {
    panels->count -= panels->count > 0;
}
