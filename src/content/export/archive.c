#include "content/export/archive.h"

#include <string.h>
#include <zip.h>

// minizip goes back to fill in each entry's sizes.
typedef struct {
    Buffer *file;
    size_t position;
} Stream;

static voidpf open_stream(voidpf stream, const char *name, int mode) {
    (void)name;
    (void)mode;
    return stream;
}

static uLong write_stream(voidpf opaque, voidpf unused, const void *bytes, uLong size) {
    (void)unused;
    Stream *stream = opaque;
    const size_t room = (size_t)stream->file->length - stream->position;
    const size_t over = size < room ? size : room;
    if (over > 0) {
        memcpy(stream->file->bytes + stream->position, bytes, over);
    }
    buffer_add(stream->file, (const char *)bytes + over, size - over);
    stream->position += size;
    return size;
}

static long tell_stream(voidpf stream, voidpf unused) {
    (void)unused;
    return (long)((const Stream *)stream)->position;
}

static long seek_stream(voidpf opaque, voidpf unused, uLong offset, int origin) {
    (void)unused;
    Stream *stream = opaque;
    stream->position = offset + (origin == ZLIB_FILEFUNC_SEEK_CUR   ? stream->position
                                 : origin == ZLIB_FILEFUNC_SEEK_END ? (size_t)stream->file->length
                                                                    : 0);
    return 0;
}

static int do_nothing(voidpf opaque, voidpf stream) {
    (void)opaque;
    (void)stream;
    return 0;
}

void archive_write(FileSet entries, Buffer *file) {
    Stream stream = {file, 0};
    zlib_filefunc_def calls = {open_stream, NULL,       write_stream, tell_stream,
                               seek_stream, do_nothing, do_nothing,   &stream};
    const zip_fileinfo dated = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
    zipFile zip = zipOpen2("", APPEND_STATUS_CREATE, NULL, &calls);
    for (const File *entry = entries.files; entry < entries.files + entries.count; entry++) {
        zipOpenNewFileInZip(zip, entry->name, &dated, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                            Z_DEFAULT_COMPRESSION);
        zipWriteInFileInZip(zip, entry->bytes, (unsigned)entry->size);
        zipCloseFileInZip(zip);
    }
    zipClose(zip, NULL);
}
