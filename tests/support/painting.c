#include "painting.h"

#define SVG(name, body)                                                                            \
    {                                                                                              \
        "sprites/" name ".svg", name, "<svg viewBox='0 0 40 20'>" body "</svg>",                   \
            sizeof("<svg viewBox='0 0 40 20'>" body "</svg>") - 1                                  \
    }

static const File SPRITES[] = {
    SVG("flag", "<rect width='20' height='20' fill='#ff0000'/>"
                "<rect x='20' width='20' height='20' fill='#0000ff'/>"),
    SVG("dot", "<circle cx='30' cy='10' r='8' fill='#ffffff'/>"),
    SVG("blank", ""),
    {"sprites/broken.svg", "broken", "no picture", 10},
};
const FileSet PICTURES = {SPRITES, COUNT_OF(SPRITES)};

Screen *screen;
DrawList *drawing;

Screen *open_screen(int width, int height) {
    Problem problem;
    Screen *opened = screen_open_memory(&PICTURES, width, height, &problem);
    assert_non_null(opened);
    return opened;
}

int painting_begin(void **unused __attribute__((unused))) {
    screen = open_screen(WIDTH, HEIGHT);
    drawing = draw_list_new();
    draw_begin(drawing, screen_size(screen));
    return 0;
}

int painting_end(void **unused __attribute__((unused))) {
    draw_list_free(drawing);
    screen_close(screen);
    return 0;
}

void show(void) {
    screen_show(screen, drawing);
    draw_begin(drawing, screen_size(screen));
}

Ink shown_ink(void) {
    show();
    double sum = 0, sum_x = 0, sum_y = 0;
    Box box = {WIDTH, HEIGHT, 0, 0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const double green = (screen_pixel(screen, x, y) >> 8 & 0xff) / 255.0;
            sum += green;
            sum_x += green * (x + 0.5);
            sum_y += green * (y + 0.5);
            if (green > 0) {
                box = (Box){min_float(box.x0, (float)x), min_float(box.y0, (float)y),
                            max_float(box.x1, (float)x + 1), (float)y + 1};
            }
        }
    }
    return (Ink){(float)sum, vec((float)(sum_x / sum), (float)(sum_y / sum)), box};
}

void assert_area(float wanted, float share_off) {
    assert_near(shown_ink().area, wanted, wanted * share_off);
}
