// What the monkey does in one frame.
#include "check.h"
#include "content/formats/examples.h"
#include "content/yaml/tree.h"
#include "folder.h"
#include "monkey.h"
#include "scenes.h"
#include "ui/ui_state.h"

#include <stdlib.h>
#include <string.h>

// A mouse or a touch frame reports many times between two pictures.
enum { MOUSE = 0, MOST_REPORTS = 20 };

#define ANY_OF(monkey, list) ((list)[below((monkey), COUNT_OF(list))])

static int below(Monkey *monkey, int limit) {
    return random_below(&monkey->random, limit);
}

static void send(Monkey *monkey, SDL_Event event) {
    monkey->counts.events++;
    monkey->counts.presses += event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN ||
                              event.type == SDL_FINGERDOWN;
    user_sends(monkey->user, event);
}

static void send_mouse(Monkey *monkey, Stroking what, Uint8 button) {
    const Paw *paw = &monkey->paws[MOUSE];
    const Sint32 x = round_int(paw->at.x);
    const Sint32 y = round_int(paw->at.y);
    const Uint32 held = paw->is_down ? SDL_BUTTON_LMASK : 0;
    const Uint32 type = what == GOES_DOWN ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    send(monkey, what == MOVES
                     ? (SDL_Event){.motion = {SDL_MOUSEMOTION, .state = held, .x = x, .y = y}}
                     : (SDL_Event){.button = {type, .button = button, .x = x, .y = y}});
}

static void send_paw(Monkey *monkey, int which, Stroking what) {
    static const Uint32 TYPES[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    Paw *paw = &monkey->paws[which];
    const Vec2 size = screen_size(monkey->user->app.screen);
    paw->is_down = what == MOVES ? paw->is_down : what == GOES_DOWN;
    if (which == MOUSE) {
        send_mouse(monkey, what, SDL_BUTTON_LEFT);
    } else {
        send(monkey, (SDL_Event){.tfinger = {TYPES[what], .touchId = 1, .fingerId = which,
                                             .x = paw->at.x / size.x, .y = paw->at.y / size.y}});
    }
}

static void glide(Monkey *monkey, int which) {
    Paw *paw = &monkey->paws[which];
    for (int reports = 1 + below(monkey, MOST_REPORTS); reports > 0; reports--) {
        paw->at = vec_mix(paw->at, paw->goal, 0.06f);
        send_paw(monkey, which, MOVES);
    }
}

// What is down drags on, and soon lets go. Now and then the release is lost.
static void move_paws(Monkey *monkey) {
    for (int which = 0; which < COUNT_OF(monkey->paws); which++) {
        Paw *paw = &monkey->paws[which];
        if (paw->is_down) {
            glide(monkey, which);
            const int fate = below(monkey, 100);
            paw->is_down = fate > 0;
            if (fate > 65) {
                send_paw(monkey, which, GOES_UP);
            }
        }
    }
}

static int any_paw(Monkey *monkey) {
    return below(monkey, 2) == 0 ? MOUSE : 1 + below(monkey, MONKEY_FINGERS);
}

static void hover(Monkey *monkey) {
    monkey->paws[MOUSE].goal = monkey_aim(monkey);
    glide(monkey, MOUSE);
}

static void put_down(Monkey *monkey, int which) {
    Paw *paw = &monkey->paws[which];
    if (which == MOUSE && !paw->is_down) {
        hover(monkey);
    }
    paw->at = which == MOUSE ? paw->goal : monkey_aim(monkey);
    paw->goal = monkey_aim(monkey);
    send_paw(monkey, which, GOES_DOWN);
}

static void tap(Monkey *monkey) {
    const int which = any_paw(monkey);
    put_down(monkey, which);
    send_paw(monkey, which, GOES_UP);
}

// The second half comes a frame later, on whatever the first has brought up.
static void double_tap(Monkey *monkey) {
    const int which = any_paw(monkey);
    put_down(monkey, which);
    send_paw(monkey, which, GOES_UP);
    monkey_rest(monkey, 0.05);
    send_paw(monkey, which, GOES_DOWN);
    send_paw(monkey, which, GOES_UP);
    monkey->counts.double_taps++;
}

static void begin_drag(Monkey *monkey) {
    put_down(monkey, any_paw(monkey));
}

static void slap(Monkey *monkey) {
    for (int finger = 1; finger <= MONKEY_FINGERS; finger++) {
        put_down(monkey, finger);
    }
}

static void right_click(Monkey *monkey) {
    send_mouse(monkey, GOES_DOWN, SDL_BUTTON_RIGHT);
    send_mouse(monkey, GOES_UP, SDL_BUTTON_RIGHT);
}

static void turn_wheel(Monkey *monkey) {
    hover(monkey);
    const float notches = random_between(&monkey->random, -6, 6);
    send(monkey, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = notches}});
}

static void send_key(Monkey *monkey, Uint32 type, SDL_Keycode key, Uint16 with, bool is_repeat) {
    send(monkey,
         (SDL_Event){.key = {type, .repeat = is_repeat, .keysym = {.sym = key, .mod = with}}});
}

static void press(Monkey *monkey, SDL_Keycode key, Uint16 with) {
    send_key(monkey, SDL_KEYDOWN, key, with, false);
    send_key(monkey, SDL_KEYUP, key, with, false);
}

static void press_page_key(Monkey *monkey) {
    static const SDL_Keycode KEYS[] = {
        SDLK_TAB,  SDLK_TAB,   SDLK_TAB,   SDLK_RETURN,    SDLK_RETURN, SDLK_SPACE,
        SDLK_LEFT, SDLK_RIGHT, SDLK_UP,    SDLK_DOWN,      SDLK_HOME,   SDLK_END,
        SDLK_s,    SDLK_PLUS,  SDLK_MINUS, SDLK_BACKSPACE, SDLK_DELETE, SDLK_ESCAPE};
    const SDL_Keycode key = ANY_OF(monkey, KEYS);
    press(monkey, key, below(monkey, 4) == 0 ? KMOD_LSHIFT : 0);
}

// Language, settings, menu, the other panels, presenting and turning the page.
static void press_program_key(Monkey *monkey) {
    static const SDL_Keycode KEYS[] = {SDLK_l, SDLK_l, SDLK_l,   SDLK_o,      SDLK_o,
                                       SDLK_m, SDLK_t, SDLK_F1,  SDLK_F2,     SDLK_F5,
                                       SDLK_r, SDLK_b, SDLK_F11, SDLK_PAGEUP, SDLK_PAGEDOWN};
    press(monkey, ANY_OF(monkey, KEYS), 0);
}

static void press_any_key(Monkey *monkey) {
    press(monkey, ' ' + below(monkey, '~' - ' ' + 1), 0);
}

static void press_shortcut(Monkey *monkey) {
    static const SDL_Keycode KEYS[] = {SDLK_z, SDLK_z, SDLK_z, SDLK_y, SDLK_y,
                                       SDLK_a, SDLK_c, SDLK_x, SDLK_v};
    press(monkey, ANY_OF(monkey, KEYS), KMOD_LCTRL);
}

static void hold_arrow(Monkey *monkey) {
    static const SDL_Keycode KEYS[] = {SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN};
    monkey->held_key = ANY_OF(monkey, KEYS);
    send_key(monkey, SDL_KEYDOWN, monkey->held_key, 0, false);
}

static void repeat_held_key(Monkey *monkey) {
    if (monkey->held_key != 0) {
        const bool lets_go = below(monkey, 8) == 0;
        send_key(monkey, lets_go ? SDL_KEYUP : SDL_KEYDOWN, monkey->held_key, 0, !lets_go);
        monkey->held_key = lets_go ? 0 : monkey->held_key;
    }
}

// Among them is what means something to YAML, to a file system or to our own texts.
static const char *any_words(Monkey *monkey) {
    static const char *const WORDS[] = {"a",
                                        "Zoë",
                                        "ß",
                                        " ",
                                        "7",
                                        "2,5",
                                        "-",
                                        ": ",
                                        "#",
                                        "'",
                                        "\"",
                                        "\\",
                                        "../",
                                        "*",
                                        "&a",
                                        "|",
                                        "[",
                                        "{",
                                        "}",
                                        "{aggro}",
                                        "**",
                                        "%s%n",
                                        "null",
                                        "~",
                                        "\t",
                                        "\n",
                                        "🕷",
                                        "怪物",
                                        "\xc2\x85",
                                        "\xc2\xad",
                                        "\xe2\x80\xa8",
                                        "\xef\xbb\xbf",
                                        "spider",
                                        "idle",
                                        "WWWWWWWWWWWWWWWWWWWWWWWWW"};
    return ANY_OF(monkey, WORDS);
}

static void type(Monkey *monkey) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, any_words(monkey), sizeof event.text.text);
    send(monkey, event);
}

// A page, an example with a brain of its own, or a teacher's lesson. The caller frees it.
static char *any_sound_file(Monkey *monkey) {
    const Library *library = test_library();
    const Chapter *chapter = &library->chapters[below(monkey, library->chapter_count)];
    const Scene *page = chapter_page(chapter, below(monkey, chapter->page_count));
    if (below(monkey, 3) > 0) {
        return tree_to_yaml(page->tree);
    }
    Arena arena = {0};
    const Matches examples = example_files(library, &arena);
    const char *example = examples.all[below(monkey, examples.count)].file->bytes;
    const LessonPlan plan = {"a", {{.scene = example}, {.page_id = page->id}}, 2};
    const char *text = below(monkey, 4) > 0 ? example : lesson_plan_text(&plan, &arena);
    char *copy = memcpy(memory_zeroed(strlen(text) + 1), text, strlen(text));
    arena_free(&arena);
    return copy;
}

// Whole, cut short, or with a broken letter.
static char *any_scene_text(Monkey *monkey) {
    char *text = any_sound_file(monkey);
    const int place = below(monkey, (int)strlen(text));
    if (below(monkey, 2) == 0) {
        text[place] = ANY_OF(monkey, "\xff 09-");
    }
    return text;
}

static void paste(Monkey *monkey) {
    char *scene = below(monkey, 3) == 0 ? any_scene_text(monkey) : NULL;
    screen_copy(monkey->user->app.screen, scene ? scene : any_words(monkey));
    free(scene);
    press(monkey, SDLK_v, KMOD_LCTRL);
}

static void drop_file(Monkey *monkey) {
    static const char *const PATHS[] = {"dropped.yaml", "dropped.yaml", "absent.yaml", "."};
    char *scene = any_scene_text(monkey);
    folder_put(PATHS[0], scene);
    free(scene);
    send(monkey, (SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(ANY_OF(monkey, PATHS))}});
}

static void send_window(Monkey *monkey, SDL_WindowEventID what) {
    send(monkey, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = (Uint8)what}});
}

static void look_away(Monkey *monkey) {
    send_window(monkey, below(monkey, 2) ? SDL_WINDOWEVENT_FOCUS_LOST : SDL_WINDOWEVENT_LEAVE);
}

// A browser, or a tiling window manager, does not keep to the least size.
static void resize(Monkey *monkey) {
    static const Cell SIZES[] = {{800, 560},  {800, 560},  {1024, 600}, {1024, 600}, {1280, 720},
                                 {768, 1024}, {1920, 560}, {320, 320},  {1, 1}};
    const Cell size = ANY_OF(monkey, SIZES);
    const int wider = below(monkey, 40);
    Problem problem;
    assert_true(screen_resize(monkey->user->app.screen, size.x + wider, size.y, &problem));
    send_window(monkey, SDL_WINDOWEVENT_SIZE_CHANGED);
}

static const struct {
    void (*follow)(Monkey *monkey);
    int per_thousand;
} WHIMS[] = {{tap, 330},
             {double_tap, 40},
             {monkey_reload, 3},
             {monkey_change_window, 7},
             {begin_drag, 170},
             {hover, 100},
             {press_page_key, 180},
             {turn_wheel, 30},
             {hold_arrow, 25},
             {type, 25},
             {press_shortcut, 20},
             {right_click, 15},
             {press_program_key, 15},
             {slap, 10},
             {press_any_key, 10},
             {resize, 8},
             {look_away, 6},
             {paste, 5},
             {drop_file, 1}};

void monkey_follow_whim(Monkey *monkey) {
    move_paws(monkey);
    repeat_held_key(monkey);
    if (monkey->user->app.ui.state->queued > 0) {
        return;
    }
    if (ui_is_typing(&monkey->user->app.ui) && below(monkey, 4) > 0) {
        (below(monkey, 4) > 0 ? type : below(monkey, 2) ? paste : press_page_key)(monkey);
        return;
    }
    int lot = below(monkey, 1000);
    for (int i = 0; lot >= 0 && i < COUNT_OF(WHIMS); i++) {
        lot -= WHIMS[i].per_thousand;
        if (lot < 0) {
            WHIMS[i].follow(monkey);
        }
    }
}
