// Prints the teacher's plan for a chapter.
// Shown: in the printed lesson plans, for teachers.
#include "app/paper/printer.h"

enum { CLASS_MINUTES = 45, OPENING_MINUTES = 3, PENCIL_MINUTES = 10, CLOSING_MINUTES = 4 };
enum { PAGE_MINUTES = 10 }; // where an own lesson does not say

typedef struct {
    Printer *printer;
    int minute;
} Plan;

static void begin_step(Plan *plan, int minutes, const char *title) {
    Buffer *body = &plan->printer->body;
    buffer_print(body, "<tr><td>%d–%d</td><td>", plan->minute, plan->minute + minutes);
    html_element(body, "h2", title);
    plan->minute += minutes;
}

static void print_step(Plan *plan, int minutes, const char *title, const char *text) {
    begin_step(plan, minutes, title);
    html_element(&plan->printer->body, "p", text);
    buffer_add_text(&plan->printer->body, "</td></tr>\n");
}

static void print_note(Printer *printer, const char *head, const char *english) {
    if (english != NULL) {
        buffer_add_text(&printer->body, "<p>");
        html_element(&printer->body, "b", head);
        buffer_add_text(&printer->body, ": ");
        html_element(&printer->body, "span", say_lesson(&printer->view, english));
        buffer_add_text(&printer->body, "</p>");
    }
}

static void print_page_step(Plan *plan, int minutes, const Scene *scene) {
    Printer *printer = plan->printer;
    Words *words = printer->view.words;
    const Page *page = &scene->page;
    lab_open(printer->view.lab, scene);
    const char *title = say_lesson(&printer->view, page->title);
    const char *age = say_with(words, "From {age} years", WITH(NUMBER("age", page->age)));
    begin_step(plan, minutes, page->age > 0 ? words_join(words, title, " · ", age) : title);
    print_note(printer, say(words, "Aim"), page->note.aim);
    print_note(printer, say(words, "Ask the class"), page->note.question);
    print_note(printer, say(words, "Usual wrong idea"), page->note.mistake);
    buffer_add_text(&printer->body, "</td></tr>\n");
}

static void print_page_steps(Plan *plan, const Chapter *chapter, int until) {
    for (int i = 0; i < chapter->page_count; i++) {
        print_page_step(plan, (until - plan->minute) / (chapter->page_count - i),
                        chapter_page(chapter, i));
    }
}

static void print_pencil_step(Plan *plan) {
    Words *words = plan->printer->view.words;
    print_step(
        plan, PENCIL_MINUTES, say(words, "With a pencil"),
        say(words,
            "Away from the screen, the children work on the sheet “With a pencil”. What is left over makes good homework."));
}

static void print_usual_steps(Plan *plan, const Chapter *chapter, const Worksheet *extra) {
    Words *words = plan->printer->view.words;
    print_step(plan, OPENING_MINUTES, say(words, "Guess together"),
               say(words, "Show the first page on the board, ask its question and collect guesses. "
                          "Then the children work in pairs, and swap the mouse on each page. "
                          "Leave out pages whose age mark is too high for your class."));
    print_page_steps(plan, chapter, CLASS_MINUTES - CLOSING_MINUTES - (extra ? PENCIL_MINUTES : 0));
    if (extra != NULL) {
        print_pencil_step(plan);
    }
    print_step(plan, CLASS_MINUTES - plan->minute, say(words, "Talk about it"),
               say(words, "Come back to the first guesses. What surprised the children? "
                          "Where have they met the same idea in a game or in everyday life?"));
}

static void print_building_steps(Plan *plan, const Chapter *chapter) {
    Words *words = plan->printer->view.words;
    print_step(plan, PENCIL_MINUTES, say(words, "With a pencil"),
               say(words, "In pairs, the children plan on the first sheet, away from the screen."));
    print_page_steps(plan, chapter, CLASS_MINUTES - CLOSING_MINUTES);
    print_step(plan, CLOSING_MINUTES, say(words, "Talk about it"),
               say(words, "What turned out differently from the plan? If you can, allow a second "
                          "class, in which the pairs swap seats and play each other's worlds."));
}

static void print_puzzle_steps(Plan *plan, const Chapter *chapter) {
    Words *words = plan->printer->view.words;
    print_step(plan, OPENING_MINUTES, say(words, "Start together"),
               say(words, "Watch a test of the first puzzle on the board, and ask what is missing. "
                          "Then pairs go on at their own pace: one child says the rule, the other "
                          "builds it. These minutes suit quick pairs. Most need a second class."));
    print_page_steps(plan, chapter, CLASS_MINUTES - CLOSING_MINUTES);
    print_step(plan, CLOSING_MINUTES, say(words, "Talk about it"),
               say(words, "Let a pair show a brain that failed a test. How did they find the "
                          "mistake? Did others solve it in a different way?"));
}

// A tour may give each of its stops the minutes.
static bool is_timed(const Chapter *chapter) {
    bool has_all = true;
    for (int i = 0; i < chapter->page_count; i++) {
        has_all &= chapter->minutes[i] > 0;
    }
    return has_all;
}

static void print_timed_steps(Plan *plan, const Chapter *chapter, const Worksheet *extra) {
    for (int i = 0; i < chapter->page_count; i++) {
        print_page_step(plan, chapter->minutes[i] > 0 ? chapter->minutes[i] : PAGE_MINUTES,
                        chapter_page(chapter, i));
    }
    if (extra != NULL) {
        print_pencil_step(plan);
    }
}

void print_plan(Printer *printer, const Chapter *chapter, const Worksheet *extra) {
    Buffer *body = &printer->body;
    Words *words = printer->view.words;
    buffer_add_text(body, "<section>");
    print_heading(printer, chapter,
                  is_own_lesson(chapter) ? say(words, "Plan for the lesson")
                                         : say(words, "Plan for 45 minutes"),
                  false);
    buffer_add_text(body, "<table class=plan><tr>");
    html_element(body, "th", say(words, "Minutes"));
    html_element(body, "th", say(words, "What happens"));
    buffer_add_text(body, "</tr>\n");
    Plan plan = {printer, 0};
    if (is_timed(chapter) || is_own_lesson(chapter)) {
        print_timed_steps(&plan, chapter, extra);
    } else if (count_puzzles(chapter) == chapter->page_count) {
        print_puzzle_steps(&plan, chapter);
    } else if (extra != NULL && extra->comes_first) {
        print_building_steps(&plan, chapter);
    } else {
        print_usual_steps(&plan, chapter, extra);
    }
    buffer_add_text(body, "</table></section>\n");
}
