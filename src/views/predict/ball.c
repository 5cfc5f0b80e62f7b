#include "views/predict/ball.h"

#include "ui/widgets.h"

#include <stddef.h>

static Vec2 middle_of_glass(Box box) {
    return vec(box_centre(box).x, mix_float(box.y0, box.y1, 0.43f));
}

void draw_ball(Ui *ui, Box box, const char *text) {
    const float side = box_width(box);
    const Vec2 middle = middle_of_glass(box);
    draw_icon(ui->draw, "things/ball", box, 0);
    if (text != NULL) {
        TextStyle style = {side * 0.42f / ui->unit, WHITE, true, ALIGN_CENTRE};
        style.size *= min_float(1, side * 0.48f / text_width(ui, text, style));
        text_at(ui, middle, text, style);
        return;
    }
    draw_icon(ui->draw, "things/sparkle", box_around(middle, side * 0.46f, side * 0.46f), 0);
    draw_icon(ui->draw, "things/sparkle",
              box_around(vec_along(middle, vec(0.18f, -0.16f), side), side * 0.18f, side * 0.18f),
              WHITE);
}

void draw_ball_dot(Ui *ui, Vec2 centre, float radius) {
    draw_disc(ui->draw, centre, radius + px(ui, 1), OPAQUE(0x6a3fd6));
    draw_icon(ui->draw, "things/sparkle", box_around(centre, radius * 1.8f, radius * 1.8f), 0);
}

void draw_pale_ball(Ui *ui, Box box) {
    draw_picture(ui->draw, (Picture){.name = "things/ball",
                                     .at = box_centre(box),
                                     .size = vec(box_width(box), box_height(box)),
                                     .pivot = vec(0.5f, 0.5f),
                                     .fade = 0.6f});
}
