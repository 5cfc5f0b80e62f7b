#include "content/edits/page_id.h"

#include "content/edits/outline.h"
#include "content/formats/marks.h"

#include <inttypes.h>

PageId own_page_id(uint64_t fingerprint) {
    PageId id;
    snprintf(id.text, sizeof id.text, OWN_PAGE "%016" PRIx64, fingerprint);
    return id;
}

PageId page_id_of(const Library *library, const Scene *scene) {
    if (library_find(library, scene->id).chapter == NULL) {
        return own_page_id(fingerprint_of(scene->tree));
    }
    PageId id;
    snprintf(id.text, sizeof id.text, "%s", scene->id);
    return id;
}
