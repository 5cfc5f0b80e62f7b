#include "app/panels.h"

Panel panels_top(const Panels *panels) {
    return panels->count > 0 ? panels->open[panels->count - 1] : PANEL_NONE;
}

static bool is_screen(Panel panel) {
    return panel == PANEL_MENU || panel == PANEL_PICKER || panel == PANEL_GALLERY;
}

Panel panels_screen(const Panels *panels) {
    int count = panels->count;
    while (count > 0 && !is_screen(panels->open[count - 1])) {
        count--;
    }
    return count > 0 ? panels->open[count - 1] : PANEL_NONE;
}

void panels_open(Panels *panels, Panel panel) {
    const bool is_about_page =
        panel == PANEL_MORE || panel == PANEL_TEACHER || panel == PANEL_COMPANION;
    int place = 0;
    while (!is_about_page && place < panels->count && panels->open[place] != panel) {
        place++;
    }
    panels->open[place] = panel;
    panels->count = panel == PANEL_NONE ? 0 : place + 1;
}

void panels_close_top(Panels *panels) {
    panels->count -= panels->count > 0;
}
