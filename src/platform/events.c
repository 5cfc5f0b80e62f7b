#include "platform/events.h"

#include "base/numbers.h"

static const struct {
    SDL_Keycode code;
    Key key;
} NAMED_KEYS[] = {
    {SDLK_LEFT, KEY_LEFT},
    {SDLK_RIGHT, KEY_RIGHT},
    {SDLK_UP, KEY_UP},
    {SDLK_DOWN, KEY_DOWN},
    {SDLK_TAB, KEY_TAB},
    {SDLK_RETURN, KEY_ENTER},
    {SDLK_KP_ENTER, KEY_ENTER},
    {SDLK_ESCAPE, KEY_ESCAPE},
    {SDLK_PAGEUP, KEY_PAGE_UP},
    {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_HOME, KEY_HOME},
    {SDLK_END, KEY_END},
    {SDLK_F1, KEY_F1},
    {SDLK_F11, KEY_F11},
    {SDLK_KP_PLUS, (Key)'+'},
    {SDLK_KP_MINUS, (Key)'-'},
    {SDLK_F2, KEY_F2},
    {SDLK_F5, KEY_F5},
    {SDLK_BACKSPACE, KEY_BACKSPACE},
    {SDLK_DELETE, KEY_DELETE},
};

static bool find_key(SDL_Keycode code, Key *key) {
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].code == code) {
            *key = NAMED_KEYS[i].key;
            return true;
        }
    }
    *key = (Key)code;
    return code >= ' ' && code <= '~';
}

static bool from_key(const SDL_KeyboardEvent *event, Input *input) {
    const bool is_down = event->type == SDL_KEYDOWN;
    input->kind = is_down ? INPUT_KEY_DOWN : INPUT_KEY_UP;
    input->shift = (event->keysym.mod & KMOD_SHIFT) != 0;
    input->repeat = event->repeat != 0;
    const bool is_known = find_key(event->keysym.sym, &input->key);
    // A release always counts, so that no key sticks.
    if (!is_down || (event->keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) == 0) {
        return is_known;
    }
    // Alt-Tab and the like are the desktop's, and Windows reports AltGr as Ctrl with Alt.
    input->kind = INPUT_SHORTCUT;
    return (event->keysym.mod & KMOD_ALT) == 0 && input->key >= 'a' && input->key <= 'z';
}

// False for the mouse events that SDL makes up from a finger.
static bool move_mouse(Pointing *pointing, Uint32 which, int x, int y, Input *input) {
    if (which == SDL_TOUCH_MOUSEID) {
        return false;
    }
    pointing->mouse = vec((float)x * pointing->density.x, (float)y * pointing->density.y);
    input->at = pointing->mouse;
    return true;
}

static bool from_motion(const SDL_MouseMotionEvent *event, Pointing *pointing, Input *input) {
    input->kind = INPUT_MOVE;
    input->is_held = (event->state & SDL_BUTTON_LMASK) != 0;
    return move_mouse(pointing, event->which, event->x, event->y, input);
}

static bool from_button(const SDL_MouseButtonEvent *event, Pointing *pointing, Input *input) {
    const bool is_down = event->type == SDL_MOUSEBUTTONDOWN;
    if (event->button == SDL_BUTTON_LEFT) {
        input->kind = is_down ? INPUT_PRESS : INPUT_RELEASE;
        input->is_held = is_down;
    } else if (event->button == SDL_BUTTON_RIGHT && is_down) {
        input->kind = INPUT_SECOND_BUTTON;
    } else {
        return false;
    }
    return move_mouse(pointing, event->which, event->x, event->y, input);
}

static bool from_wheel(const SDL_MouseWheelEvent *event, const Pointing *pointing, Input *input) {
    input->kind = INPUT_WHEEL;
    input->at = pointing->mouse;
    input->wheel = -event->preciseY;
    return input->wheel != 0;
}

static bool from_finger(const SDL_TouchFingerEvent *event, const Pointing *pointing, InputKind kind,
                        Input *input) {
    input->kind = kind;
    input->is_finger = true;
    input->finger = event->fingerId;
    input->at = vec(event->x * pointing->pixels.x, event->y * pointing->pixels.y);
    input->is_held = kind != INPUT_RELEASE;
    return event->touchId != SDL_MOUSE_TOUCHID;
}

static bool from_window(const SDL_WindowEvent *event, Input *input) {
    if (event->event == SDL_WINDOWEVENT_LEAVE) {
        // So that nothing stays hovered. During a drag the mouse goes on reporting by itself.
        input->kind = INPUT_MOVE;
        input->at = vec(-1, -1);
        return (SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK) == 0;
    }
    input->kind = INPUT_LOST;
    return event->event == SDL_WINDOWEVENT_FOCUS_LOST;
}

static bool from_text(InputKind kind, const char *text, Arena *texts, Input *input) {
    input->kind = kind;
    input->text = arena_copy(texts, text, strlen(text));
    return true;
}

// Text that is dropped on the window counts as pasted.
static bool from_drop(const SDL_DropEvent *event, Arena *texts, Input *input) {
    from_text(event->type == SDL_DROPFILE ? INPUT_DROP : INPUT_PASTE, event->file, texts, input);
    SDL_free(event->file);
    return true;
}

static void push_drop(Uint32 type, const char *text) {
    SDL_Event event = {.drop = {.type = type, .file = SDL_strdup(text)}};
    if (event.drop.file != NULL && SDL_PushEvent(&event) != 1) {
        SDL_free(event.drop.file);
    }
}

void events_push_paste(const char *text) {
    push_drop(SDL_DROPTEXT, text);
}

void events_push_drop(const char *path) {
    push_drop(SDL_DROPFILE, path);
}

bool events_translate(const SDL_Event *event, Pointing *pointing, Arena *texts, Input *input) {
    *input = (Input){0};
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return from_key(&event->key, input);
    case SDL_MOUSEMOTION:
        return from_motion(&event->motion, pointing, input);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return from_button(&event->button, pointing, input);
    case SDL_MOUSEWHEEL:
        return from_wheel(&event->wheel, pointing, input);
    case SDL_FINGERDOWN:
        return from_finger(&event->tfinger, pointing, INPUT_PRESS, input);
    case SDL_FINGERMOTION:
        return from_finger(&event->tfinger, pointing, INPUT_MOVE, input);
    case SDL_FINGERUP:
        return from_finger(&event->tfinger, pointing, INPUT_RELEASE, input);
    case SDL_WINDOWEVENT:
        return from_window(&event->window, input);
    case SDL_QUIT:
        *input = (Input){.kind = INPUT_CLOSE};
        return true;
    case SDL_TEXTINPUT:
        return from_text(INPUT_TEXT, event->text.text, texts, input);
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        return from_drop(&event->drop, texts, input);
    default:
        return false;
    }
}
