// Writes and colours the text.
// Shown: as the name of a brain's Python, for screen readers.
#include "views/code/listing.h"

#include "content/code/python_palette.h"
#include "content/code/python_tokens.h"
#include "views/code/shown_brain.h"

#include <stdlib.h>
#include <string.h>

static const Colour INKS[TOKEN_SIGN + 1] = {
    [TOKEN_COMMENT] = SOFT_INK,           [TOKEN_KEYWORD] = OPAQUE(0x9324a8),
    [TOKEN_ATTRIBUTE] = OPAQUE(0x0a5f9e), [TOKEN_FUNCTION] = OPAQUE(0x8a4300),
    [TOKEN_STRING] = OPAQUE(0x14663f),    [TOKEN_NUMBER] = OPAQUE(0xb0233a)};

void listing_free(Listing *listing) {
    arena_free(&listing->arena);
    free(listing->paints);
    *listing = (Listing){0};
}

// The ladder may have been put in another order, and a page may have switched rules off.
void listing_write(Listing *listing, const View *view) {
    const Actor *monster = lab_monster(view->lab);
    const Brain *table = brain_of(lab_world(view->lab), monster);
    const BrainFile *file = brain_file_of(view->lab->scene, monster);
    BrainFile *running = memory_zeroed(sizeof *running);
    *running = *file;
    int rules[MOST_RULES];
    int count = 0;
    for (int place = 0; place < file->table.rule_count; place++) {
        const int rule = rule_in_place(table, place);
        if (!table->rules[rule].is_off) {
            running->table.rules[count] = file->table.rules[rule];
            running->rules[count] = file->rules[rule];
            rules[count++] = rule;
        }
    }
    running->table.rule_count = count;
    PythonMap map;
    listing->text = python_write(running, view->words, &listing->arena, &map);
    memset(listing->lines, 0, sizeof listing->lines);
    for (int i = 0; i < count; i++) {
        listing->lines[rules[i]] = map.rules[i];
    }
    free(running);
}

Colour token_ink(const char *text) {
    const Colour ink = INKS[python_token(text, 0).kind];
    return ink != 0 ? ink : INK;
}

// A state's name lies on its colour, as everywhere else.
void listing_paint(Listing *listing, const View *view) {
    const BrainFile *brain = open_brain(view);
    const PythonPalette palette = python_palette(brain, view->words, &listing->arena);
    const char *text = listing->text;
    listing->paint_count = 0;
    bool is_value = false; // under STATES, where it is an action or speech
    for (Token token = python_token(text, 0); token.kind != TOKEN_END;
         token = python_token(text, token.start + token.length)) {
        CodePaint paint = {{token.start, token.start + token.length}, .ink = INKS[token.kind]};
        for (int i = 0; token.kind == TOKEN_STRING && !is_value && i < palette.count; i++) {
            const PaletteWord *word = &palette.all[i];
            if (word->kind == PALETTE_STATE && (int)strlen(word->text) == token.length &&
                memcmp(word->text, text + token.start, (size_t)token.length) == 0) {
                paint.ink = INK;
                paint.paper = colour_mix(brain->states[word->index].colour, WHITE, 0.5f);
            }
        }
        is_value = strcmp(token.plain, ":") == 0;
        if (paint.ink != 0) {
            listing->paints = memory_reserve(listing->paints, &listing->paint_capacity,
                                             listing->paint_count + 1, sizeof paint);
            listing->paints[listing->paint_count++] = paint;
        }
    }
}

CodeField listing_field(const Listing *listing, const View *view) {
    const int rule = shown_brain_lit_rule(view);
    const LineSpan lit = rule != NO_RULE ? listing->lines[rule] : (LineSpan){0};
    return (CodeField){listing->text,
                       say(view->words, "Its brain in Python"),
                       SIZE_SENTENCE,
                       listing->paints,
                       listing->paint_count,
                       lit.first,
                       lit.last,
                       .lit_since = shown_brain_lit_since(view)};
}

typedef struct {
    Listing listing;
    uint64_t version;
} Shown;

static void release(void *data) {
    listing_free(&((Shown *)data)->listing);
}

void listing_show(const View *view, Box box, float size) {
    static const ScratchKind SHOWN = {sizeof(Shown), .release = release};
    Shown *shown = lab_scratch(view->lab, &SHOWN);
    const uint64_t version = shown_brain_version(view);
    if (shown->version != version) {
        shown->version = version;
        listing_free(&shown->listing);
        listing_write(&shown->listing, view);
        listing_paint(&shown->listing, view);
    }
    CodeField field = listing_field(&shown->listing, view);
    field.size = size * code_zoom(view->ui, box);
    draw_box(view->ui->draw, box, px(view->ui, SIZE_CORNER - 2), PAPER);
    code_field(view->ui, ID("python"), box, field);
}
