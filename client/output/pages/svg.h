/* The parts of a printable page in SVG. Lengths are in millimetres. */
#ifndef CLIENT_OUTPUT_PAGES_SVG_H
#define CLIENT_OUTPUT_PAGES_SVG_H

#include "client/output/tiles.h"

/* What fits both A4 and Letter, with a margin of 12 mm. */
#define PAGE_WIDTH 186.0
#define PAGE_HEIGHT 255.0

struct point {
	double x, y;
};

/* Where a board's cells lie on the page. */
struct frame {
	struct point corner;
	double cell;
	size_t columns;
};

/* Returns where the rest of the page may begin. The title may be NULL. */
double svg_begin(const char *title);
void svg_end(void);

/* The point is the middle of the text's height. `attributes` are ours, and go as they are. */
void svg_text(struct point at, double size, const char *attributes, struct text text);

/* Enough for the text, in type of size 1. */
double svg_width(struct text text);

/* In the middle of the page's width, in no more than that height, with cells no larger than that.
 */
struct frame svg_frame(const struct tiles *tiles, double top, double height, double cell_most);
struct point svg_centre(const struct frame *frame, size_t cell);

#endif
