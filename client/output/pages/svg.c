#include "client/output/pages/svg.h"

#include <sys/param.h>

#include <utf8proc.h>

#include "client/output/style.h"

#define TITLE_SIZE 9.0
#define EDGE 1.0 /* so that no line is cut in half */

/* Whatever XML does not allow, even as an entity, becomes the mark of a lost character. */
static void
add_escaped(struct text text)
{
	while (text.length > 0) {
		const int32_t rune = text_rune(&text);
		if (rune == '&' || rune == '<' || rune == '>')
			output_printf("&%s;", rune == '&' ? "amp" : rune == '<' ? "lt" : "gt");
		else
			buffer_add_rune(output(),
			    rune < ' ' || rune == 0xFFFE || rune == 0xFFFF ? 0xFFFD
			                                                   : (uint32_t)rune);
	}
}

void
svg_text(struct point at, double size, const char *attributes, struct text text)
{
	/* Not every viewer knows dominant-baseline; capitals are about 0.72 of the size. */
	output_printf("<text x=\"%.2f\" y=\"%.2f\" font-size=\"%.2f\"%s%s>", at.x,
	    at.y + 0.36 * size, size, attributes[0] != '\0' ? " " : "", attributes);
	add_escaped(text);
	output_printf("</text>\n");
}

double
svg_width(struct text text)
{
	double width = 0;

	while (text.length > 0) {
		const int32_t rune = text_rune(&text);
		const int columns = utf8proc_charwidth(rune);
		if (columns != 1)
			width += columns * 0.55;
		else if (rune == 'W' || rune == 'M' || rune == 'w' || rune == 'm' || rune >= 0x2000)
			width += 1.1;
		else
			width += utf8proc_isupper(rune) ? 0.8 : rune < 0x80 ? 0.64 : 0.75;
	}
	return width;
}

double
svg_begin(const char *title)
{
	output_printf(
	    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
	    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%gmm\" height=\"%gmm\" viewBox=\"0 0 %g %g\" "
	    "font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n"
	    "<rect width=\"%g\" height=\"%g\" fill=\"white\"/>\n",
	    PAGE_WIDTH, PAGE_HEIGHT, PAGE_WIDTH, PAGE_HEIGHT, PAGE_WIDTH, PAGE_HEIGHT);
	if (title == NULL)
		return EDGE;
	const double size = MIN(TITLE_SIZE, PAGE_WIDTH / (1.1 * svg_width(text_of(title)) + 1));
	svg_text((struct point){ PAGE_WIDTH / 2, 0.7 * TITLE_SIZE }, size, "font-weight=\"bold\"",
	    text_of(title));
	return 1.8 * TITLE_SIZE;
}

void
svg_end(void)
{
	output_printf("</svg>\n");
}

struct frame
svg_frame(const struct tiles *tiles, double top, double height, double cell_most)
{
	const double columns = (double)tiles->columns;
	const double cell = MIN(cell_most,
	    MIN((PAGE_WIDTH - 2 * EDGE) / columns, (height - EDGE) / (double)MAX(tiles->rows, 1)));

	return (struct frame){ { (PAGE_WIDTH - cell * columns) / 2, top }, cell, tiles->columns };
}

struct point
svg_centre(const struct frame *frame, size_t cell)
{
	const size_t row = cell / frame->columns, column = cell % frame->columns;

	return (struct point){ frame->corner.x + ((double)column + 0.5) * frame->cell,
		frame->corner.y + ((double)row + 0.5) * frame->cell };
}
