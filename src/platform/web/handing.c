// Lasting storage and the share sheet. `orNull` and `requestFrame` are the page's, in
// packaging/web/.
#include "platform/handing.h"

#include <emscripten.h>

static ShareOutcome outcome;

EMSCRIPTEN_KEEPALIVE void web_share_ended(bool is_done, bool is_cancelled) {
    outcome = is_done ? SHARE_DONE : is_cancelled ? SHARE_CANCELLED : SHARE_REFUSED;
}

// clang-format off
EM_JS(void, persist_storage, (void), {
    orNull(() => navigator.storage.persist().catch(() => false));
})

EM_JS(bool, can_share_text_file, (void), {
    const files = [new File(["work"], "work.txt", { type: "text/plain" })];
    return Boolean(orNull(() => navigator.canShare({ files })));
})

EM_JS(void, share_text_file, (const char *name, const char *text), {
    const files = [new File([UTF8ToString(text)], UTF8ToString(name), { type: "text/plain" })];
    const end = (cause) => {
        // A second tap is refused while the sheet of the first is still open.
        if (cause != "InvalidStateError") _web_share_ended(cause == null, cause == "AbortError");
        requestFrame();
    };
    navigator.share({ files }).then(() => end(null), (error) => end(error.name));
})
// clang-format on

void handing_ask_for_lasting_storage(void) {
    static bool has_asked;
    if (!has_asked) {
        has_asked = true;
        persist_storage();
    }
}

bool handing_can_share(void) {
    return can_share_text_file();
}

void handing_share(const char *name, const char *text) {
    share_text_file(name, text);
}

ShareOutcome handing_take_outcome(void) {
    const ShareOutcome told = outcome;
    outcome = SHARE_UNDECIDED;
    return told;
}
