// Paints shapes with smooth edges. Each paints only in `area`, which lies within the strip.
#pragma once

#include "platform/paint/strip.h"
#include "ui/draw_ops.h"

void paint_box(Strip *strip, PixelArea area, const BoxOp *shape, Colour colour);
// `points` are those of the whole draw list.
void paint_polygon(Strip *strip, PixelArea area, const PolygonOp *polygon, const Vec2 *points,
                   Colour colour);
void paint_stroke(Strip *strip, PixelArea area, const StrokeOp *stroke, const Vec2 *points,
                  Colour colour);

// The pixels that the piece of a stroke from ends[0] to ends[1] may touch.
static inline PixelArea piece_area(const Vec2 *ends, float width) {
    return area_around(op_piece_box(ends[0], ends[1], width));
}
