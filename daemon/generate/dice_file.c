#include "generate/dice_file.h"

#include "generate/dice.h"
#include "proto/files/decode.h"
#include "proto/files/file.h"
#include "proto/util/quote.h"

/* Tanglet's files have the dice of a 4x4, and then those of a 5x5. */
enum { FILE_MIB_MAX = 1, TANGLET_SMALL = 16, TANGLET_ALL = TANGLET_SMALL + 25 };

#define SEPARATORS TEXT(", \t;")

static void
add_face(struct buffer *out, struct text face)
{
	if (face.length > 2 && face.at[0] == '"' && face.at[face.length - 1] == '"')
		face = (struct text){ face.at + 1, face.length - 2 };
	text_skip(&face, TEXT("·")); /* Catalan's ·L is the second L of L·L */
	struct text rest = face;
	if (rest.length > 0)
		fold_next_character(&rest);
	buffer_printf(
	    out, rest.length > 0 && face.at[0] != '[' ? "[%.*s]" : "%.*s", TEXT_ARGS(face));
}

/* Where anything parts the faces, each is one tile however many letters it has. */
static void
add_die(struct buffer *out, struct text line)
{
	const bool is_parted = text_span_until(line, SEPARATORS) < line.length;

	if (!is_parted)
		buffer_add(out, line);
	while (is_parted && line.length > 0) {
		const struct text face = text_first(line, text_span_until(line, SEPARATORS));
		line = text_after(line, face.length + (face.length < line.length));
		if (face.length > 0)
			add_face(out, face);
	}
}

/* A die is read again for each request, in its language; here it is only checked. */
static bool
check_die(struct text die, struct error *error)
{
	struct notation_options notation = { .bare_q_is_qu = false };
	struct work work = { 0 };
	struct dice dice;

	work_begin_unlimited(&work);
	const bool ok = language_find(TEXT("none"), &notation.folding.language, &work.error) &&
	    (!text_has(die, ',') || WORK_FAIL(&work, ERROR_USAGE, "a tile holds a comma")) &&
	    dice_read(&dice, die, 0, notation, &work);
	struct text cause = text_of(work.error.text);
	text_skip(&cause, TEXT("die 1: "));
	arena_free(&work.arena);
	return ok || FAIL(error, ERROR_USAGE, "%.*s", TEXT_ARGS(cause));
}

/* As a spreadsheet saves one. */
static bool
is_empty_row(struct text line)
{
	while (line.length > 0 && text_has(SEPARATORS, line.at[0]))
		line = text_after(line, 1);
	return line.length == 0;
}

static bool
add_dice(struct buffer *out, struct text text, struct error *error)
{
	struct lines lines = { text, 0 };
	struct text line;
	size_t count = 0, end_of_small = 0;

	lines_skip_underlined(&lines);
	while (lines_next(&lines, &line)) {
		if (is_empty_row(line))
			continue;
		end_of_small = count == TANGLET_SMALL ? buffer_length(out) : end_of_small;
		buffer_add_string(out, count++ > 0 ? "," : "");
		const size_t before = buffer_length(out);
		line_skip_bullet(&line);
		add_die(out, line);
		if (out->failed)
			return FAIL_NO_MEMORY(error);
		if (!check_die(text_after(buffer_text(out), before), error)) {
			error_prefix(error, "line %zu", lines.number);
			return false;
		}
	}
	if (count == TANGLET_ALL)
		out->bytes[out->start + end_of_small] = ';';
	return (count >= 2 && count <= DICE_MAX) ||
	    FAIL(error, ERROR_USAGE,
	        "it has %zu dice; put a die on each line, from 2 to %d of them", count, DICE_MAX);
}

bool
dice_file_parse(struct buffer *contents, struct buffer *spelling, struct error *error)
{
	struct buffer plain = { 0 };

	if (!decode_file(contents, &(struct encoding){ .name = NULL }, error))
		return false;
	decode_add_plain_spaces(&plain, buffer_text(contents));
	const bool ok =
	    plain.failed ? FAIL_NO_MEMORY(error) : add_dice(spelling, buffer_text(&plain), error);
	buffer_free(&plain);
	return ok;
}

bool
dice_file_read(const char *path, bool only_regular, struct buffer *spelling, struct error *error)
{
	struct buffer contents = { 0 };
	const bool ok = file_read(path, (struct file_limits){ FILE_MIB_MAX, only_regular },
	                    &contents, NULL, error) &&
	    dice_file_parse(&contents, spelling, error);

	buffer_free(&contents);
	if (!ok)
		error_prefix(error, "%s", quote_name(path).text);
	return ok;
}
