#include "app/paper/pictures.h"

#include "content/formats/worksheet.h"
#include "views/stage/layers.h"

#define GRID OPAQUE(0xd3d7e6)
#define STONE OPAQUE(0xdcdfec)
#define POND OPAQUE(0xdff1ff)
#define POND_LINE OPAQUE(0x5a9fd8)
#define SECOND_BOX OPAQUE(0xd9640d)

enum { MAP_WIDTH = 600, MAP_HEIGHT = 420, MOST_FULL_FIGURES = 12, SQUARE = 32 };

static Stroke pen(Colour colour, float width) {
    return (Stroke){.colour = colour, .width = width};
}

static void draw_grid(DrawList *draw, Camera paper, Cell size) {
    for (int x = 0; x <= size.x; x++) {
        const float at = paper.frame.x0 + (float)x * paper.cell;
        draw_line(draw, vec(at, paper.frame.y0), vec(at, paper.frame.y1), pen(GRID, 1.2f));
    }
    for (int y = 0; y <= size.y; y++) {
        const float at = paper.frame.y0 + (float)y * paper.cell;
        draw_line(draw, vec(paper.frame.x0, at), vec(paper.frame.x1, at), pen(GRID, 1.2f));
    }
}

static Box paper_part(Camera paper, Box cells) {
    const Vec2 from = to_screen(&paper, vec(cells.x0, cells.y0));
    const Vec2 to = to_screen(&paper, vec(cells.x1, cells.y1));
    return (Box){from.x, from.y, to.x, to.y};
}

static void draw_tile(DrawList *draw, Camera paper, const Map *map, Cell cell) {
    const Box box = paper_part(paper, cell_box(cell));
    if (map_tile(map, cell) == TILE_WATER) {
        draw_box(draw, box, 0, POND);
        for (int side = -1; side <= 1; side += 2) {
            const float radius = paper.cell / 7;
            draw_arc(draw, vec_add(box_centre(box), vec((float)side * radius, -radius / 2)), radius,
                     0, 180, pen(POND_LINE, 1.8f));
        }
    } else if (map_tile(map, cell) == TILE_WALL) {
        draw_box(draw, box, paper.cell / 10, STONE);
        draw_frame(draw, box, paper.cell / 10, 1.4f, WALL_TOP);
    } else if (TILES[map_tile(map, cell)].paper != 0) {
        draw_box(draw, box, 0, TILES[map_tile(map, cell)].paper);
    }
}

Camera draw_paper_map(const View *view) {
    const Map *map = &lab_world(view->lab)->map;
    const float cell = min_float(MAP_WIDTH / (float)map->width, MAP_HEIGHT / (float)map->height);
    const Camera paper = {box_at(0, 0, cell * (float)map->width, cell * (float)map->height),
                          vec(0, 0), cell};
    draw_grid(view->ui->draw, paper, (Cell){map->width, map->height});
    for (int i = 0; i < map->width * map->height; i++) {
        draw_tile(view->ui->draw, paper, map, map_cell(map, i));
    }
    return paper;
}

void draw_paper_cone(const View *view, Camera paper, const Map *map, const Actor *monster,
                     Colour fill) {
    Vec2 corners[SIGHT_MOST_OUTLINE];
    const Eyes eyes = senses_eyes(lab_world(view->lab), monster);
    const int count = sight_outline(map, &eyes, corners);
    for (int i = 0; i < count; i++) {
        corners[i] = to_screen(&paper, corners[i]);
    }
    draw_polygon(view->ui->draw, corners, count, fill);
    draw_polyline(view->ui->draw, corners, count, (Stroke){SOFT_INK, 2, 6, 6, true});
}

void draw_paper_figures(const View *view, Camera paper) {
    DrawList *draw = view->ui->draw;
    const Scene *scene = view->lab->scene;
    const World *world = lab_world(view->lab);

    draw_plants(view, &paper);
    draw_props(view, &paper);
    draw_gates(view, &paper);
    draw_marks(view, &paper);
    for (int i = 0; i < world->monster_count; i++) {
        const Actor *monster = &world->monsters[i];
        const Rig *rig = monster_rig(view, world, monster);
        const Pose pose = {.at = to_screen(&paper, monster->at),
                           .cell = paper.cell * stat(world, monster, FIELD_SIZE),
                           .facing = monster->facing,
                           .seconds = 1,
                           .is_small = world->monster_count > MOST_FULL_FIGURES};
        if (monster->guardian == GUARDIAN_NONE) {
            figure_draw(draw, rig, &pose);
        } else {
            draw_guardian(view, rig, &pose, monster->guardian);
        }
    }
    if (world->hero.is_present) {
        figure_draw(
            draw, &scene->bestiary->hero,
            &(Pose){.at = to_screen(&paper, world->hero.at), .cell = paper.cell, .seconds = 1});
    }
}

void draw_lettered_spot(Ui *ui, Vec2 at, int index) {
    const char letter[] = {(char)('A' + index), '\0'};
    draw_disc(ui->draw, at, 14, WHITE);
    draw_ring(ui->draw, at, 14, 2, INK);
    text_at(ui, at, letter, strong(SIZE_SMALL_SENTENCE, ALIGN_CENTRE));
}

static void draw_named_box(Ui *ui, Box box, const char *name, Stroke stroke) {
    const Vec2 corners[] = {{box.x0, box.y0}, {box.x1, box.y0}, {box.x1, box.y1}, {box.x0, box.y1}};
    draw_box(ui->draw, box, 0, colour_faded(stroke.colour, 0.12f));
    draw_polyline(ui->draw, corners, COUNT_OF(corners), stroke);
    text_at(ui, box_centre(box), name,
            (TextStyle){SIZE_SUBHEADING, stroke.colour, true, ALIGN_CENTRE});
}

Box draw_squared_paper(Ui *ui, const Box pair[2]) {
    const Camera paper = {box_at(24, 26, GRID_WIDTH * SQUARE, GRID_HEIGHT * SQUARE), vec(24, 26),
                          SQUARE};
    const TextStyle style = {SIZE_LABEL, SOFT_INK, false, ALIGN_CENTRE};
    draw_grid(ui->draw, paper, (Cell){GRID_WIDTH, GRID_HEIGHT});
    for (int i = 0; i <= GRID_WIDTH; i++) {
        const char digit[] = {(char)('0' + i), '\0'};
        text_at(ui, to_screen(&paper, vec((float)i, -0.45f)), digit, style);
        text_at(ui, to_screen(&paper, vec(-0.45f, (float)i)), i <= GRID_HEIGHT ? digit : "", style);
    }
    draw_named_box(ui, paper_part(paper, pair[0]), "A", (Stroke){ACTION, 3, 0, 0, true});
    draw_named_box(ui, paper_part(paper, pair[1]), "B", (Stroke){SECOND_BOX, 3, 7, 6, true});
    return (Box){0, 0, paper.frame.x1 + 10, paper.frame.y1 + 10};
}
