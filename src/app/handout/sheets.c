// Shown: on the printed worksheets.
#include "app/handout/pictures.h"
#include "app/handout/printer.h"
#include "views/figure.h"
#include "views/instruments.h"

enum { MOST_CONES = 6 };

// The chapter's own picture is dark, so the hero and a monster stand in for it.
static void print_mascots(Printer *printer, const Chapter *chapter) {
    const Bestiary *bestiary = &printer->library->bestiary;
    Lab *lab = printer->view.lab;
    lab_open(lab, chapter->pages[0]);
    const bool has_monster = lab_world(lab)->monster_count > 0;
    DrawList *draw = picture_begin(printer)->draw;
    figure_draw(
        draw, &bestiary->hero,
        &(Pose){.at = {has_monster ? 42 : 80, 50}, .cell = 74, .seconds = 1, .mood = MOOD_HAPPY});
    if (has_monster) {
        const Rig *rig = &kind_of(lab->scene, lab_monster(lab))->rig;
        figure_draw(draw, rig,
                    &(Pose){.at = {122, 50}, .cell = 96 / rig->cells, .facing = 110, .seconds = 1});
    }
    picture_end(printer, box_at(0, 0, 170, 100));
}

void print_heading(Printer *printer, const Chapter *chapter, const char *kind, bool asks_name) {
    Buffer *body = &printer->body;
    Words *words = printer->view.words;
    html_markup(body, "<header>");
    print_mascots(printer, chapter);
    html_markup(body, "<div>");
    const char *place = chapter->is_tour ? say(words, "Monster Lab")
                                         : say_with(words, "Monster Lab, chapter {number}",
                                                    WITH(NUMBER("number", chapter->number)));
    html_element(body, "p class=kind", words_join(words, place, " · ", kind));
    html_element(body, "h1", say(words, chapter->title));
    html_element(body, "p", say(words, chapter->about));
    html_markup(body, "</div>");
    if (asks_name) {
        html_element(body, "p class=name", say(words, "Name:"));
    }
    html_markup(body, "</header>\n");
}

static void print_page_picture(Printer *printer) {
    const View *view = &printer->view;
    const World *world = lab_world(view->lab);
    const Page *page = lab_page(view->lab);
    picture_begin(printer);
    if (!lab_has_stage(view->lab)) {
        const Box box = box_at(0, 0, 800, 540);
        INSTRUMENTS[page->view]->show(view, box);
        picture_end(printer, box);
        return;
    }
    const Plot plot = draw_paper_map(view);
    const bool has_cones = page_shows(page, SHOW_CONE) && world->monster_count <= MOST_CONES;
    for (int i = 0; has_cones && i < world->monster_count; i++) {
        draw_paper_cone(view, plot, &world->map, &world->monsters[i], colour_faded(GOLD, 0.3f));
    }
    draw_paper_figures(view, plot);
    picture_end(printer, plot.box);
}

static void print_card(Printer *printer, const Scene *scene, int number) {
    Buffer *body = &printer->body;
    const View *view = &printer->view;
    const Page *page = &scene->page;
    lab_open(view->lab, scene);
    html_markup(body, "<article class=card>");
    print_page_picture(printer);
    buffer_print(body, "<div><h2><span class=number>%d</span>", number);
    html_element(body, "span", say_lesson(view, page->title));
    if (page->age > 0) {
        buffer_print(body, "<small>%d+</small>", page->age);
    }
    html_markup(body, "</h2>");
    if (page->challenge != NULL) {
        html_markup(body, "<div class=challenge>");
        print_sprite(printer, "icons/star", vec(24, 24));
        html_element(body, "p", say_lesson(view, page->challenge));
        html_markup(body, "</div>");
    }
    const char *question =
        page->note.question ? page->note.question : TRANSLATABLE("What did you find out?");
    html_element(body, "b", say_lesson(view, question));
    print_answer(printer, say_lesson(view, page->note.answer), 2);
    html_markup(body, "</div></article>\n");
}

// Up to six cards share one sheet. More go on two, which leaves room again.
static const char *card_size(int count) {
    return count == 5 ? "medium" : count == 6 ? "tight" : "roomy";
}

static void begin_sheet(Printer *printer, const Chapter *chapter, const char *english) {
    Words *words = printer->view.words;
    const char *kind = say(words, english);
    buffer_print(&printer->body, "<section class=%s>", card_size(chapter->page_count));
    print_heading(printer, chapter,
                  printer->has_answers ? words_join(words, kind, " · ", say(words, "Answer key"))
                                       : kind,
                  !printer->has_answers);
}

void print_worksheet(Printer *printer, const Chapter *chapter, const Worksheet *extra) {
    begin_sheet(printer, chapter, TRANSLATABLE("At the computer"));
    html_element(
        &printer->body, "p class=lead",
        say(printer->view.words,
            "Guess first, then try it. Colour in the star when you have won the challenge."));
    for (int i = 0; i < chapter->page_count; i++) {
        print_card(printer, chapter->pages[i], i + 1);
    }
    html_markup(&printer->body, "</section>\n");
    if (extra != NULL) {
        begin_sheet(printer, chapter, TRANSLATABLE("With a pencil"));
        for (int i = 0; i < extra->count; i++) {
            print_exercise(printer, &extra->exercises[i], i + 1);
        }
        html_markup(&printer->body, "</section>\n");
    }
}
