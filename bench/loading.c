// Times reading a scene, a catalogue and all the lessons, at their usual size and at ten times
// that.
#include "app/commands/commands.h"
#include "base/buffer.h"
#include "timing.h"
#include "views/instruments.h"

#include <stdlib.h>
#include <string.h>

enum { RUNS = 7, MANY = 10 };

static const char CHAPTERS[] = "lessons/chapters/";

typedef struct {
    double kilobytes, ms;
} Cost;

static void insist(bool is_fine, const Problem *problem) {
    if (!is_fine) {
        exit(bad_file(problem));
    }
}

static File file_of(const char *name, Buffer text, Arena *arena) {
    const size_t size = (size_t)text.length;
    const File file = {name, name, arena_copy(arena, text.bytes, size), size};
    free(text.bytes);
    return file;
}

// Its map, its monsters and its script all grow.
static File scene_file(int times, Arena *arena) {
    Buffer text = {0};
    buffer_print(&text, "hero: {at: [1.5, 1.5]}\nmap: |\n");
    for (int row = 0; row < 12 * times; row++) {
        buffer_print(&text, "  ........................#.......................\n");
    }
    buffer_print(&text, "monsters:\n");
    for (int i = 0; i < 6 * times; i++) {
        buffer_print(&text, "  - {kind: spider, at: [30.5, %d.5], set: {hearing: 4}}\n", i);
    }
    buffer_print(&text, "solution:\n");
    for (int i = 0; i < 3 * times; i++) {
        buffer_print(&text, "  - run_to: [5.5, %d.5]\n  - wait: 1\n", i);
    }
    return file_of("scene.yaml", text, arena);
}

// The German one. Each further copy of an entry has a number in front of its English.
static File catalogue_file(int times, Arena *arena) {
    static const char ENGLISH[] = "\nmsgid \"";
    const char *german = file_find(&built_in_data, "lessons/de.po")->bytes;
    Buffer text = {0};
    buffer_print(&text, "%s", german);
    for (int copy = 1; copy < times; copy++) {
        const char *rest = strstr(german, "\n\n"); // past the header
        for (const char *next; (next = strstr(rest, ENGLISH)) != NULL;) {
            buffer_print(&text, "%.*s%s(%d) ", (int)(next - rest), rest, ENGLISH, copy);
            rest = next + strlen(ENGLISH);
        }
        buffer_print(&text, "%s", rest);
    }
    return file_of("lessons/de.po", text, arena);
}

// Each further copy of a chapter has a number in front of its folder's name.
static FileSet lesson_files(int times, Arena *arena) {
    File *files = arena_zeroed(arena, sizeof *files * (size_t)built_in_data.count * (size_t)times);
    int count = 0;
    for (int i = 0; i < built_in_data.count; i++) {
        File file = built_in_data.files[i];
        const char *name = file.name;
        files[count++] = same_name(name, "lessons/de.po") ? catalogue_file(times, arena) : file;
        for (int copy = 1; copy < times && strstr(name, CHAPTERS) == name; copy++) {
            Buffer text = {0};
            buffer_print(&text, "%s%d%s", CHAPTERS, copy, name + strlen(CHAPTERS));
            file.name = file_of(name, text, arena).bytes;
            files[count++] = file;
        }
    }
    return (FileSet){files, count};
}

static Cost load_scene(Library *library, int times) {
    const File file = scene_file(times, &library->arena);
    Problem problem;
    const double start = cpu_ms();
    insist(library_read_scene(library, &file, &library->arena, &problem) != NULL, &problem);
    return (Cost){(double)file.size / 1000, cpu_ms() - start};
}

static Cost load_catalogue(Library *library, int times) {
    const File file = catalogue_file(times, &library->arena);
    Problem problem;
    const double start = cpu_ms();
    Catalogue *catalogue = catalogue_read(&file, &problem);
    insist(catalogue != NULL, &problem);
    catalogue_free(catalogue);
    return (Cost){(double)file.size / 1000, cpu_ms() - start};
}

static Cost load_lessons(Library *library, int times) {
    Library other = {.files = lesson_files(times, &library->arena)};
    Problem problem;
    const double start = cpu_ms();
    insist(library_read(&other, instrument_names(), &problem), &problem);
    Cost cost = {0, cpu_ms() - start};
    for (int i = 0; i < other.files.count; i++) {
        const File *file = &other.files.files[i];
        cost.kilobytes += strstr(file->name, "lessons/") != NULL ? (double)file->size / 1000 : 0;
    }
    library_free(&other);
    return cost;
}

static void print_costs(const char *what, Library *library, Cost (*load)(Library *, int)) {
    printf("%-20s", what);
    for (int times = 1; times <= MANY; times *= MANY) {
        Cost cost = {0};
        double took[RUNS];
        for (int i = 0; i < RUNS; i++) {
            cost = load(library, times);
            took[i] = cost.ms;
        }
        printf(" %12.0f %8.2f", cost.kilobytes, percentile(took, RUNS, 0.5));
    }
    printf("\n");
}

int main(void) {
    Library library;
    open_built_in_library(&library);
    printf("%-20s %12s %8s %12s %8s\n", "loading", "usual kB", "ms", "tenfold kB", "ms");
    print_costs("a scene", &library, load_scene);
    print_costs("a catalogue", &library, load_catalogue);
    print_costs("all lessons", &library, load_lessons);
    library_free(&library);
    return EXIT_SUCCESS;
}
