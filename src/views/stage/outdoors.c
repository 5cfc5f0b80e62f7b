// Draws daylight, lamplight and weather over the stage.
#include "sim/wild/sky.h"
#include "ui/recolour.h"
#include "views/stage/layers.h"

#define LAMPLIGHT OPAQUE(0xffd98a)
#define NIGHT_BLUE OPAQUE(0x0c1236)

enum { GLOW_RINGS = 4, MOST_GLOWING_LAMPS = 16, DROPS = 36 };

static const float DARKEST = 0.6f;
static const float MEADOW_HAZE = 0.45f; // grass is too bright for a light stage to lighten it much

static Colour night_wash(const World *world) {
    static const float CLOUDS[WEATHER_COUNT] = {
        [WEATHER_RAIN] = 0.2f, [WEATHER_SNOW] = 0.08f, [WEATHER_STORM] = 0.38f};
    return colour_faded(NIGHT_BLUE,
                        mix_float(DARKEST, CLOUDS[world->wild.weather], sky_daylight(world)));
}

Colour dusk_wash(const World *world) {
    return colour_faded(night_wash(world), 0.45f);
}

// A lamp lights just what an eye in its place would see, so walls cast true shadows.
static void draw_glow(DrawList *draw, const Camera *camera, const World *world, Cell lamp) {
    const Colour colour = colour_faded(LAMPLIGHT, mix_float(0.13f, 0.05f, sky_daylight(world)));
    const int rings = world->wild.lamp_count > MOST_GLOWING_LAMPS ? 1 : GLOW_RINGS;
    for (int ring = 0; ring < rings; ring++) {
        const float range = setting(world, SETTING_LAMP_RANGE) * (0.94f - 0.2f * (float)ring);
        const Eyes eyes = {cell_centre(lamp), 0, 360, range, .range_around = range};
        Vec2 corners[SIGHT_MOST_OUTLINE];
        draw_polygon(draw, corners, outline_on_screen(camera, &world->map, &eyes, corners), colour);
    }
}

// On a light stage too, night is darker than day and a lamp is brighter than the night.
void draw_light(const View *view, const Camera *camera) {
    Ui *ui = view->ui;
    const World *world = lab_world(view->lab);
    const bool is_light = ui->comfort.has_light_stage && view->lab->inset_number == 0;
    const Colour shade = is_light ? dusk_wash(world) : night_wash(world);
    const int mark = recolour_mark(ui);
    if (is_light && anyone_has_needs(world)) {
        draw_box(ui->draw, camera->frame, 0, colour_faded(WHITE, MEADOW_HAZE));
    }
    if (shade >> 24 != 0) {
        draw_box(ui->draw, camera->frame, px(ui, SIZE_CORNER), shade);
    }
    for (int i = 0; i < world->wild.lamp_count; i++) {
        draw_glow(ui->draw, camera, world, whole_cell(world->wild.lamps[i]));
    }
    recolour_keep(ui, mark);
}

static float fraction(float value) {
    return value - floorf(value);
}

// Few and small, because all that a drop passes over has to be painted again.
static void draw_drop(const View *view, const Camera *camera, Weather weather, int index) {
    static const struct {
        float falls, slant; // stage heights a second, and sideways for each step down
    } KINDS[WEATHER_COUNT] = {[WEATHER_RAIN] = {0.8f, -0.15f},
                              [WEATHER_SNOW] = {0.11f, 0.1f},
                              [WEATHER_STORM] = {1.1f, -0.6f}};
    Random random = random_seeded(0, (uint32_t)index);
    const float speed = KINDS[weather].falls * random_between(&random, 0.8f, 1.2f);
    const float fallen = idle_seconds(view) * speed + random_between(&random, 0, 1);
    const float down = fraction(fallen);
    const float across =
        (float)index / DROPS + 0.37f * floorf(fallen) +
        KINDS[weather].slant * down * box_height(camera->frame) / box_width(camera->frame);
    const Vec2 at = vec(mix_float(camera->frame.x0, camera->frame.x1, fraction(across)),
                        mix_float(camera->frame.y0, camera->frame.y1, down));
    const float size = px(view->ui, 4);
    if (weather == WEATHER_SNOW) {
        draw_disc(view->ui->draw, vec(at.x + 2 * size * wave(fallen * 4), at.y), size, WHITE);
    } else {
        draw_line(view->ui->draw, at, vec_along(at, vec(KINDS[weather].slant, 1), 4 * size),
                  (Stroke){.colour = colour_faded(SIGHT, 0.8f), .width = size * 0.6f});
    }
}

static void draw_sky_sign(const View *view, const Camera *camera) {
    Ui *ui = view->ui;
    const World *world = lab_world(view->lab);
    const bool is_night = sky_is_night(world);
    const float time = sky_time_of_day(world);
    const Vec2 at = vec(camera->frame.x1 - px(ui, 26), camera->frame.y0 + px(ui, 26));
    static const char *const CLOUDS[WEATHER_COUNT] = {[WEATHER_RAIN] = "icons/rain",
                                                      [WEATHER_SNOW] = "icons/snow",
                                                      [WEATHER_STORM] = "icons/storm"};
    const char *cloud = CLOUDS[world->wild.weather];
    const Colour colour = is_night || cloud != NULL ? SIGHT : GOLD;
    draw_disc(ui->draw, at, px(ui, 23), NIGHT);
    draw_icon(ui->draw,
              cloud      ? cloud
              : is_night ? "icons/moon"
                         : "icons/sun",
              box_around(at, px(ui, 26), px(ui, 26)), colour);
    if (world->wild.time == TIME_PASSES) {
        const float share =
            is_night ? (time - SKY_NIGHTFALL) / (1 - SKY_NIGHTFALL) : time / SKY_NIGHTFALL;
        draw_arc(ui->draw, at, px(ui, 19), -90, 360 * share,
                 (Stroke){.colour = colour, .width = px(ui, 3)});
    }
}

void draw_weather(const View *view, const Camera *camera) {
    const Wild *wild = &lab_world(view->lab)->wild;
    for (int i = 0; wild->weather != WEATHER_CLEAR && i < DROPS; i++) {
        draw_drop(view, camera, wild->weather, i);
    }
    if (anyone_has_needs(lab_world(view->lab)) && view->lab->inset_number == 0) {
        draw_sky_sign(view, camera);
    }
}
