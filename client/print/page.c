/* Sets pages in SVG. */
#include "client/print/page.h"

#include <sys/param.h>

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#define EDGE 1.0     /* so that no line is cut in half */
#define BOTTOM 248.0 /* below which is only the foot */
#define SPACING 1.3  /* of lines, in sizes of their type */
#define SMALLER 0.96 /* what does not fit is multiplied by this, until it does */

/* ---- Text ---- */

/* Escapes text for XML. A character that XML does not allow becomes U+FFFD. */
static void
add_escaped(struct buffer *out, struct text text)
{
	while (text.length > 0) {
		const int32_t rune = text_rune(&text);
		if (rune == '&')
			buffer_add_string(out, "&amp;");
		else if (rune == '<')
			buffer_add_string(out, "&lt;");
		else if (rune == '>')
			buffer_add_string(out, "&gt;");
		else if (rune < ' ' || rune == 0xFFFE || rune == 0xFFFF)
			buffer_add_rune(out, rune == '\t' ? ' ' : 0xFFFD);
		else
			buffer_add_rune(out, (uint32_t)rune);
	}
}

bool
runs_right_to_left(struct text text, bool by_default)
{
	while (text.length > 0) {
		const int kind = utf8proc_get_property(text_rune(&text))->bidi_class;
		if (kind == UTF8PROC_BIDI_CLASS_L)
			return false;
		if (kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL)
			return true;
	}
	return by_default;
}

/* Viewers differ on SVG's `direction`, but all heed Unicode's marks for text that runs leftwards.
 */
void
page_text(struct page *page, struct point at, double size, text_style style, struct text text)
{
	static const char *const attributes[] = { "text-anchor=\"start\"", "text-anchor=\"end\"",
		"font-weight=\"bold\"", "fill=\"#777\"", ("fill=\"" KEY_COLOUR "\""),
		"text-decoration=\"line-through\"" };
	const bool runs_left = runs_right_to_left(text, page->is_right_to_left);

	if (text.length == 0)
		return;
	/* Not every viewer knows dominant-baseline; capitals are about 0.72 of the size. */
	buffer_printf(page->out, "<text x=\"%.2f\" y=\"%.2f\" font-size=\"%.2f\"", at.x,
	    at.y + 0.36 * size, size);
	for (size_t i = 0; i < COUNT_OF(attributes); i++)
		if (style >> i & 1)
			buffer_printf(page->out, " %s", attributes[i]);
	buffer_add_string(page->out, runs_left ? ">&#x202B;" : ">");
	add_escaped(page->out, text);
	buffer_add_string(page->out, runs_left ? "&#x202C;</text>\n" : "</text>\n");
}

/* About what DejaVu Sans has, which is the widest of the usual fonts. */
static double
width_of(int32_t rune)
{
	enum { GREEK = 0x370, HEBREW = 0x590, DEVANAGARI = 0x900, AFTER_DEVANAGARI = 0x980 };

	if (rune < 0x80 && text_has(TEXT(" !'(),-./:;Ifijlrt"), (char)rune))
		return 0.38;
	if (rune_is_mark((uint32_t)rune))
		return utf8proc_category(rune) == UTF8PROC_CATEGORY_MC ? 0.4 : 0;
	if (rune >= AFTER_DEVANAGARI || (rune < 0x80 && text_has(TEXT("%@MWmw"), (char)rune)))
		return 1.05;
	if (rune >= GREEK && rune < HEBREW)
		return utf8proc_isupper(rune) ? 0.86 : 0.67;
	return utf8proc_isupper(rune) ? 0.76 : rune >= DEVANAGARI ? 0.7 : 0.64;
}

double
page_text_width(struct text text)
{
	double width = 0;

	while (text.length > 0)
		width += width_of(text_rune(&text));
	return width;
}

/* Bold type is this much wider. */
static double
boldness(text_style style)
{
	return style & TEXT_BOLD ? 1.14 : 1;
}

/* Takes as many words as fit the width. A word that is too wide by itself is cut. */
static struct text
take_line(struct text *rest, double width)
{
	struct text ahead = *rest;
	size_t fitting = 0, to_space = 0;

	while (ahead.length > 0) {
		to_space = ahead.at[0] == ' ' ? fitting : to_space;
		width -= page_text_width(text_character(&ahead));
		if (width < 0 && fitting > 0)
			break;
		fitting = rest->length - ahead.length;
	}
	const struct text line =
	    text_first(*rest, fitting < rest->length && to_space > 0 ? to_space : fitting);
	*rest = text_trim(text_after(*rest, line.length));
	return line;
}

static size_t
count_lines(struct text text, double width)
{
	size_t count = 0;

	for (; text.length > 0; count++)
		take_line(&text, width);
	return count;
}

/* The least width that needs no more lines, and cuts no more words. It makes the lines even. */
static double
even_width(struct text text, double width)
{
	const size_t lines = count_lines(text, width);
	double widest = 1;
	struct text word;

	for (struct text rest = text; text_token(&rest, &word);)
		widest = MAX(widest, page_text_width(word));
	while (width * SMALLER > widest && count_lines(text, width * SMALLER) == lines)
		width *= SMALLER;
	return width;
}

/* ---- Lines of a page, which on a page that runs leftwards are measured from the right ---- */

/* A part of the page's width. */
struct span {
	double from, width;
};

static double
from_left(const struct page *page, double x)
{
	return page->is_right_to_left ? PAGE_WIDTH - x : x;
}

/* Sets the text within the span, on the line at the page's top. */
static void
set_text(struct page *page, struct span span, double size, text_style style, struct text text)
{
	const text_style side = style & (TEXT_BEGINS | TEXT_ENDS);
	const double share = side == TEXT_BEGINS ? 0 : side == TEXT_ENDS ? 1 : 0.5;
	const struct point at = { from_left(page, span.from + share * span.width),
		page->top + size * SPACING / 2 };

	if (page->is_right_to_left && side != 0)
		style ^= TEXT_BEGINS | TEXT_ENDS;
	page_text(page, at, size, style, text);
}

/* Sets a line to write on, just below where set_text() would write. */
static void
set_blank(struct page *page, struct span span, double size)
{
	buffer_printf(page->out,
	    "<path d=\"M%.2f %.2fH%.2f\" stroke=\"#555\" stroke-width=\"0.2\"/>\n",
	    from_left(page, span.from), page->top + 1.25 * size,
	    from_left(page, span.from + span.width));
}

/* Sets the text on as many lines as it needs, in type that is small enough to keep to the height.
 */
static void
set_paragraph(struct page *page, struct span span, double size, double height, text_style style,
    struct text text)
{
	const double room = span.width / boldness(style);

	while ((double)count_lines(text, room / size) * size * SPACING > height)
		size *= SMALLER;
	const double width = even_width(text, room / size);
	while (text.length > 0) {
		set_text(page, span, size, style, take_line(&text, width));
		page->top += size * SPACING;
	}
}

/* ---- The heading and the foot ---- */

#define WHOLE_WIDTH ((struct span){ EDGE, PAGE_WIDTH - 2 * EDGE })
#define NAME_HEIGHT 13.0
#define ARROW_ROOM 8.0

static void
set_foot(struct page *page)
{
	const double y = (BOTTOM + PAGE_HEIGHT) / 2 + EDGE;
	char number[NUMBER_BYTES_MAX + 1];

	if (page->foot != NULL)
		page_text(
		    page, (struct point){ PAGE_WIDTH / 2, y }, 2.4, TEXT_GREY, text_of(page->foot));
	snprintf(number, sizeof(number), "%zu", page->number);
	if (page->number > 0)
		page_text(
		    page, (struct point){ PAGE_WIDTH - EDGE, y }, 4, TEXT_ENDS, text_of(number));
}

static void
open_page(struct page *page)
{
	page->out = book_add_page(page->book, page->is_key);
	page->top = EDGE;
}

static void
turn_page(struct page *page)
{
	set_foot(page);
	open_page(page);
}

static void
set_field(struct page *page, struct span span, const char *label)
{
	const double size = 4, taken = (page_text_width(text_of(label)) + 0.4) * size;

	set_text(page, span, size, TEXT_BEGINS, text_of(label));
	set_blank(page, (struct span){ span.from + taken, span.width - taken }, size);
}

static void
set_name_line(struct page *page, const struct heading *heading)
{
	if (page->is_key) {
		set_text(page, WHOLE_WIDTH, 5, TEXT_BEGINS | TEXT_BOLD | TEXT_IN_KEY_COLOUR,
		    text_of(heading->answers));
		return;
	}
	set_field(page, (struct span){ EDGE, 115 }, heading->name);
	set_field(page, (struct span){ 125, PAGE_WIDTH - EDGE - 125 }, heading->date);
}

/* Sets a row of arrows, one for each of the directions. */
static void
set_arrows(struct page *page, const struct heading *heading)
{
	const struct text directions = text_of(heading->directions);
	double x = (PAGE_WIDTH + ARROW_ROOM) / 2;

	for (size_t i = 0; i < COUNT_OF(compass_steps); i++)
		x -= step_is_among(compass_steps[i], directions) ? ARROW_ROOM / 2 : 0;
	for (size_t i = 0; i < COUNT_OF(compass_steps); i++) {
		const struct step step = compass_steps[i];
		const double scale = step_is_diagonal(step) ? 0.707 : 1, down = scale * step.down;
		const double right = scale * (heading->is_mirrored ? -step.right : step.right);
		if (!step_is_among(step, directions))
			continue;
		buffer_printf(page->out,
		    "<path d=\"M-2.2 0H2M0.8 -1.2L2.2 0L0.8 1.2\" fill=\"none\" stroke=\"black\" stroke-width=\"0.35\" "
		    "transform=\"matrix(%g %g %g %g %.2f %.2f)\"/>\n",
		    right, down, -down, right, from_left(page, x), page->top + ARROW_ROOM / 2);
		x += ARROW_ROOM;
	}
	page->top += ARROW_ROOM - 2;
}

void
page_begin(struct page *page, const struct heading *heading)
{
	open_page(page);
	page->top += heading->name != NULL ? NAME_HEIGHT : 0;
	if (heading->title != NULL)
		set_paragraph(page, WHOLE_WIDTH, 9, 17, TEXT_BOLD, text_of(heading->title));
	const double below_title = page->top;
	page->top = 2 * EDGE;
	if (heading->name != NULL)
		set_name_line(page, heading);
	page->top = below_title + EDGE;
	if (heading->instructions != NULL)
		set_paragraph(page, WHOLE_WIDTH, 4, 22, 0, text_of(heading->instructions));
	if (heading->directions != NULL)
		set_arrows(page, heading);
	page->top += 3;
}

/* ---- The list ---- */

void
listing_add(struct listing *listing, struct text label, struct text answer, text_style style,
    struct text text)
{
	listing->each = require_room(listing->each, listing->count, sizeof(*listing->each));
	listing->each[listing->count++] = (struct entry){ require_copy(label), require_copy(answer),
		require_copy(text), .style = style };
}

void
listing_add_wide(struct listing *listing, text_style style, const char *format, ...)
{
	struct buffer text = { 0 };
	va_list arguments;

	va_start(arguments, format);
	buffer_vprintf(&text, format, arguments);
	va_end(arguments);
	require_buffer(&text);
	listing_add(listing, TEXT(""), TEXT(""), style, buffer_text(&text));
	listing->each[listing->count - 1].is_wide = true;
	buffer_free(&text);
}

static void
listing_free(struct listing *listing)
{
	for (size_t i = 0; i < listing->count; i++) {
		free(listing->each[i].label);
		free(listing->each[i].answer);
		free(listing->each[i].text);
	}
	free(listing->each);
}

enum { LIST_COLUMNS_MAX = 8 };

/* These are in sizes of the type. */
#define COLUMN_GAP 1.2
#define ANSWER_WIDTH_MOST 12.0
#define TEXT_WIDTH_ENOUGH 17.0 /* a longer text may be broken into lines */

/* How a list is set in type of one size. The widths are in millimetres. */
struct layout {
	double size;
	double label, answer,
	    text;    /* the widths of an entry's parts, each with the space after it */
	double left; /* where the first column begins */
	size_t columns;
};

/*
 * Lays out the entries from `first` up to a wide one. With answers they spread across the page.
 * Without, they are centred, and their rows are evenly filled.
 */
static struct layout
layout_of(const struct listing *listing, size_t first, double size)
{
	double label = 0, answer = 0, text = 0;
	size_t count = 0;

	for (size_t i = first; i < listing->count && !listing->each[i].is_wide; i++) {
		const struct entry *entry = &listing->each[i];
		label = MAX(label, page_text_width(text_of(entry->label)));
		answer = MAX(answer, page_text_width(text_of(entry->answer)));
		text = MAX(text, page_text_width(text_of(entry->text)));
		count++;
	}
	struct layout layout = { size, label > 0 ? (label + 0.4) * size : 0,
		answer > 0 ? MIN(answer + (text > 0 ? 2.5 : 1.5), ANSWER_WIDTH_MOST) * size : 0,
		.left = EDGE };
	const double room = WHOLE_WIDTH.width + COLUMN_GAP * size,
	             before = layout.label + layout.answer;
	const double least = before + (MIN(text, TEXT_WIDTH_ENOUGH) + COLUMN_GAP) * size;

	layout.columns = MIN(MAX((size_t)(room / least), 1), LIST_COLUMNS_MAX);
	if (answer == 0 && count > 0)
		layout.columns = howmany(count, howmany(count, layout.columns));
	layout.text = room / (double)layout.columns - before;
	if (answer == 0)
		layout.text = MIN(layout.text, (text + 2 * COLUMN_GAP) * size);
	layout.left += (room - (double)layout.columns * (before + layout.text)) / 2;
	return layout;
}

/* Where the entry's text goes, if it is in that column. */
static struct span
span_of(const struct layout *layout, const struct entry *entry, size_t column)
{
	const double before = layout->label + layout->answer;

	if (entry->is_wide)
		return WHOLE_WIDTH;
	return (struct span){ layout->left + (double)column * (before + layout->text) + before,
		layout->text - COLUMN_GAP * layout->size };
}

/* The same width, as take_line() wants it. The little more is for rounding. */
static double
room_of(const struct layout *layout, const struct entry *entry)
{
	return span_of(layout, entry, 0).width / layout->size / boldness(entry->style) + 0.001;
}

/* The entries that stand side by side. */
struct list_row {
	const struct entry *each;
	size_t count, lines;
	double above; /* the space above it; more if there is writing to do */
};

/* The entries after a wide one get a layout of their own. */
static struct list_row
row_at(const struct page *page, const struct listing *listing, struct layout *layout, size_t first)
{
	if (first == 0 || listing->each[first - 1].is_wide)
		*layout = layout_of(listing, first, layout->size);
	struct list_row row = { &listing->each[first], .count = 1, .lines = 1 };
	const size_t most = row.each->is_wide ? 1 : MIN(layout->columns, listing->count - first);

	while (row.count < most && !row.each[row.count].is_wide)
		row.count++;
	for (size_t i = 0; i < row.count; i++)
		row.lines = MAX(row.lines,
		    count_lines(text_of(row.each[i].text), room_of(layout, &row.each[i])));
	row.above = layout->size *
	    (row.each->is_wide                            ? 0.8
	            : layout->answer > 0 && !page->is_key ? 0.55
	                                                  : 0.2);
	return row;
}

static double
row_height(const struct layout *layout, struct list_row row)
{
	return row.above + (double)row.lines * layout->size * SPACING;
}

static double
list_height(const struct page *page, const struct listing *listing, double size)
{
	struct layout layout = { .size = size };
	double height = 0;

	for (size_t first = 0; first < listing->count;) {
		const struct list_row row = row_at(page, listing, &layout, first);
		height += row_height(&layout, row);
		first += row.count;
	}
	return height;
}

static void
set_label_and_answer(
    struct page *page, const struct layout *layout, const struct entry *entry, size_t column)
{
	const double size = layout->size,
	             from = span_of(layout, entry, column).from - layout->answer;
	const struct span blank = { from, layout->answer - 0.5 * size };
	const struct text answer = text_of(entry->answer);

	set_text(
	    page, (struct span){ from - 0.4 * size, 0 }, size, TEXT_ENDS, text_of(entry->label));
	if (answer.length == 0)
		return;
	set_blank(page, blank, size);
	if (page->is_key)
		set_text(page, blank, MIN(size, blank.width / page_text_width(answer)),
		    TEXT_BEGINS | TEXT_IN_KEY_COLOUR, answer);
}

/* A short row is not split between pages, and a bold one stays with the next. */
static void
set_row(struct page *page, const struct layout *layout, struct list_row row)
{
	const double line = layout->size * SPACING, rounding = 0.01;
	const double kept_below = row.each->style & TEXT_BOLD ? 1.4 * line : 0;
	struct text rests[LIST_COLUMNS_MAX];

	if (page->top + MIN(row_height(layout, row), 8 * line) + kept_below > BOTTOM + rounding)
		turn_page(page);
	page->top += row.above;
	for (size_t i = 0; i < row.count; i++) {
		set_label_and_answer(page, layout, &row.each[i], i);
		rests[i] = text_of(row.each[i].text);
	}
	for (size_t done = 0; done < row.lines; done++) {
		if (page->top + line > BOTTOM + rounding)
			turn_page(page);
		for (size_t i = 0; i < row.count; i++)
			set_text(page, span_of(layout, &row.each[i], i), layout->size,
			    row.each[i].style, take_line(&rests[i], room_of(layout, &row.each[i])));
		page->top += line;
	}
}

void
page_end(struct page *page, struct listing *listing)
{
	struct layout layout = { .size = page->list_size };

	for (size_t first = 0; first < listing->count;) {
		const struct list_row row = row_at(page, listing, &layout, first);
		set_row(page, &layout, row);
		first += row.count;
	}
	set_foot(page);
	listing_free(listing);
}

/* ---- The grid, and its share of the page ---- */

#define BELOW_GRID 4.0
#define LIST_SIZE_MOST 4.8
#define LIST_SIZE_LEAST 3.1 /* about 9 points */
#define LIST_SIZE_LEAST_ON_KEY 2.6
#define LIST_SIZE_OVER_PAGES 3.6
#define LIST_SIZE_FOR_LARGEST_CELLS \
	8.0 /* with type of half this size, cells may be half as large */

struct point
frame_centre(const struct frame *frame, size_t cell)
{
	const size_t row = cell / frame->columns, from_first = cell % frame->columns;
	const size_t column = frame->is_mirrored ? frame->columns - 1 - from_first : from_first;

	return (struct point){ frame->corner.x + ((double)column + 0.5) * frame->cell,
		frame->corner.y + ((double)row + 0.5) * frame->cell };
}

/*
 * The type of the list shrinks until the cells are in proportion to it. If it would be too small to
 * read, the grid takes what it can of the page, and the list runs on.
 */
struct frame
page_place_grid(
    struct page *page, const struct tiles *tiles, double cell_most, const struct listing *listing)
{
	const double rows = (double)tiles->rows, columns = (double)tiles->columns;
	const double top = page->top, room = BOTTOM - top - BELOW_GRID;
	const double largest = MIN(cell_most, MIN(WHOLE_WIDTH.width / columns, room / rows));
	const double least = page->is_key ? LIST_SIZE_LEAST_ON_KEY : LIST_SIZE_LEAST;
	double size = LIST_SIZE_MOST, cell = 0;

	while (size >= least) {
		cell = MIN(largest, (room - list_height(page, listing, size)) / rows);
		if (cell >= MIN(largest, cell_most * size / LIST_SIZE_FOR_LARGEST_CELLS))
			break;
		size *= SMALLER;
	}
	if (size < least) {
		size = LIST_SIZE_OVER_PAGES;
		cell = MIN(largest, cell_most * 0.7);
	}
	page->list_size = size;
	page->top += cell * rows + BELOW_GRID;
	return (struct frame){ { (PAGE_WIDTH - cell * columns) / 2, top }, cell,
		.columns = tiles->columns };
}
