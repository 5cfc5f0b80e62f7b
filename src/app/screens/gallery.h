// The gallery: the user's creations and the examples, each with its picture.
#pragma once

#include "app/saving/shelf.h"
#include "views/lab.h"

typedef struct {
    Shelved shelved;
    bool is_example, is_open; // the second: it is the one in the workshop
    bool is_read;             // which waits until it is on screen
    Creation creation;        // closed if it is broken
    const char *problem;
    Lab *picture; // while it is on screen
} Exhibit;

typedef struct {
    Arena arena;
    Exhibit *all;
    int count;
    bool is_listed;
} Gallery;

struct App;

void gallery_forget(Gallery *gallery); // it lists the files anew when it is next shown
void gallery_show(struct App *app, Box box);
