// Packs and unpacks parcels.
// Shown: in the message area, when a link cannot be opened.
#include "content/formats/parcel.h"

#include "base/buffer.h"
#include "base/strings.h"
#include "content/formats/parcel_words.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum { VERSION = '1', SIZE_BYTES = 3, BITS_A_SIGN = 5, CHUNK = 16384, LONGEST_TRAILER = 12 };

static const char SIGNS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"; // Base32, as in RFC 4648

static const char CUT_SHORT[] = TRANSLATABLE(
    "Its end is missing. Some messengers cut long links short. Ask for it again, or for the file.");
static const char MANGLED[] =
    TRANSLATABLE("Some of its letters were changed on the way. Ask for it again, or for the file.");
static const char NEWER[] =
    TRANSLATABLE("It is damaged, or it comes from a newer Monster Lab than this one.");
static const char TOO_LARGE[] = TRANSLATABLE("It unpacks to more than a file may hold.");

static int use_dictionary(z_stream *stream, int (*set)(z_streamp, const Bytef *, uInt)) {
    Buffer words = {0};
    for (int i = 0; i < PARCEL_WORD_COUNT; i++) {
        buffer_add_text(&words, PARCEL_WORDS[i]);
    }
    const int result = set(stream, (const Bytef *)words.bytes, (uInt)words.length);
    free(words.bytes);
    return result;
}

static void add_signs(Buffer *out, const Bytef *bytes, size_t size) {
    uint32_t bits = 0;
    int count = 0;
    for (size_t i = 0; i < size; i++) {
        bits = bits << 8 | bytes[i];
        for (count += 8; count >= BITS_A_SIGN; count -= BITS_A_SIGN) {
            buffer_add(out, &SIGNS[bits >> (count - BITS_A_SIGN) & 31], 1);
        }
    }
    if (count > 0) {
        buffer_add(out, &SIGNS[bits << (BITS_A_SIGN - count) & 31], 1);
    }
}

const char *parcel_of(const char *text, Arena *arena) {
    z_stream stream = {.next_in = (const Bytef *)text, .avail_in = (uInt)strlen(text)};
    deflateInit(&stream, Z_BEST_COMPRESSION);
    use_dictionary(&stream, deflateSetDictionary);
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    Bytef *bytes = memory_zeroed(SIZE_BYTES + (size_t)stream.avail_out);
    stream.next_out = bytes + SIZE_BYTES;
    deflate(&stream, Z_FINISH);
    for (int i = 0; i < SIZE_BYTES; i++) {
        bytes[i] = (Bytef)(stream.total_out >> (8 * i));
    }
    Buffer parcel = {0};
    buffer_print(&parcel, PARCEL_MARK "%c", VERSION);
    add_signs(&parcel, bytes, SIZE_BYTES + stream.total_out);
    deflateEnd(&stream);
    free(bytes);
    return buffer_finish(&parcel, arena);
}

typedef struct {
    const char *at;
    uint32_t bits;
    int count; // of the bits that are not used yet
} Signs;

// Mail breaks long lines, and a browser then writes the breaks as escapes.
static const char *after_blanks(const char *at) {
    at += strspn(at, " \t\r\n");
    while (starts_with(at, "%20") || starts_with(at, "%0A") || starts_with(at, "%0D")) {
        at += 3 + strspn(at + 3, " \t\r\n");
    }
    return at;
}

// False where the signs end too early.
static bool take_bytes(Signs *signs, size_t wanted, Buffer *bytes) {
    while ((size_t)bytes->length < wanted) {
        signs->at = after_blanks(signs->at);
        const char *sign = *signs->at ? strchr(SIGNS, toupper(*signs->at & 0xff)) : NULL;
        if (sign == NULL) {
            return false;
        }
        signs->at++;
        signs->bits = signs->bits << BITS_A_SIGN | (uint32_t)(sign - SIGNS);
        signs->count += BITS_A_SIGN;
        if (signs->count >= 8) {
            signs->count -= 8;
            buffer_add(bytes, &(char){(char)(signs->bits >> signs->count & 0xff)}, 1);
        }
    }
    return true;
}

// These two return the cause of a failure, or NULL.
static const char *take_stream(Signs *signs, Buffer *stream) {
    Buffer head = {0};
    bool is_whole = take_bytes(signs, SIZE_BYTES, &head);
    size_t size = 0;
    for (int i = 0; i < head.length; i++) {
        size |= (size_t)(head.bytes[i] & 0xff) << (8 * i);
    }
    free(head.bytes);
    is_whole = is_whole && take_bytes(signs, size, stream);
    // A few signs, such as dots and a bracket, may follow a link that was cut.
    return is_whole ? NULL : strlen(signs->at) > LONGEST_TRAILER ? MANGLED : CUT_SHORT;
}

static const char *expand(const Buffer *packed, Buffer *text) {
    z_stream stream = {.next_in = (const Bytef *)packed->bytes, .avail_in = (uInt)packed->length};
    int result = inflateInit(&stream);
    while (result == Z_OK && text->length <= FILE_MOST_BYTES) {
        Bytef chunk[CHUNK];
        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        result = inflate(&stream, Z_NO_FLUSH);
        result = result == Z_NEED_DICT ? use_dictionary(&stream, inflateSetDictionary) : result;
        buffer_add(text, (const char *)chunk, sizeof chunk - stream.avail_out);
    }
    inflateEnd(&stream);
    return text->length > FILE_MOST_BYTES ? TOO_LARGE : result == Z_STREAM_END ? NULL : MANGLED;
}

const char *parcel_open(const char *parcel, File *file, Arena *arena, Problem *problem) {
    const char *version = parcel + strspn(parcel, "MLml");
    Signs signs = {.at = version + (*version != '\0')};
    Buffer packed = {0};
    Buffer text = {0};
    const char *cause = *version == VERSION        ? take_stream(&signs, &packed)
                        : *version == '\0'         ? CUT_SHORT
                        : isdigit(*version & 0xff) ? NEWER
                                                   : MANGLED;
    cause = cause ? cause : expand(&packed, &text);
    if (cause == NULL) {
        file->size = (size_t)text.length;
        file->bytes = arena_copy(arena, text.bytes, file->size);
    } else {
        problem_set(problem, file->path, 0, cause, NULL);
    }
    free(packed.bytes);
    free(text.bytes);
    return cause ? NULL : signs.at;
}
